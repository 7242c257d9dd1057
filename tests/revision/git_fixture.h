// Repositories that the git program makes.
#pragma once

#include "diagnostics/diagnostic.h"
#include "revision/base.h"
#include "support/run_program.h"

#include <gmock/gmock.h>

namespace shadery::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Revision : public testing::Test {
protected:
    void SetUp() override { shell("git init -q -b main"); }

    /// In the working tree, without the settings of whoever runs the tests.
    void shell(const std::string& commands) const {
        const std::string line = fmt::format(
            "set -e; unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE; mkdir -p '{0}'; cd '{0}'; "
            "export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_ALLOW_PROTOCOL=file GIT_AUTHOR_NAME=a "
            "GIT_AUTHOR_EMAIL=a@a GIT_COMMITTER_NAME=a GIT_COMMITTER_EMAIL=a@a; "
            "commit() {{ git add -A; git commit -qm .; }}; {{ {1}\n}} >'{2}' 2>&1",
            root.string(), commands, (top / "log").string());
        ASSERT_EQ(std::system(line.c_str()), 0) << bytesIn(top / "log"); // NOLINT(bugprone-command-processor)
    }

    void write(const Path& name, std::string_view bytes) const { writeFile(root / name, bytes); }

    const revision::Base& open(const std::string& revision = "HEAD") {
        return base = revision::openRevision(root, revision);
    }

    /// As `git diff --name-status` has them, with `=` for a rename that changes nothing.
    std::vector<std::string> changes(const std::string& revision = "HEAD") { return changesIn(open(revision)); }

    static std::vector<std::string> changesIn(const revision::Base& base) {
        std::vector<std::string> lines;
        for (const revision::FileChange& change : base.changes) {
            const std::string name = change.path.lexically_relative(base.root);
            lines.push_back(change.kind == revision::ChangeKind::Renamed
                                ? fmt::format("{} {} {}", change.hasSameContents ? '=' : 'R',
                                              change.oldPath.lexically_relative(base.root).string(), name)
                                : fmt::format("{} {}", "ADM"[static_cast<int>(change.kind)], name));
        }
        return lines;
    }

    std::vector<std::string> obstacles() const {
        std::vector<std::string> lines;
        for (const auto& [path, reason, remedy] : base.incomparable)
            lines.push_back(fmt::format("{}: {}; {}", path.lexically_relative(base.root).string(), reason, remedy));
        return lines;
    }

    std::string old(const Path& name) const { return base.files->read(root / name, SIZE_MAX).value_or("absent"); }

    std::string refusalOf(const std::string& revision) {
        try {
            open(revision);
        } catch (const RunError& error) {
            return error.what() + ("; " + error.help());
        }
        return "";
    }

    TemporaryFolder folder;
    const Path top = diskFiles().realPath(folder.path());
    Path root = top / "work";
    revision::Base base;
};

} // namespace shadery::test
