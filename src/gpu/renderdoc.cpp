#include "gpu/renderdoc.h"

#include "diagnostics/diagnostic.h"
#include "platform/libraries.h"

#include <array>

namespace shadery::gpu {
namespace {

/// The start of the table of functions that RenderDoc hands out. Later versions only add to its end.
struct RenderDocTable {
    static constexpr int kVersion = 10000;

    std::array<void (*)(), 13> unusedSettings;
    std::uint32_t (*captureCount)();
    std::uint32_t (*describeCapture)(std::uint32_t index, char* file, std::uint32_t* fileBytes, std::uint64_t* time);
    std::array<void (*)(), 4> unusedControls;
    /// A null device or window stands for any.
    void (*begin)(void* device, void* window);
    void (*unusedQuery)();
    std::uint32_t (*end)(void* device, void* window);
};

const RenderDocTable* findRenderDoc() {
    const auto getTable = reinterpret_cast<int (*)(int version, const RenderDocTable** table)>(
        platform::symbolOfLoadedLibrary("renderdoc", "RENDERDOC_GetAPI"));
    const RenderDocTable* table = nullptr;
    return getTable != nullptr && getTable(RenderDocTable::kVersion, &table) == 1 ? table : nullptr;
}

} // namespace

bool isRenderDocLoaded() {
    return findRenderDoc() != nullptr;
}

std::string captureWithRenderDoc(const std::function<void()>& draw) {
    const RenderDocTable* renderDoc = findRenderDoc();
    if (renderDoc == nullptr) {
        draw();
        return {};
    }
    const std::uint32_t index = renderDoc->captureCount();
    renderDoc->begin(nullptr, nullptr);
    draw();
    std::uint32_t bytes = 0;
    if (renderDoc->end(nullptr, nullptr) == 0 || renderDoc->describeCapture(index, nullptr, &bytes, nullptr) == 0)
        throw RunError("RenderDoc is loaded, but could not capture the frame: is its Vulkan layer registered?");
    std::vector<char> file(bytes + 1);
    renderDoc->describeCapture(index, file.data(), &bytes, nullptr);
    return file.data();
}

} // namespace shadery::gpu
