// examples/ as a Unity package.
#include "examples/example_scene.h"

#include <regex>

namespace shadery::test {
namespace {

std::vector<Path> packageEntries() {
    const std::filesystem::recursive_directory_iterator entries("examples");
    return {begin(entries), end(entries)};
}

TEST(Package, EveryFileAndFolderHasAMetaFile) {
    for (const Path& entry : packageEntries()) {
        if (entry.extension() == ".meta")
            EXPECT_TRUE(exists(Path(entry).replace_extension())) << entry << " describes nothing";
        else
            EXPECT_TRUE(exists(Path(entry) += ".meta")) << entry << " has no .meta file: run examples/add-meta-files";
    }
}

} // namespace
} // namespace shadery::test
