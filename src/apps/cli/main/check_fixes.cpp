#include "apps/cli/main/check_fixes.h"

#include "apps/cli/common/print.h"
#include "base/limits.h"
#include "base/text.h"
#include "platform/output.h"
#include "workspace/fixes.h"

#include <algorithm>

namespace shadery::cli {
namespace {

/// The real folders in which files may change: the repository or project of each input, or else its own folder.
std::vector<Path> foldersOfInputs(std::span<const Path> inputs) {
    std::vector<Path> folders;
    for (const Path& input : inputs) {
        const Path absolute = absolutePath(input);
        const Path folder = std::filesystem::is_directory(input) ? absolute : absolute.parent_path();
        folders.push_back(project::extentOf(diskFiles(), folder));
    }
    return folders;
}

/// Empty if it may change.
std::string_view reasonToKeep(const Path& file, std::span<const Path> folders, lint::Linter& linter) {
    using std::filesystem::perms;
    if (std::ranges::none_of(folders, [&](const Path& folder) { return isWithin(file, folder); }))
        return "it is outside the project";
    if (linter.configFor(file).excludes(file))
        return "shadery.yaml excludes it";
    // As Perforce leaves a file that is not checked out.
    if ((std::filesystem::status(file).permissions() & perms::owner_write) == perms::none)
        return "it is read-only";
    return "";
}

void rewrite(const Path& path, const workspace::FixedFile& file) {
    if (readBytes(diskFiles(), path, limits::kSourceBytes) != file.before)
        throw RunError(fmt::format("will not fix {}, because it was edited during the check", displayPath(path)));
    const std::filesystem::perms permissions = std::filesystem::status(path).permissions();
    platform::writeOutput({path, platform::Replaces::EarlierVersion}, file.after);
    std::filesystem::permissions(path, permissions);
}

} // namespace

Json fixFiles(const CheckOptions& options, std::span<const Path> files,
              const workspace::Snapshot::OptionsFor& optionsFor) {
    workspace::Workspace texts(nativeHost(), {options.compiler});
    const workspace::SnapshotPointer first = texts.snapshot();
    const std::vector<Path> folders = foldersOfInputs(options.inputs);
    std::set<Path> kept;
    const workspace::FixedFiles fixed = workspace::applySafeFixes(texts, files, optionsFor, [&](const Path& file) {
        const std::string_view reason = reasonToKeep(file, folders, first->linter());
        if (!reason.empty() && kept.insert(file).second)
            printSafely(stderr, "note: {} is not fixed, as {}\n", displayPath(file), reason);
        return reason.empty();
    });
    if (fixed.broken)
        printSafely(stderr, "note: nothing is fixed, as the fixes would break {}\n", displayPath(*fixed.broken));
    Json list = Json::array();
    for (const auto& [path, file] : fixed.files) {
        rewrite(path, file);
        printSafely(stderr, "fixed {} in {}\n", counted(file.fixes, "place"), displayPath(path));
        list.push_back({{"path", displayPath(path)}, {"fixes", file.fixes}});
    }
    return list;
}

void offerFixes(std::span<const Diagnostic> diagnostics) {
    const auto count =
        std::ranges::count_if(diagnostics, [](const Diagnostic& each) { return each.fix && each.fix->isSafe; });
    if (count > 0)
        printSafely(stderr, "--fix can fix {} of these\n", count);
}

} // namespace shadery::cli
