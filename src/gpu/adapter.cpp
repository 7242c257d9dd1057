#include "gpu/adapter.h"

#include "base/text.h"
#include "diagnostics/option_names.h"
#include "gpu/device_list.h"
#include "gpu/features.h"

#include <algorithm>
#include <ranges>

namespace shadery::gpu {
namespace {

struct FormatRow {
    const char* name;
    VkFormat format;
    VkFormatFeatureFlags features;
};

constexpr VkFormatFeatureFlags kFiltered =
    VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT | VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
constexpr VkFormatFeatureFlags kDepthTarget = kFiltered | VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;

/// Beyond what Vulkan guarantees.
constexpr std::array kFormats = {
    FormatRow{"filtered and blended 32-bit colour", VK_FORMAT_R32G32B32A32_SFLOAT,
              kFiltered | VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT},
    FormatRow{"filtered 16-bit colour", VK_FORMAT_R16G16B16A16_UNORM, kFiltered},
    FormatRow{"filtered 16-bit depth", VK_FORMAT_D16_UNORM, kDepthTarget},
    FormatRow{"filtered 32-bit depth", VK_FORMAT_D32_SFLOAT, kDepthTarget},
    FormatRow{"32-bit depth with stencil", VK_FORMAT_D32_SFLOAT_S8_UINT, kDepthTarget},
};

std::optional<std::uint32_t> findGraphicsQueue(VkPhysicalDevice physical) {
    std::uint32_t count = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families.data());
    // Vulkan promises such a family wherever there is one for graphics.
    constexpr VkQueueFlags kBoth = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    for (std::uint32_t index = 0; index < count; ++index)
        if ((families[index].queueFlags & kBoth) == kBoth)
            return index;
    return std::nullopt;
}

std::vector<std::string> shortcomings(VkPhysicalDevice physical, const VkPhysicalDeviceProperties& properties) {
    if (properties.apiVersion < VK_API_VERSION_1_3)
        return {"Vulkan 1.3"};
    std::vector<std::string> missing;
    if (!findGraphicsQueue(physical))
        missing.emplace_back("a graphics queue");
    if (properties.limits.maxUniformBufferRange < ir::kInstancingBufferBytes)
        missing.emplace_back("64 KB uniform buffers");
    VkPhysicalDeviceMemoryProperties memory{};
    vkGetPhysicalDeviceMemoryProperties(physical, &memory);
    if (memory.memoryTypeCount == 0)
        missing.emplace_back("memory");
    missing.append_range(Features(physical).missingBasics());
    for (const FormatRow& row : kFormats) {
        VkFormatProperties format{};
        vkGetPhysicalDeviceFormatProperties(physical, row.format, &format);
        if ((format.optimalTilingFeatures & row.features) != row.features)
            missing.emplace_back(row.name);
    }
    return missing;
}

struct Candidate {
    VkPhysicalDevice physical = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties properties{};
    DeviceEntry entry;
};

/// A system's own software device is left out: ours is the one whose pictures repeat.
std::vector<Candidate> candidatesOf(const Instance& instance, Drivers drivers) {
    std::vector<Candidate> candidates;
    for (VkPhysicalDevice physical : instance.physicalDevices()) {
        VkPhysicalDeviceDriverProperties driver{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
        VkPhysicalDeviceProperties2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &driver};
        vkGetPhysicalDeviceProperties2(physical, &all);
        VkPhysicalDeviceProperties& properties = all.properties;
        // RenderDoc reports 1.2 for a driver that cannot replay buffer addresses, which no frame uses.
        if (drivers == Drivers::Bundled)
            properties.apiVersion = std::max(properties.apiVersion, VK_API_VERSION_1_3);
        else if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU)
            continue;
        candidates.push_back({physical,
                              properties,
                              {.name = properties.deviceName,
                               .driver = std::string(driver.driverName) + " " + driver.driverInfo,
                               .lacks = shortcomings(physical, properties),
                               .isDiscrete = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU}});
    }
    return candidates;
}

std::vector<DeviceEntry> entriesOf(const std::vector<Candidate>& candidates) {
    return candidates | std::views::transform(&Candidate::entry) | std::ranges::to<std::vector>();
}

VkDevice createDevice(VkPhysicalDevice physical, std::uint32_t queueFamily, bool withSwapchain) {
    const Features enabled(physical);
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    std::vector<const char*> extensions;
    if (withSwapchain)
        extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    if (takesHostMemory(physical))
        extensions.push_back(VK_EXT_EXTERNAL_MEMORY_HOST_EXTENSION_NAME);
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &enabled.head,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = countOf(extensions),
                                  .ppEnabledExtensionNames = extensions.data()};
    VkDevice device = VK_NULL_HANDLE;
    check(vkCreateDevice(physical, &info, nullptr, &device), "open the Vulkan device");
    return device;
}

