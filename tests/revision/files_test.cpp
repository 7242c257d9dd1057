// The changed files, and the old side as a file system.
#include "revision/git_fixture.h"

#include <random>
#include <thread>

namespace shadery::test {
namespace {

TEST_F(Revision, ListsChangesStagedOrNot) {
    shell("for f in same staged unstaged gone undone uncached; do echo $f >$f; done; commit;"
          "echo 1 >staged; echo 2 >undone; echo 3 >new; git add -A; echo undone >undone; git rm -q --cached uncached;"
          "echo 4 >unstaged; rm gone; mkdir -p a/b; echo 5 >a/b/untracked; chmod +x same");
    EXPECT_THAT(changes(), ElementsAre("A a/b/untracked", "D gone", "A new", "M staged", "M unstaged"));
    EXPECT_THAT(base.files->namesIn(root),
                ElementsAre(".git", "gone", "same", "staged", "uncached", "undone", "unstaged"));
    for (const char* name : {"gone", "same", "staged", "unstaged"})
        EXPECT_EQ(old(name), name + std::string("\n"));
    EXPECT_FALSE(base.files->exists(root / "a"));
    EXPECT_EQ(old("a/b/untracked"), "absent");
    EXPECT_EQ(base.files->status(root / "unstaged").bytes, 9U);
    EXPECT_EQ(base.files->read(root / "unstaged", 2), "un");
    EXPECT_EQ(base.files->fileOnDisk(root / "same"), root / "same");
    EXPECT_EQ(base.files->fileOnDisk(root / "staged"), "");
}

TEST_F(Revision, ShowsTheDiskForWhatIsIgnoredOrOutside) {
    shell("printf 'Library/\\n*.log\\n' >.gitignore; mkdir -p Library/Cache; echo 1 >Library/kept; git add -f Library;"
          "commit; echo p >Library/Cache/p; echo 2 >Library/kept; echo l >a.log; echo f >b.log; git add -f b.log;"
          "echo o >../outside; mkdir -p New/Library; echo n >New/n; echo c >New/Library/c");
    EXPECT_THAT(changes(), ElementsAre("M Library/kept", "A New/n", "A b.log"));
    EXPECT_EQ(old("Library/Cache/p") + old("Library/kept") + old("a.log") + old("../outside"), "p\n1\nl\no\n");
    EXPECT_THAT(base.files->namesIn(root / "New"), ElementsAre("Library"));
}

TEST_F(Revision, FollowsTheLinksOfItsOwnTime) {
    shell("mkdir a b; echo a >a/f; echo b >b/f; ln -s a moved; ln -s a/f kept; ln -s loop loop; ln -s ../b a/up;"
          "commit; echo new >a/f; ln -sfn b moved; ln -s work ../around");
    EXPECT_THAT(changes(), ElementsAre("M a/f", "M moved"));
    for (const char* name : {"moved/f", "kept", "../around/a/f", "a/up/../a/./f"})
        EXPECT_EQ(old(name), "a\n") << name;
    EXPECT_TRUE(base.files->isLink(root / "moved"));
    EXPECT_FALSE(base.files->isLink(root / "moved/f"));
    EXPECT_EQ(base.files->realPath(root / "moved/no/such"), root / "a/no/such");
    EXPECT_EQ(base.files->realPath("/"), "/");
    EXPECT_FALSE(base.files->exists(root / "loop"));
}

TEST_F(Revision, UndoesAChangeOfKind) {
    shell("mkdir -p x/in y other; echo 1 >x/in/f; echo 2 >y/f; echo 3 >z; echo 4 >other/g; commit;"
          "rm -r x y z; echo 5 >x; ln -s other y; mkdir z; echo 6 >z/f");
    EXPECT_THAT(changes(), ElementsAre("A x", "D x/in/f", "A y", "D y/f", "D z", "A z/f"));
    EXPECT_EQ(old("x/in/f") + old("y/f") + old("z") + old("y/g") + old("z/f"), "1\n2\n3\nabsentabsent");
    EXPECT_THAT(base.files->namesIn(root / "y"), ElementsAre("f"));
}

TEST_F(Revision, LineEndsAndKeywordsAreNoChange) {
    shell(R"(printf '*.a text eol=crlf\n*.i ident\n' >.gitattributes; git config core.autocrlf true;
             for f in f.a f.b edited.a; do printf '1\n2\n' >$f; done; echo '$Id$' >f.i; printf '\0\n' >binary; commit;
             rm f.*; git checkout -q .; grep -q 'Id: ' f.i; touch -d 2001-01-01 f.*;
             printf '1\r\n3\r\n' >edited.a; printf '\0\r\n' >binary)");
    EXPECT_THAT(changes(), ElementsAre("M binary", "M edited.a"));
    EXPECT_EQ(old("f.a") + old("f.b"), "1\r\n2\r\n1\r\n2\r\n");
}

TEST_F(Revision, SeesAnEditThatKeepsSizeAndDate) {
    shell("echo 1 >f; touch -d 2001-01-01 f; commit; echo 2 >f; touch -d 2001-01-01 f");
    EXPECT_THAT(changes(), ElementsAre("M f"));
}

TEST_F(Revision, TrustsTheIndexOnlyForFilesOlderThanIt) {
    // A filter hides the contents from git, so the index has the file's dates beside another text's hash.
    shell("git config filter.x.clean 'echo 1'; echo 'f filter=x' >.gitattributes; echo 2 >f; touch -d 2001-01-01 f;"
          "commit");
    EXPECT_THAT(changes(), IsEmpty());
    shell("touch -r f .git/index");
    EXPECT_THAT(changes(), ElementsAre("M f"));
}

TEST_F(Revision, FindsRenamesByGuidContentsAndSimilarity) {
    shell(R"(meta() { printf 'fileFormatVersion: 2\nguid: %032d\n' $2 >$1.meta; }
             echo old >a.mat; meta a.mat 1; printf '\0x' >b.png; meta b.png 2; seq 100 >c.hlsl;
             seq 200 300 >d.mat; meta d.mat 3; mkdir e; meta e 4; commit; rm -r *;
             echo new >A.mat; meta A.mat 1; printf '\0x' >B.png; meta B.png 5; seq 105 >C.hlsl;
             seq 200 301 >D.mat; meta D.mat 6; meta E 4)");
    EXPECT_THAT(changes(), ElementsAre("R a.mat A.mat", "= a.mat.meta A.mat.meta", "= b.png B.png",
                                       "R b.png.meta B.png.meta", "R c.hlsl C.hlsl", "A D.mat", "A D.mat.meta",
                                       "= e.meta E.meta", "D d.mat", "D d.mat.meta"));
    EXPECT_EQ(old("a.mat") + old("A.mat"), "old\nabsent");
    EXPECT_EQ(old("b.png"), std::string("\0x", 2));
}

TEST_F(Revision, ServesManyThreads) {
    shell("for n in $(seq 20); do mkdir $n; seq $n >$n/f; done; commit; git gc -q; rm -r 1*");
    open();
    std::vector<std::jthread> threads;
    for (int thread = 0; thread < 4; ++thread)
        threads.emplace_back([&] {
            std::string expected;
            for (int number = 1; number <= 20; ++number)
                EXPECT_EQ(old(fmt::format("{}/f", number)), expected += fmt::format("{}\n", number));
        });
}

/// Every file and folder below, with what it holds.
void describeTree(const FileSystem& files, const Path& folder, const std::string& name, std::string& text) {
    for (const FolderEntry& entry : files.list(folder).value()) {
        if (entry.name == ".git")
            continue;
        text += name + entry.name + "=" + files.read(folder / entry.name, SIZE_MAX).value_or("") + ";";
        if (entry.kind == FileKind::Folder)
            describeTree(files, folder / entry.name, name + entry.name + "/", text);
    }
}

TEST_F(Revision, RandomTreesComeBackAsTheyWere) {
    std::mt19937 random(20); // NOLINT(bugprone-random-generator-seed)
    const auto scatterFiles = [&] {
        for (int count = 0; count < 8; ++count) {
            Path path = root;
            for (auto depth = random() % 3 + 1; depth > 0; --depth) {
                if (diskFiles().isFile(path))
                    std::filesystem::remove(path);
                path /= std::string(1, "abc"[random() % 3]);
            }
            std::filesystem::remove_all(path);
            writeFile(path, std::to_string(random() % 4));
        }
    };
    scatterFiles();
    for (int round = 0; round < 10; ++round) {
        shell("commit; rm -rf ../copy; cp -r . ../copy");
        scatterFiles();
        std::string expected, ofCommit, ofCopy;
        describeTree(diskFiles(), top / "copy", "", expected);
        describeTree(*open().files, root, "", ofCommit);
        describeTree(*revision::openFolder(root, top / "copy").files, root, "", ofCopy);
        EXPECT_EQ(ofCommit, expected);
        EXPECT_EQ(ofCopy, expected);
    }
}

TEST_F(Revision, AFolderServesAsTheBase) {
    shell(R"(mkdir -p Assets Library/PackageCache Temp; echo 1 >Assets/m; echo gone >Assets/d; echo s >Assets/s;
             echo moved >Assets/r; echo old >Library/PackageCache/p; cp -r . ../copy; mv ../copy copy;
             echo 2 >Assets/m; rm Assets/d; printf 's\r\n' >Assets/s; mv Assets/r Assets/R; echo a >Assets/a;
             echo new >Library/PackageCache/p; echo t >Temp/t)");
    base = revision::openFolder(root, root / "copy");
    EXPECT_THAT(changesIn(base), ElementsAre("= Assets/r Assets/R", "A Assets/a", "D Assets/d", "M Assets/m"));
    EXPECT_EQ(old("Assets/m") + old("Library/PackageCache/p") + old("Temp/t"), "1\nold\nt\n");
    EXPECT_EQ(base.files->fileOnDisk(root / "Assets/m"), root / "copy/Assets/m");
    EXPECT_THROW(revision::openFolder(root, root / "none"), RunError);
}

} // namespace
} // namespace shadery::test
