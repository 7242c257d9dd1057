#include "inspect/views/painting.h"

#include "diagnostics/merge.h"
#include "inspect/edit_frame.h"
#include "inspect/pixel_place.h"

#include <algorithm>

namespace shadery::inspect {

frame::Frame frameForNumbers(const ViewInput& input) {
    scene::Scene scene = input.scene;
    // MSAA turns priming off, and it must stay so.
    const urp::Settings settings = scene.settingsOf(scene.camera());
    scene.forceSettings({{&urp::settingNamed("depth_priming"), settings.depthPriming && settings.msaa == 1},
                         {&urp::settingNamed("msaa"), 1}});
    scene.pipeline.colorBits = 32;
    frame::Frame frame = input.builder.build(scene, input.size);
    frame.picture = frame.mainCamera().color;
    // Blits, and ambient occlusion after the opaques, would mix the numbers.
    std::erase_if(frame.passes, [&](const frame::Pass& pass) {
        return pass.role == frame::Role::FullScreen ||
               (pass.role == frame::Role::Intermediate && drawsCameraPicture(frame, pass));
    });
    for (const std::size_t index : cameraPasses(frame)) {
        frame::Pass& pass = frame.passes[index];
        if (std::optional<glm::vec4>& clear = pass.raster().colors.front().clear)
            clear = glm::vec4(0);
        if (pass.role == frame::Role::Sky)
            pass.raster().draws.clear();
    }
    return frame;
}

gpu::Picture runFor(View& view, const ViewInput& input, const frame::Frame& frame, const gpu::ExecuteOptions& options) {
    gpu::Report report = input.device.execute(frame, options);
    addEachOnce(view.notes, frame.notes);
    addEachOnce(view.notes, report.notes);
    return std::move(report.picture);
}

gpu::Picture pictureFor(View& view, const ViewInput& input) {
    return input.picture != nullptr ? *input.picture
                                    : runFor(view, input, input.builder.build(input.scene, input.size));
}

glm::vec3 fromHex(std::uint32_t srgb) {
    return image::srgbToLinear(glm::vec3(srgb >> 16, (srgb >> 8) & 255, srgb & 255) / 255.F);
}

gpu::Picture dimmed(gpu::Picture picture) {
    for (glm::vec4& pixel : picture.pixels) {
        const float luminance = (0.2126F * pixel.r) + (0.7152F * pixel.g) + (0.0722F * pixel.b);
        pixel = {glm::vec3(luminance > 0 ? 0.2F * std::min(luminance, 1.F) : 0), 1};
    }
    return picture;
}

glm::vec4 shadedBy(const glm::vec4& color, const glm::vec4& grey) {
    return {glm::vec3(color) * std::min(0.3F + (8 * grey.r), 1.F), 1};
}

void paintByLegend(View& view, const std::function<std::optional<std::size_t>(const glm::vec4& value)>& entryOf) {
    view.picture.size = view.values.size;
    view.picture.pixels.resize(view.values.pixels.size(), {0, 0, 0, 1});
    for (LegendEntry& entry : view.legend)
        entry.pixels = 0;
    for (std::size_t pixel = 0; pixel < view.values.pixels.size(); ++pixel)
        if (const std::optional<std::size_t> index = entryOf(view.values.pixels[pixel])) {
            view.picture.pixels[pixel] = {view.legend[*index].color, 1};
            ++*view.legend[*index].pixels;
        }
}

DepthScale::DepthScale(const gpu::Picture& depths, bool isReversed) : isReversed_(isReversed) {
    constexpr std::size_t kSamples = 20000;
    constexpr std::size_t kSteps = 8;
    std::vector<float> drawn;
    for (const glm::vec4& pixel : depths.pixels)
        if (reversed(pixel.r) > 0)
            drawn.push_back(reversed(pixel.r));
    if (drawn.empty())
        return;
    const auto [farthest, nearest] = std::ranges::minmax(drawn);
    std::vector<float> sample = {farthest, nearest};
    for (std::size_t index = 0; index < drawn.size(); index += 1 + (drawn.size() / kSamples))
        sample.push_back(drawn[index]);
    std::ranges::sort(sample);
    for (std::size_t step = 0; step <= kSteps; ++step)
        stops_.push_back(sample[step * (sample.size() - 1) / kSteps]);
    stops_.erase(std::ranges::unique(stops_).begin(), stops_.end());
}

std::vector<float> DepthScale::stops() const {
    std::vector<float> stored = stops_;
    for (float& depth : stored)
        depth = reversed(depth);
    return stored;
}

float DepthScale::greyOf(float depth) const {
    constexpr float kDarkest = 0.15F;
    depth = reversed(depth);
    if (!(depth > 0))
        return 0;
    const auto above = std::ranges::upper_bound(stops_, depth);
    if (above == stops_.end())
        return 1;
    if (above == stops_.begin())
        return kDarkest;
    const float steps = static_cast<float>(above - stops_.begin()) - ((*above - depth) / (*above - *(above - 1)));
    return std::lerp(kDarkest, 1.F, steps / static_cast<float>(stops_.size() - 1));
}

} // namespace shadery::inspect
