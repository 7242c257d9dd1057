// RenderDoc knows a frame by its being shown in a window. One that is not has to be marked through RenderDoc's API.
#pragma once

#include <functional>
#include <string>

namespace shadery::gpu {

/// Ask once Vulkan has started, since RenderDoc may come in as a layer.
bool isRenderDocLoaded();

/// Runs `draw`, under a capture if RenderDoc is loaded. Gives the capture's file, or "" without RenderDoc.
/// Throws RunError if the capture fails.
std::string captureWithRenderDoc(const std::function<void()>& draw);

} // namespace shadery::gpu
