// `shadery-surface`: compares the bundled library with Unity's packages. See docs/contributing/adding.md.
#include "platform/files.h"
#include "tools/surface/tables.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::surface {
namespace {

constexpr const char* kUsage = R"(usage: shadery-surface compare|update VERSION=PACKAGES...
  compare  prints what the library lacks and what it wrongly offers; exit status 1 if there is any
  update   first rewrites differences.txt and gaps.txt in shaderlib/Releases; name every release
PACKAGES is a folder with the URP packages of that Unity version, such as a project's Library/PackageCache.
)";

constexpr const char* kDifferencesHead =
    "# What differs between URP's releases: names by the file that declares them, and at the end files.\n"
    "# `A..B` is the Unity releases from A to B. `_` is a macro's parameter, and float stands for half too.\n"
    "# Written by `shadery-surface update`.\n";

constexpr const char* kGapsHead = "# What Unity's packages have and this library lacks: names by the header that "
                                  "brings them in, and at the end files.\n"
                                  "# A shader that needs one is `unsupported`. Written by `shadery-surface update`.\n";

using Folders = std::map<project::Version, Path>;

/// The tables leave out the patch number, except to tell a later patch from the first.
project::Version releaseOf(const project::Version& unity, const Folders& folders) {
    const project::Version stream = {unity[0], unity[1], 0};
    return folders.lower_bound(stream)->first == unity ? stream : unity;
}

/// The keys that `other` has too, of those that `offering` has.
std::string shareText(const Surface& offering, const Surface& other, bool ofSignatures) {
    std::size_t all = 0;
    std::size_t shared = 0;
    for (const auto& [key, files] : offering.declaredIn) {
        if (key.contains('(') == ofSignatures) {
            ++all;
            shared += other.declaredIn.count(key);
        }
    }
    return fmt::format("{} of {}", shared, all);
}

void printFigures(const project::Version& unity, const Surface& theirs, const Surface& ours) {
    const auto isOurs = [&](const std::string& file) { return ours.files.contains(file); };
    fmt::print(stderr,
               "{}: we have {} of {} files, {} names, {} signatures; Unity has {} of our names, {} signatures\n",
               project::versionText(unity), std::ranges::count_if(theirs.files, isOurs), theirs.files.size(),
               shareText(theirs, ours, false), shareText(theirs, ours, true), shareText(ours, theirs, false),
               shareText(ours, theirs, true));
}

int run(bool updates, const Folders& folders) {
    const Host host = nativeHost();
    Releases releases;
    for (const auto& [unity, folder] : folders)
        releases[releaseOf(unity, folders)] = readSurface(host, unity, folder);
    if (updates)
        writeFile(host.library / "Releases/differences.txt",
                  kDifferencesHead + tableText(differencesAmong(releases), releases));
    Table lacking;
    Table offered;
    for (const auto& [unity, folder] : folders) {
        const Surface& theirs = releases.at(releaseOf(unity, folders));
        const Surface ours = readSurface(host, unity, {});
        addSurplus(lacking, releaseOf(unity, folders), theirs, ours);
        addSurplus(offered, releaseOf(unity, folders), ours, theirs);
        printFigures(unity, theirs, ours);
    }
    if (updates)
        writeFile(host.library / "Releases/gaps.txt", kGapsHead + tableText(lacking, releases));
    else
        fmt::print("# Lacking\n{}\n", tableText(lacking, releases));
    fmt::print("# Wrongly offered\n{}", tableText(offered, releases));
    return lacking.empty() && offered.empty() ? 0 : 1;
}

} // namespace
} // namespace shadery::surface

int main(int argumentCount, char** arguments) try {
    using namespace shadery;
    setUserFolder(std::filesystem::current_path());
    const std::vector<std::string> words(arguments + 1, arguments + argumentCount);
    if (words.size() < 2 || (words[0] != "compare" && words[0] != "update"))
        throw RunError(surface::kUsage);
    surface::Folders folders;
    for (const std::string& word : std::span(words).subspan(1)) {
        const std::optional<project::Version> unity = project::parseVersion(word);
        if (!unity || !word.contains('='))
            throw RunError(surface::kUsage);
        folders[*unity] = word.substr(word.find('=') + 1);
    }
    return surface::run(words[0] == "update", folders);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputc('\n', stderr);
    return 2;
}
