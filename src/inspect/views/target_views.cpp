#include "inspect/edit_frame.h"
#include "inspect/views/painting.h"
#include "inspect/views/views.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::inspect {
namespace {

/// Along the view, from a reversed depth.
float distanceOf(double depth, const scene::Camera& camera) {
    const double nearPlane = camera.nearPlane, farPlane = camera.farPlane;
    return static_cast<float>(camera.orthographicSize ? std::lerp(farPlane, nearPlane, depth)
                                                      : 1 / std::lerp(1 / farPlane, 1 / nearPlane, depth));
}

glm::vec3 colorOfNormal(const glm::vec3& normal) {
    return image::srgbToLinear((normal + 1.F) / 2.F);
}

} // namespace

View depthView(const ViewInput& input) {
    frame::Frame frame = frameForNumbers(input);
    // What lies on the screen has depths of its own.
    std::erase_if(frame.passes, [](const frame::Pass& pass) { return pass.role == frame::Role::OnScreen; });
    frame.picture = frame.mainCamera().depth;
    maskColors(frame);

    View view{.caption = "The picture shows the depth buffer, as metres along the view, and is black where nothing "
                         "wrote depth. Each step of the legend holds about the same number of pixels."};
    view.picture = view.values = runFor(view, input, frame);
    const DepthScale scale(view.values, frame.isDepthReversed);
    const auto colorOf = [&](float depth) { return glm::vec3(image::srgbToLinear(scale.greyOf(depth))); };
    for (const float depth : scale.stops() | std::views::reverse) {
        const float distance = distanceOf(scale.reversed(depth), input.scene.camera());
        view.legend.push_back({fmt::format("{:.{}f}m", distance,
                                           distance < 10    ? 2
                                           : distance < 100 ? 1
                                                            : 0),
                               colorOf(depth)});
    }
    for (auto [pixel, value] : std::views::zip(view.picture.pixels, view.values.pixels)) {
        pixel = {colorOf(value.r), 1};
        value = {glm::vec3(distanceOf(scale.reversed(value.r), input.scene.camera())), 1};
    }
    return view;
}

View normalsView(const ViewInput& input) {
    scene::Scene scene = input.scene;
    scene.forceSettings({{&urp::settingNamed("normals_texture"), 1}, {&urp::settingNamed("depth_priming"), 0}});
    frame::Frame frame = input.builder.build(scene, input.size, {.keepUnreadPasses = true});
    std::erase_if(frame.passes, [&](const frame::Pass& pass) {
        return pass.role != frame::Role::Prepass || pass.camera != frame.chosenCamera;
    });
    View view{.legend = {{"+X", colorOfNormal({1, 0, 0})},
                         {"+Y", colorOfNormal({0, 1, 0})},
                         {"+Z", colorOfNormal({0, 0, 1})},
                         {"-X", colorOfNormal({-1, 0, 0})},
                         {"-Y", colorOfNormal({0, -1, 0})},
                         {"-Z", colorOfNormal({0, 0, -1})}},
              .caption = "The picture shows world-space normals, as the DepthNormals passes of opaque objects write "
                         "them. An object without such a pass is missing."};
    // Without opaque objects, as in a scene of nothing but UI, the frame has no prepass.
    if (frame.passes.empty()) {
        view.values.size = frame.pictureSize();
        view.values.pixels.assign(std::size_t{view.values.size.width} * view.values.size.height, glm::vec4(0));
    } else {
        frame.picture = frame.passes.front().raster().colors.front().view.texture;
        view.values = runFor(view, input, frame);
    }
    view.picture = view.values;
    for (glm::vec4& pixel : view.picture.pixels)
        pixel = {glm::vec3(pixel) == glm::vec3(0) ? glm::vec3(0) : colorOfNormal(glm::clamp(pixel, -1.F, 1.F)), 1};
    return view;
}

View nanView(const ViewInput& input) {
    View view{.legend = {{"NaN", fromHex(0xff00ff)}, {"+Inf", fromHex(0xffe000)}, {"-Inf", fromHex(0x00e0ff)}},
              .caption = "The picture marks the pixels whose red, green or blue is not a finite number."};
    view.values = pictureFor(view, input);
    view.picture = dimmed(view.values);
    paintByLegend(view, [](const glm::vec3& color) -> std::optional<std::size_t> {
        if (glm::any(glm::isnan(color)))
            return 0;
        if (glm::any(glm::isinf(color)))
            return std::isinf(std::max({color.r, color.g, color.b, 0.F})) ? 1 : 2;
        return std::nullopt;
    });
    return view;
}

} // namespace shadery::inspect
