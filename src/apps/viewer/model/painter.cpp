#include "apps/viewer/model/painter.h"

#include "codecs/picture_file.h"
#include "inspect/edit_frame.h"
#include "inspect/variable_view.h"
#include "inspect/views/painting.h"
#include "inspect/views/plain_scene.h"
#include "scene/features/passes.h"
#include "session/simulation.h"

#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace shadery::viewer {
namespace {

/// What is measured in pixels shrinks with the picture.
frame::Size shrink(scene::Scene& scene, frame::Size size, float scale) {
    if (scale == 1)
        return size;
    for (scene::Renderer& object : scene.renderers)
        if (object.onScreen)
            object.toWorld = glm::scale(glm::mat4(1), glm::vec3(scale, scale, 1)) * object.toWorld;
    constexpr int kSmallShadowMap = 1024;
    for (int* side : {&scene.pipeline.shadowResolution, &scene.pipeline.additionalShadowResolution})
        *side = std::min(*side, std::max(kSmallShadowMap, static_cast<int>(static_cast<float>(*side) * scale)));
    const auto scaled = [&](std::uint32_t side) {
        return std::max(1U, static_cast<std::uint32_t>(std::lround(side * scale)));
    };
    return {scaled(size.width), scaled(size.height)};
}

/// Makes the draw the frame's last, and its target the frame's picture. False if the frame has no such draw.
bool endAfter(frame::Frame& frame, inspect::DrawIndex last) {
    if (last.pass >= frame.passes.size() || last.draw >= frame.passes[last.pass].draws().size())
        return false;
    inspect::splitAfter(frame, last.pass, last.draw + 1);
    frame.passes.resize(last.pass + 1);
    frame.picture = frame.passes.back().raster().firstAttachment().view.texture;
    return true;
}

/// From a target's values to linear colours.
void makeVisible(gpu::Picture& picture, const frame::Texture& target, bool holdsSrgb, bool isDepthReversed) {
    const auto change = [&](const auto& srgbOf) {
        for (glm::vec4& pixel : picture.pixels)
            pixel = {image::srgbToLinear(srgbOf(glm::vec3(pixel))), 1};
    };
    if (frame::isDepth(target.format))
        change([greys = inspect::DepthScale(picture, isDepthReversed)](const glm::vec3& depth) {
            return glm::vec3(greys.greyOf(depth.r));
        });
    else if (target.holdsNormals)
        change([](const glm::vec3& normal) { return (normal + 1.F) / 2.F; });
    else if (holdsSrgb)
        change([](const glm::vec3& color) { return color; });
}

image::ImagePointer bytesOf(const gpu::Picture& picture) {
    auto image = std::make_shared<image::Image>(image::Image{
        .format = image::TexelFormat::Linear8, .width = picture.size.width, .height = picture.size.height});
    std::vector<std::uint8_t>& bytes =
        image->levels.emplace_back(codecs::toSrgbBytes({{image->width, image->height}, picture.pixels})).edit();
    for (std::uint8_t *alpha = bytes.data(), *end = alpha + bytes.size(); alpha != end; alpha += 4)
        alpha[3] = 255;
    return image;
}

template <typename Work>
auto timed(ShownPicture& shown, const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    shown.deviceMilliseconds =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    return result;
}

void paintFrame(Painting& painting, ShownPicture& shown, const Request& request, const inspect::ViewInput& input) {
    frame::Frame frame = input.builder.build(input.scene, input.size);
    painting.passes = passRowsOf(frame);
    const frame::TextureId finished = frame.picture;
    const bool endsEarly = request.lastDraw && endAfter(frame, *request.lastDraw);
    if (const auto variable = inspect::parseShownVariable(request.view); variable && !endsEarly) {
        if (const std::optional<scene::Scene> plain = inspect::plainScene(input.scene))
            frame = input.builder.build(*plain, input.size);
        inspect::paintVariable(frame, *variable, input.compiler);
        shown.caption = fmt::format("The value of {} at line {}, as a colour.", variable->variable, variable->line);
    }
    gpu::Report report = timed(shown, [&] { return input.device.execute(frame); });
    shown.linear = std::move(report.picture);
    painting.notes = frame.notes;
    painting.notes.append_range(report.notes);
    if (!endsEarly)
        return;
    const frame::Texture& target = frame.textures[frame.picture];
    makeVisible(shown.linear, target, input.scene.pipeline.gammaSpace && frame.picture != finished,
                frame.isDepthReversed);
    shown.caption = fmt::format("{}, after {}.", target.name, frame.passes.back().draws().back().object);
    if (target.size != input.size)
        shown.fullSize = target.shownSize();
}

} // namespace

