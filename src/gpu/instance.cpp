#include "gpu/instance.h"

#include "gpu/bundled.h"

#include <algorithm>

namespace shadery::gpu {
namespace {

constexpr const char* kValidationLayer = "VK_LAYER_KHRONOS_validation";

VKAPI_ATTR VkBool32 VKAPI_CALL forwardMessage(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                              VkDebugUtilsMessageTypeFlagsEXT /*types*/,
                                              const VkDebugUtilsMessengerCallbackDataEXT* data, void* listener) {
    // Unity's shadow and depth passes return a colour that no target takes, which Vulkan allows.
    const std::string_view name = data->pMessageIdName != nullptr ? data->pMessageIdName : "";
    if (!name.starts_with("Undefined-Value-ShaderOutputNotConsumed"))
        (*static_cast<Instance::Listener*>(listener))(fmt::format("{}: {}", name, data->pMessage));
    return VK_FALSE;
}

VkDebugUtilsMessengerEXT createMessenger(VkInstance instance, Instance::Listener& listener) {
    const VkDebugUtilsMessengerCreateInfoEXT info{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                                  .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                                                                     VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                  .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
                                                  .pfnUserCallback = forwardMessage,
                                                  .pUserData = &listener};
    const auto create =
        instanceFunction<PFN_vkCreateDebugUtilsMessengerEXT>(instance, "vkCreateDebugUtilsMessengerEXT");
    VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
    check(create(instance, &info, nullptr, &messenger), "listen to the validation layer");
    return messenger;
}

/// The loader skips a driver that fails, and only its log tells that from having none.
VKAPI_ATTR VkBool32 VKAPI_CALL keepDriverFailure(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                                 VkDebugUtilsMessageTypeFlagsEXT /*types*/,
                                                 const VkDebugUtilsMessengerCallbackDataEXT* data, void* failures) {
    const std::string_view text = data->pMessage;
    // An error with a library's name is the dynamic linker's own. The loader's line after it adds no cause.
    const bool isFailure = severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT
                               ? (text.contains(".so") || text.contains(".dll") || text.contains("ICD")) &&
                                     !text.contains("Ignoring this JSON")
                               : text.contains("Skipping");
    auto& list = *static_cast<std::vector<std::string>*>(failures);
    if (const std::string failure = fmt::format("a driver failed to load: {}", text);
        isFailure && !std::ranges::contains(list, failure))
        list.push_back(failure);
    return VK_FALSE;
}

/// With `direct`, the bundled driver is handed to the loader. `failures` must outlive the instance.
VkResult createInstance(bool direct, bool validated, SurfaceExtensions surfaceExtensions,
                        std::vector<std::string>& failures, VkInstance& instance) {
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "Shadery", .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    std::vector<const char*> extensions = {VK_EXT_DEBUG_UTILS_EXTENSION_NAME};
    extensions.append_range(surfaceExtensions);

    VkDirectDriverLoadingInfoLUNARG driver{.sType = VK_STRUCTURE_TYPE_DIRECT_DRIVER_LOADING_INFO_LUNARG};
    const VkDirectDriverLoadingListLUNARG onlyDriver{.sType = VK_STRUCTURE_TYPE_DIRECT_DRIVER_LOADING_LIST_LUNARG,
                                                     .mode = VK_DIRECT_DRIVER_LOADING_MODE_EXCLUSIVE_LUNARG,
                                                     .driverCount = 1,
                                                     .pDrivers = &driver};
    if (direct) {
        driver.pfnGetInstanceProcAddr = loadSoftwareDriver();
        extensions.push_back(VK_LUNARG_DIRECT_DRIVER_LOADING_EXTENSION_NAME);
        info.pNext = &onlyDriver;
    }

    const VkDebugUtilsMessengerCreateInfoEXT loaderLog{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                                       .pNext = info.pNext,
                                                       .messageSeverity =
                                                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                                                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                       .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT,
                                                       .pfnUserCallback = keepDriverFailure,
                                                       .pUserData = &failures};
    info.pNext = &loaderLog;

    const VkBool32 on = VK_TRUE;
    const VkLayerSettingEXT synchronisation{kValidationLayer, "validate_sync", VK_LAYER_SETTING_TYPE_BOOL32_EXT, 1,
                                            &on};
    const VkLayerSettingsCreateInfoEXT settings{.sType = VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT,
                                                .pNext = info.pNext,
                                                .settingCount = 1,
                                                .pSettings = &synchronisation};
    if (validated) {
        exposeValidationLayer();
        extensions.push_back(VK_EXT_LAYER_SETTINGS_EXTENSION_NAME);
        info.enabledLayerCount = 1;
        info.ppEnabledLayerNames = &kValidationLayer;
        info.pNext = &settings;
    }

    info.enabledExtensionCount = countOf(extensions);
    info.ppEnabledExtensionNames = extensions.data();
    return vkCreateInstance(&info, nullptr, &instance);
}

} // namespace

Instance::Instance(Drivers drivers, Listener listener, SurfaceExtensions surfaceExtensions)
    : listener_(std::move(listener)) {
    const bool validated = listener_ != nullptr;
    VkResult result =
        createInstance(drivers == Drivers::Bundled, validated, surfaceExtensions, driverFailures_, instance_);
    // RenderDoc refuses the extensions that it does not know.
    if (result == VK_ERROR_EXTENSION_NOT_PRESENT && drivers == Drivers::Bundled)
        withOnlySoftwareDriver(
            [&] { result = createInstance(false, validated, surfaceExtensions, driverFailures_, instance_); });
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER) {
        instance_ = VK_NULL_HANDLE;
        return;
    }
    check(result, result == VK_ERROR_LAYER_NOT_PRESENT ? "load the validation layer" : "start Vulkan");
    if (listener_)
        messenger_ = createMessenger(instance_, listener_);
}

Instance::~Instance() {
    if (messenger_ != VK_NULL_HANDLE)
        instanceFunction<PFN_vkDestroyDebugUtilsMessengerEXT>(instance_, "vkDestroyDebugUtilsMessengerEXT")(
            instance_, messenger_, nullptr);
    if (instance_ != VK_NULL_HANDLE)
        vkDestroyInstance(instance_, nullptr);
}

std::vector<VkPhysicalDevice> Instance::physicalDevices() const {
    // A driver that is installed without its hardware fails here, which only means that it has no device.
    std::uint32_t count = 0;
    if (instance_ == VK_NULL_HANDLE || vkEnumeratePhysicalDevices(instance_, &count, nullptr) != VK_SUCCESS)
        return {};
    std::vector<VkPhysicalDevice> devices(count);
    check(vkEnumeratePhysicalDevices(instance_, &count, devices.data()), "list the Vulkan devices");
    return devices;
}

} // namespace shadery::gpu
