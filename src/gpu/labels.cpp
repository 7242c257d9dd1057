#include "gpu/labels.h"

namespace shadery::gpu {

Labels::Labels(VkInstance instance, VkDevice device, bool wanted) : device_(device) {
    if (!wanted)
        return;
    setName_ = instanceFunction<PFN_vkSetDebugUtilsObjectNameEXT>(instance, "vkSetDebugUtilsObjectNameEXT");
    begin_ = instanceFunction<PFN_vkCmdBeginDebugUtilsLabelEXT>(instance, "vkCmdBeginDebugUtilsLabelEXT");
    end_ = instanceFunction<PFN_vkCmdEndDebugUtilsLabelEXT>(instance, "vkCmdEndDebugUtilsLabelEXT");
}

void Labels::name(VkObjectType type, void* object, const std::string& text) const {
    const VkDebugUtilsObjectNameInfoEXT info{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT,
                                             .objectType = type,
                                             .objectHandle = reinterpret_cast<std::uint64_t>(object),
                                             .pObjectName = text.c_str()};
    if (setName_ != nullptr)
        check(setName_(device_, &info), "name an object");
}

void Labels::begin(VkCommandBuffer commands, const std::string& text) const {
    const VkDebugUtilsLabelEXT label{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT, .pLabelName = text.c_str()};
    if (begin_ != nullptr)
        begin_(commands, &label);
}

void Labels::end(VkCommandBuffer commands) const {
    if (end_ != nullptr)
        end_(commands);
}

} // namespace shadery::gpu