/// Adds to `refusals` a clause for each driver or device that fails.
std::optional<Adapter> openFirstFit(Drivers drivers, const DeviceOptions& options, SurfaceExtensions surfaceExtensions,
                                    std::vector<std::string>& refusals) {
    Adapter adapter;
    std::vector<Candidate> candidates;
    try {
        adapter.instance = std::make_unique<Instance>(drivers, options.validation, surfaceExtensions);
        candidates = candidatesOf(*adapter.instance, drivers);
    } catch (const RunError& error) {
        refusals.emplace_back(error.what());
        return std::nullopt;
    }
    const std::string wanted = options.choice == DeviceChoice::Gpu ? options.gpu : "";
    const std::vector<std::size_t> order = gpusToTry(entriesOf(candidates), wanted);
    for (const std::size_t index : order) {
        const auto& [physical, properties, entry] = candidates[index];
        if (!entry.lacks.empty()) {
            refusals.push_back(fmt::format("{} lacks {}", entry.name, join(entry.lacks, ", ")));
            continue;
        }
        adapter.physical = physical;
        adapter.properties = properties;
        adapter.queueFamily = *findGraphicsQueue(physical);
        try {
            adapter.device.reset(createDevice(physical, adapter.queueFamily, !surfaceExtensions.empty()));
            return adapter;
        } catch (const RunError& error) {
            refusals.push_back(fmt::format("{}: {}", entry.name, error.what()));
        }
    }
    for (std::size_t index = 0; order.empty() && index < candidates.size(); ++index)
        refusals.push_back(fmt::format("GPU {} is {}", index + 1, candidates[index].entry.name));
    refusals.append_range(adapter.instance->driverFailures());
    return std::nullopt;
}

std::string clausesOf(const std::vector<std::string>& refusals) {
    return refusals.empty() ? "" : "; " + join(refusals, "; ");
}

} // namespace

std::vector<std::size_t> gpusToTry(std::span<const DeviceEntry> gpus, std::string_view wanted) {
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < gpus.size(); ++index) {
        if (wanted == std::to_string(index + 1))
            return {index};
        // A lone digit is always a number, though most names hold it.
        if ((wanted.size() != 1 || !isDigit(wanted.front())) && toLower(gpus[index].name).contains(toLower(wanted)))
            order.push_back(index);
    }
    std::ranges::stable_partition(order, [&](std::size_t index) { return gpus[index].isDiscrete; });
    return order;
}

GpuList listGpus() {
    try {
        const Instance instance(Drivers::System, {});
        return {entriesOf(candidatesOf(instance, Drivers::System)), instance.driverFailures()};
    } catch (const RunError& error) {
        return {.failures = {error.what()}};
    }
}

DeviceEntry describeSoftwareDevice() {
    const std::vector<Candidate> candidates = candidatesOf(Instance(Drivers::Bundled, {}), Drivers::Bundled);
    if (candidates.empty())
        throw RunError("the bundled software device did not start");
    return candidates.front().entry;
}

bool takesHostMemory(VkPhysicalDevice physical) {
    VkPhysicalDeviceProperties properties{};
    vkGetPhysicalDeviceProperties(physical, &properties);
    if (properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU)
        return false;
    std::uint32_t count = 0;
    vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, nullptr);
    std::vector<VkExtensionProperties> extensions(count);
    vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, extensions.data());
    return std::ranges::any_of(extensions, [](const VkExtensionProperties& each) {
        return std::string_view(each.extensionName) == VK_EXT_EXTERNAL_MEMORY_HOST_EXTENSION_NAME;
    });
}

Adapter openAdapter(const DeviceOptions& options, SurfaceExtensions surfaceExtensions) {
    std::vector<std::string> refusals;
    if (options.choice != DeviceChoice::Cpu)
        if (std::optional<Adapter> adapter = openFirstFit(Drivers::System, options, surfaceExtensions, refusals))
            return std::move(*adapter);
    if (options.choice == DeviceChoice::Gpu)
        throw RunError(fmt::format("no GPU{} with a usable Vulkan 1.3 driver was found{}. "
                                   "Use {} for the bundled software device",
                                   options.gpu.empty() ? "" : " '" + options.gpu + "'", clausesOf(refusals),
                                   spellOption("device", "cpu")));
    std::optional<Adapter> adapter = openFirstFit(Drivers::Bundled, options, surfaceExtensions, refusals);
    if (!adapter)
        throw RunError("the bundled software device did not start" + clausesOf(refusals));
    adapter->whyNoGpu = join(refusals, "; ");
    return std::move(*adapter);
}

} // namespace shadery::gpu
