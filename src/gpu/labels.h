// Names for RenderDoc and the validation layer to show. Without either, none is made.
#pragma once

#include "gpu/handle.h"

namespace shadery::gpu {

class Labels {
public:
    Labels(VkInstance instance, VkDevice device, bool wanted);

    void name(VkImage image, const std::string& text) const { name(VK_OBJECT_TYPE_IMAGE, image, text); }
    void name(VkBuffer buffer, const std::string& text) const { name(VK_OBJECT_TYPE_BUFFER, buffer, text); }
    void name(VkPipeline pipeline, const std::string& text) const { name(VK_OBJECT_TYPE_PIPELINE, pipeline, text); }

    explicit operator bool() const { return setName_ != nullptr; }

    /// Around a group of commands. Groups nest.
    void begin(VkCommandBuffer commands, const std::string& text) const;
    void end(VkCommandBuffer commands) const;

private:
    void name(VkObjectType type, void* object, const std::string& text) const;

    VkDevice device_;
    PFN_vkSetDebugUtilsObjectNameEXT setName_ = nullptr;
    PFN_vkCmdBeginDebugUtilsLabelEXT begin_ = nullptr;
    PFN_vkCmdEndDebugUtilsLabelEXT end_ = nullptr;
};

} // namespace shadery::gpu