scene::Scene sceneFor(const loaders::SceneFile& file, const Request& request) {
    const frame::Size size = request.size.value_or(frame::Size());
    if (!request.camera)
        return loaders::evaluate(file, request.time, {size.width, size.height});
    // Objects that fill the view must follow the camera.
    loaders::SceneFile moved = file;
    moved.base.camera().takeViewOf(*request.camera);
    moved.orbit = 0;
    return loaders::evaluate(moved, request.time, {size.width, size.height});
}

scene::Scene sceneToDraw(const session::Loaded& loaded, const Request& request, gpu::Device& device) {
    return loaded.tools->captures.completed(
        sceneFor(*loaded.file, request), loaded.tools->builder,
        [&](const frame::Frame& frame) { return device.execute(frame).picture.pixels; });
}

void KeptState::prepare(const session::Loaded& loaded, const Request& request, gpu::Device& device) {
    if (!session::keepsState(loaded.file->base))
        return;
    const session::Simulation simulation{
        *loaded.file, loaded.tools->builder, *request.size,
        [&](const frame::Frame& frame, const gpu::ExecuteOptions& options) { return device.execute(frame, options); }};
    if (tools_.lock() != loaded.tools || request.time < time_) {
        simulation.startAt(request.time);
    } else if (request.time > time_) {
        Request last = request;
        last.time = time_;
        simulation.advance(sceneFor(*loaded.file, last));
    }
    tools_ = loaded.tools;
    time_ = request.time;
}

Painting paint(const session::Loaded& loaded, const Request& request, float scale, gpu::Device& device) {
    scene::Scene scene = sceneToDraw(loaded, request, device);
    // At another size, a kept texture would start again.
    if (std::ranges::any_of(scene.passTextures,
                            [](const auto& named) { return named.second->isKept && !named.second->size; }))
        scale = 1;
    const frame::Size size = shrink(scene, *request.size, scale);
    const inspect::ViewInput input{scene, size, loaded.tools->compiler, loaded.tools->builder, device};
    ShownPicture shown{.fullSize = *request.size, .isSharp = scale == 1};
    shown.fullSize.width *= eyesOf(request);
    Painting painting;
    if (request.view.empty() || request.view.contains(':') || request.lastDraw) {
        paintFrame(painting, shown, request, input);
    } else {
        inspect::View view = timed(shown, [&] { return inspect::renderView(request.view, input); });
        shown.linear = std::move(view.picture);
        shown.legend = view.legend;
        shown.caption = view.caption;
        painting.notes = view.notes;
    }
    shown.bytes = bytesOf(shown.linear);
    painting.picture = std::make_shared<ShownPicture>(std::move(shown));
    return painting;
}

std::vector<PassRow> passRowsOf(const frame::Frame& frame) {
    std::vector<PassRow> rows;
    for (const frame::Pass& pass : frame.passes) {
        PassRow& row = rows.emplace_back(pass.name);
        for (const frame::Draw& draw : pass.draws()) {
            const frame::Shading& shading = frame.shadings[draw.shading];
            row.draws.push_back(
                {draw.object, shading.material->name, shading.shader->name, shading.pass->name, draw.instances});
        }
    }
    return rows;
}

float scaleAfter(float scale, double milliseconds) {
    constexpr double kQuick = 25, kWanted = 40, kSlow = 55;
    if (milliseconds > kQuick && milliseconds < kSlow)
        return scale;
    // The time goes roughly with the number of pixels.
    const double ideal = scale * std::sqrt(kWanted / std::max(milliseconds, 1.0));
    return static_cast<float>(std::clamp(std::round(16 * ideal), 4.0, 16.0) / 16);
}

} // namespace shadery::viewer
