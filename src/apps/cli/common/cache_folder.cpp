#include "apps/cli/common/cache_folder.h"

#include "base/windows_paths.h"
#include "platform/cache.h"
#include "platform/import_cache.h"
#include "platform/process.h"

namespace shadery::cli {

Path cacheFolder(const CommonOptions& options) {
    if (options.noCache)
        return {};
    if (const std::optional<std::string> chosen = platform::variable("SHADERY_CACHE"))
        return pathFromText(*chosen);
    const Path parent = platform::userCacheFolder();
    return parent.empty() ? parent : parent / "shadery";
}

void openCache(const CommonOptions& options) {
    const Path folder = cacheFolder(options);
    cache::open(folder);
    import_cache::open(folder);
    // Mesa keeps its machine code itself, by content and version, and ignores a Vulkan pipeline cache.
    std::error_code error;
    if (!folder.empty())
        std::filesystem::create_directories(folder / "pipelines", error);
    if (folder.empty() || error) {
        platform::setDefaultVariable("MESA_SHADER_CACHE_DISABLE", "true");
        return;
    }
    platform::setDefaultVariable("MESA_SHADER_CACHE_DIR", (folder / "pipelines").string());
    platform::setDefaultVariable("MESA_SHADER_CACHE_MAX_SIZE", "256M");
}

} // namespace shadery::cli
