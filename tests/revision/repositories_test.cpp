// The ways in which a repository is set up, or lacks something.
#include "revision/git_fixture.h"

#include <unistd.h>

namespace shadery::test {
namespace {

/// `lfs FILE TEXT` writes the pointer to the text, and `store TEXT` its object.
const std::string kLfsFunctions = R"sh(
    sum() { printf %s "$1" | sha256sum | cut -c-64; }
    lfs() { printf 'version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize %s\n' $(sum $2) ${#2} >$1; }
    store() { d=.git/lfs/objects/$(sum $1 | cut -c1-2)/$(sum $1 | cut -c3-4); mkdir -p $d; printf $1 >$d/$(sum $1); }
)sh";

TEST_F(Revision, UnderstandsGitsSpellings) {
    shell("echo 1 >f; commit; git tag -am . v1; echo 2 >f; commit; git branch topic; echo 3 >f; commit;"
          "git update-ref refs/remotes/origin/far HEAD; git checkout -q topic; echo 4 >f; commit; echo 5 >f");
    for (const auto& [revision, text] : {std::pair("HEAD", "4\n"),
                                         {"HEAD~2", "1\n"},
                                         {"v1", "1\n"},
                                         {"main", "3\n"},
                                         {"main...", "2\n"},
                                         {"main...HEAD", "2\n"},
                                         {"origin/far...", "2\n"}}) {
        EXPECT_EQ(open(revision).commit.size(), 40U);
        EXPECT_EQ(old("f"), text) << revision;
    }
    EXPECT_THAT(refusalOf("far..."), HasSubstr("did you mean 'origin/far'?"));
    EXPECT_THAT(refusalOf("main..HEAD"), HasSubstr("'main...'"));
    EXPECT_THAT(refusalOf("HEAD:f"), HasSubstr("is not a commit"));
    EXPECT_THAT(refusalOf("HEAD~9"), HasSubstr("no revision 'HEAD~9'"));
    EXPECT_THAT(refusalOf(""), HasSubstr("no revision"));
}

TEST_F(Revision, AllIsAddedBeforeTheFirstCommit) {
    shell("echo 1 >a; git add a; echo 2 >b");
    EXPECT_THAT(changes(), ElementsAre("A a", "A b"));
    EXPECT_EQ(base.commit, "");
    shell("rm -rf .git");
    EXPECT_THAT(refusalOf("HEAD"), HasSubstr("not in a git repository"));
}

TEST_F(Revision, OpensFromASubfolderOfALinkedWorktree) {
    shell(kLfsFunctions + "mkdir game; echo 1 >game/f; lfs game/t one; store one; commit;"
                          "git worktree add -q ../linked; cd ../linked; echo 2 >game/f; printf two >game/t");
    root = top / "linked/game";
    EXPECT_THAT(changes(), ElementsAre("M game/f", "M game/t"));
    EXPECT_EQ(old("f") + old("t"), "1\none");
}

TEST_F(Revision, ReadsSubmodulesAtTheirRecordedCommits) {
    shell("for r in inner outer; do git init -q ../$r; (cd ../$r; echo $r >f; commit); done;"
          "(cd ../outer; git submodule -q add ../inner in; commit);"
          "git submodule -q add ../outer sub; git submodule -q update --init --recursive; commit");
    EXPECT_THAT(changes(), IsEmpty());
    shell("cd sub/in; echo 2 >f; commit; cd ..; echo 3 >f; echo ignored >.gitignore; echo 4 >ignored");
    EXPECT_THAT(changes(), ElementsAre("A sub/.gitignore", "M sub/f", "M sub/in/f"));
    EXPECT_EQ(old("sub/f") + old("sub/in/f"), "outer\ninner\n");

    shell("git submodule -q deinit -f sub");
    EXPECT_THAT(changes(), IsEmpty());
    EXPECT_THAT(obstacles(), ElementsAre(HasSubstr("git submodule update --init --recursive")));

    shell("git rm -q sub");
    EXPECT_THAT(changes(), ElementsAre("M .gitmodules", "D sub/.gitmodules", "D sub/f", "D sub/in/f"));
    EXPECT_EQ(old("sub/f") + old("sub/in/f"), "outer\ninner\n");
}

TEST_F(Revision, SaysThatASubmoduleLacksTheCommit) {
    shell("git init -q sub; (cd sub; echo 1 >f; commit); commit; rm -rf sub/.git; cd sub; git init -q; echo 2 >f; "
          "commit");
    EXPECT_THAT(changes(), IsEmpty());
    EXPECT_THAT(obstacles(), ElementsAre(testing::ContainsRegex("^sub: .*lacks .* fetch origin [0-9a-f]{40}")));
}

TEST_F(Revision, ComparesWhatLfsPointersStandFor) {
    shell(kLfsFunctions + "for f in absent gone moved pointer pulled stored unpulled; do lfs $f $f; done;"
                          "printf plain >migrated; store stored; commit; printf other >absent; rm gone moved;"
                          "printf moved >there; printf pulled >pulled; printf STORED >stored; lfs unpulled newer;"
                          "lfs migrated plain; touch -d 2001-01-01 pointer");
    EXPECT_THAT(changes(), ElementsAre("D gone", "M stored", "= moved there"));
    EXPECT_THAT(obstacles(), ElementsAre(testing::MatchesRegex("absent: .*git lfs fetch origin [0-9a-f]{12}`"),
                                         testing::MatchesRegex("gone: .*git lfs fetch origin.*"),
                                         testing::MatchesRegex("unpulled: .*git lfs pull`")));
    EXPECT_EQ(old("stored") + old("pulled") + old("moved") + old("absent"), "storedpulledmovedother");
    EXPECT_EQ(base.files->status(root / "stored").bytes, 6U);
}

TEST_F(Revision, AShallowCloneGetsTheRemedy) {
    shell("echo 1 >f; commit; git branch other; echo 2 >f; commit; git checkout -q other; echo 3 >f; commit;"
          "git clone -q --depth 1 --no-single-branch \"file://$PWD\" ../shallow");
    root = top / "shallow";
    EXPECT_THAT(changes("origin/main"), ElementsAre("M f"));
    for (const char* revision : {"HEAD~1", "origin/main..."})
        EXPECT_THAT(refusalOf(revision), testing::ContainsRegex("--deepen.*fetch-depth: 0")) << revision;
}

TEST_F(Revision, APartialCloneGetsARemedyThatWorks) {
    shell("git config uploadpack.allowFilter true; echo 1 >f; echo s >same; commit; echo 2 >f; commit;"
          "git clone -q --filter=blob:none \"file://$PWD\" ../partial; git -C ../partial config "
          "extensions.partialClone origin");
    root = top / "partial";
    EXPECT_THAT(changes("HEAD~1"), IsEmpty());
    EXPECT_THAT(obstacles(), ElementsAre(testing::MatchesRegex("f: .*partial clone.*git diff --stat.*")));
    shell("git diff --stat HEAD~1");
    EXPECT_THAT(changes("HEAD~1"), ElementsAre("M f"));
}

TEST_F(Revision, WhatASparseCheckoutLeavesOutIsNotRemoved) {
    shell("mkdir in out; for f in in/a in/b out/c out/d; do echo $f >$f; done; commit; echo 2 >out/d; commit");
    for (const std::string option : {"--no-sparse-index", "--sparse-index"}) {
        shell("git sparse-checkout set --cone " + option + " in; rm -f in/a");
        EXPECT_THAT(changes("HEAD~1"), ElementsAre("D in/a")) << option;
        EXPECT_THAT(obstacles(), ElementsAre(testing::MatchesRegex("out/d: .*git sparse-checkout add 'out'`")));
    }
}

TEST_F(Revision, ReadsOtherFormsOfTheIndexAndAConflict) {
    shell("echo 1 >f; echo s >same; commit; git branch other; echo 2 >f; commit; git checkout -q other; echo 3 >f; "
          "commit");
    for (const char* command : {"git update-index --index-version 4; echo 4 >f", "git update-index --split-index",
                                "git update-index --no-split-index; git checkout -q f; git merge -q main || true"}) {
        shell(command);
        EXPECT_THAT(changes(), ElementsAre("M f")) << command;
    }
}

TEST_F(Revision, AnotherUsersRepositoryGetsTheRemedy) {
    if (geteuid() != 0)
        GTEST_SKIP() << "only root can give files away";
    shell("echo 1 >f; commit; chown -R 12345 .");
    EXPECT_THAT(refusalOf("HEAD"), HasSubstr("safe.directory '" + root.string() + "'"));
}

TEST_F(Revision, WritesNothingAndRunsNothing) {
    shell(R"(echo '*.x filter=x diff=x' >.gitattributes; for f in a b c.x d.x; do seq 9 >$f; done; commit;
             echo 2 >a; git stash -q; git worktree add -q ../linked; echo 3 >a; mv b B; echo 4 >c.x; touch -d 2001-01-01 d.x;
             printf '#!/bin/sh\ntouch "%s/ran"\n' "$PWD" >.git/planted; chmod +x .git/planted;
             for hook in post-index-change post-checkout reference-transaction; do cp .git/planted .git/hooks/$hook; done;
             for key in core.fsmonitor filter.x.clean filter.x.smudge filter.x.process diff.x.textconv diff.external; do
                 git config $key .git/planted; done)");
    const auto state = [&] {
        std::map<Path, std::pair<std::filesystem::file_time_type, std::string>> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(top))
            files[entry.path()] = {entry.last_write_time(), entry.is_regular_file() ? bytesIn(entry.path()) : ""};
        return files;
    };
    const auto before = state();
    EXPECT_THAT(changes("main..."), ElementsAre("= b B", "M a"));
    EXPECT_THAT(obstacles(), ElementsAre(HasSubstr("c.x: git stores it through the filter 'x'")));
    EXPECT_EQ(old("a"), old("b"));
    EXPECT_FALSE(diskFiles().exists(root / "ran"));
    EXPECT_TRUE(state() == before);
}

} // namespace
} // namespace shadery::test
