// Pixels from the software device, with the validation layer on. Any message from it fails the running test.
// Link shadery_gpu.
#pragma once

#include "gpu/device.h"
#include "support/render_scene.h"

namespace shadery::test {

/// Closes the device while a message about a leak can still fail the run.
struct DeviceEnvironment : testing::Environment {
    std::optional<gpu::Device> device;

    void TearDown() override { device.reset(); }
};

inline auto* const kDeviceEnvironment =
    static_cast<DeviceEnvironment*>(testing::AddGlobalTestEnvironment(new DeviceEnvironment));

inline gpu::Device& sharedDevice() {
    if (!kDeviceEnvironment->device)
        kDeviceEnvironment->device.emplace(gpu::DeviceOptions{
            .choice = gpu::DeviceChoice::Cpu, .validation = [](const std::string& text) { ADD_FAILURE() << text; }});
    return *kDeviceEnvironment->device;
}

inline gpu::Picture render(const scene::Scene& scene, frame::Size size = {4, 4}) {
    return sharedDevice().execute(frameOf(scene, size)).picture;
}

/// The one pixel of a picture of that size, whose centre is the middle of the view.
inline glm::vec4 centerOf(const scene::Scene& scene) {
    return render(scene, {1, 1}).at(0, 0);
}

/// The value of a float4 expression in the fragment stage, at uv (0.5, 0.5). See colorPass.
inline glm::vec4 evaluate(std::string_view expression, std::string_view declarations = "", scene::Values values = {},
                          std::string_view properties = "") {
    return centerOf(quadScene(materialOf(colorPass(expression, declarations), std::move(values), properties)));
}

/// For each draw of one pass.
inline std::vector<gpu::DrawStatistics> statisticsOf(const scene::Scene& scene, frame::Size size = {4, 4},
                                                     std::string_view pass = "DrawOpaqueObjects") {
    const frame::Frame frame = frameOf(scene, size);
    return sharedDevice().execute(frame, {.statistics = true}).statistics[passIndex(frame, pass)];
}

} // namespace shadery::test
