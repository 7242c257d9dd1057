#include "inspect/report/frame_json.h"

#include "inspect/report/bindings_json.h"
#include "lang/shaderlab/state_names.h"

#include <fmt/format.h>

#include <ranges>

namespace shadery::inspect {
namespace {

struct ReasonRow {
    const char* name;
    const char* message;
};

/// In the order of frame::Unbatched, after `No`.
constexpr std::array kUnbatchedReasons = {
    ReasonRow{"instancing-off", "Its material does not have instancing on."},
    ReasonRow{"no-instanced-variant", "The shader's pass lacks #pragma multi_compile_instancing."},
    ReasonRow{"several-passes", "Its shader has several passes, and the objects must stay in order."},
    ReasonRow{"order", "Another object lies between them in an order that must be kept."},
    ReasonRow{"property-block", "A property block sets a value that the shader does not declare per instance."},
    ReasonRow{"mirrored", "Some of the objects have a mirroring scale."},
    ReasonRow{"lights", "The objects are lit by different additional lights, lightmaps or probes."},
    ReasonRow{"full", "One draw cannot hold that many instances."},
};

Json reasonToJson(const ReasonRow& row) {
    return {{"reason", row.name}, {"message", row.message}};
}

std::string spellStencil(const frame::StencilState& face) {
    return fmt::format("Comp {} Pass {} Fail {} ZFail {}", spell(face.compare), spell(face.pass), spell(face.fail),
                       spell(face.depthFail));
}

std::string spellBlend(const frame::TargetState& target) {
    const auto factors = [](const frame::BlendEquation& blend) {
        return spell(blend.source) + " " + spell(blend.destination);
    };
    const std::string color = factors(target.color), alpha = factors(target.alpha);
    if (color != alpha)
        return color + ", " + alpha;
    return color == factors({}) ? "Off" : color;
}

std::string spellColorMask(std::uint8_t mask) {
    std::string channels;
    for (unsigned channel = 0; channel < 4; ++channel)
        if ((mask & (8U >> channel)) != 0)
            channels += "RGBA"[channel];
    return channels.empty() ? "0" : channels;
}

/// As ShaderLab's commands. The rarer ones are left out while they have their defaults.
Json stateToJson(const frame::DrawState& state) {
    const frame::TargetState& target = state.targets[0];
    Json commands = {{"Blend", spellBlend(target)},
                     {"ColorMask", spellColorMask(target.mask)},
                     {"Cull", spell(state.cull)},
                     {"ZTest", spell(state.depthTest)},
                     {"ZWrite", state.depthWrite ? "On" : "Off"}};
    if (target.color.op != shaderlab::BlendOp::Add || target.alpha.op != shaderlab::BlendOp::Add)
        commands["BlendOp"] = spell(target.color.op) + ", " + spell(target.alpha.op);
    if (!state.depthClip)
        commands["ZClip"] = "Off";
    if (state.offset != frame::DepthOffset{})
        commands["Offset"] = fmt::format("{}, {}", state.offset.slope, state.offset.units);
    if (state.alphaToMask)
        commands["AlphaToMask"] = "On";
    if (state.stencilFront != frame::StencilState{} || state.stencilBack != frame::StencilState{})
        commands["Stencil"] =
            fmt::format("Ref {} ReadMask {} WriteMask {} {}", state.stencilReference, state.stencilReadMask,
                        state.stencilWriteMask, spellStencil(state.stencilFront));
    if (state.stencilFront != state.stencilBack)
        commands["Stencil of back faces"] = spellStencil(state.stencilBack);
    return commands;
}

Json timeToJson(const Profile& profile, double milliseconds) {
    return profile.timed ? Json(std::round(milliseconds * 1e4) / 1e4) : Json();
}

Json drawToJson(const frame::Shading& shading, const frame::Draw& draw, const DrawProfile& cost,
                const Profile& profile) {
    const auto unbatched = static_cast<std::size_t>(draw.unbatched);
    return {{"object", draw.object},
            {"shader", shading.shader->name},
            {"pass", shading.pass->name},
            {"light_mode", shading.pass->lightMode},
            {"file", shading.pass->span.fileName()},
            {"line", shading.pass->span.line()},
            {"keywords", shading.keywords},
            {"material", shading.material->name},
            {"queue", shading.queue},
            {"mesh", draw.mesh->name},
            {"instances", draw.instances},
            {"not_batched", unbatched > 0 ? reasonToJson(kUnbatchedReasons[unbatched - 1]) : Json()},
            {"vertices", cost.counts.vertices},
            {"patches", cost.counts.patches},
            {"triangles", cost.counts.triangles},
            {"fragments", cost.counts.fragments},
            {"samples_passed", cost.counts.samplesPassed},
            {"milliseconds", timeToJson(profile, cost.milliseconds)},
            {"geometry_milliseconds", timeToJson(profile, cost.geometryMilliseconds)},
            {"texture_bytes", cost.textureBytes},
            {"target_bytes", cost.targetBytes},
            {"state", stateToJson(shading.state)}};
}

/// Null for what is not indirect.
Json argumentsToJson(const frame::Frame& frame, const std::optional<frame::Arguments>& place,
                     const PassProfile& profiled) {
    if (!place)
        return {};
    return {{"buffer", frame.buffers[place->buffer].name},
            {"offset", place->offset},
            {"arguments", profiled.buffers.arguments.at(*place)}};
}

Json dispatchToJson(const frame::Frame& frame, const frame::Dispatch& dispatch, const PassProfile& profiled) {
    const frame::Shading& shading = frame.shadings[dispatch.shading];
    const glm::uvec3 groups = groupsOf(dispatch, profiled);
    return {{"shader", shading.shader->name},
            {"kernel", shading.pass->name},
            {"file", shading.pass->span.fileName()},
            {"line", shading.pass->span.line()},
            {"keywords", shading.keywords},
            {"groups", {groups.x, groups.y, groups.z}},
            {"group_size", shading.program->groupSize},
            {"indirect", argumentsToJson(frame, dispatch.indirect, profiled)}};
}

/// Sets `draws` and `dispatch`.
void describeWork(const frame::Frame& frame, const Profile& profile, std::size_t index, BindingsJson& bindings,
                  Json& entry) {
    const frame::Pass& pass = frame.passes[index];
    const PassProfile& profiled = profile.passes[index];
    Json draws = Json::array(), dispatched;
    for (const auto& [draw, cost] : std::views::zip(pass.draws(), profiled.draws)) {
        Json& drawn = draws.emplace_back(drawToJson(frame.shadings[draw.shading], draw, cost, profile));
        drawn["indirect"] = argumentsToJson(frame, draw.indirect, profiled);
        if (draw.indirect)
            drawn["instances"] = profiled.buffers.arguments.at(*draw.indirect)[1];
        bindings.describe(draw.shading, draw.bindings, profiled.buffers, drawn);
    }
    if (const auto* dispatch = std::get_if<frame::Dispatch>(&pass.work)) {
        dispatched = dispatchToJson(frame, *dispatch, profiled);
        bindings.describe(dispatch->shading, dispatch->bindings, profiled.buffers, dispatched);
    }
    entry["draws"] = std::move(draws);
    entry["dispatch"] = std::move(dispatched);
}

Json attachmentToJson(const frame::Attachment& attachment) {
    return {{"target", attachment.view.texture}, {"cleared", attachment.clear.has_value()}};
}

/// `color` is the first of `colors`. A copy's colour is its source, and `resolve` where that goes.
void describeTargets(const frame::Pass& pass, Json& entry) {
    if (const auto* raster = std::get_if<frame::Raster>(&pass.work)) {
        if (!raster->colors.empty())
            entry["color"] = attachmentToJson(raster->colors.front());
        for (const frame::Attachment& color : raster->colors)
            entry["colors"].push_back(attachmentToJson(color));
        if (raster->depth)
            entry["depth"] = attachmentToJson(*raster->depth);
    }
    const auto* copy = std::get_if<frame::Copy>(&pass.work);
    if (copy != nullptr && std::holds_alternative<frame::View>(copy->from)) {
        entry["color"] = attachmentToJson({std::get<frame::View>(copy->from)});
        entry["resolve"] = std::get<frame::View>(copy->to).texture;
    }
}

Json targetToJson(const frame::Texture& target) {
    return {{"name", target.name},          {"width", target.shownSize().width},
            {"height", target.size.height}, {"format", frame::factsOf(target.format).name},
            {"samples", target.samples},    {"bytes", target.bytes()}};
}

Json imageToJson(const image::Image& image) {
    constexpr std::array kShapeNames = {"2D", "2D array", "cube", "3D"};
    constexpr std::array kFormatNames = {"RGBA8 sRGB", "RGBA8", "RGBA32F"};
    return {{"name", image.name},
            {"shape", kShapeNames[static_cast<std::size_t>(image.shape)]},
            {"width", image.width},
            {"height", image.height},
            {"layers", image.layers},
            {"levels", image.levels.size()},
            {"format", kFormatNames[static_cast<std::size_t>(image.format)]},
            {"bytes", bytesOf(image)}};
}

Json listToJson(const auto& items, const auto& toJson) {
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(toJson(item));
    return list;
}

} // namespace

Json frameToJson(const frame::Frame& frame, const Profile& profile) {
    BindingsJson bindings(frame);
    Json passes = Json::array();
    for (const auto& [pass, profiled] : std::views::zip(frame.passes, profile.passes)) {
        Json entry = {{"name", pass.name},
                      {"camera", pass.camera ? Json(frame.cameras[*pass.camera].name) : Json()},
                      {"color", nullptr},
                      {"colors", Json::array()},
                      {"depth", nullptr},
                      {"resolve", nullptr},
                      {"milliseconds", timeToJson(profile, profiled.milliseconds)}};
        describeWork(frame, profile, passes.size(), bindings, entry);
        describeTargets(pass, entry);
        passes.push_back(std::move(entry));
    }
    return {{"width", frame.pictureSize().width},
            {"height", frame.textures[frame.picture].size.height},
            {"device", profile.device},
            {"software_device", profile.software},
            {"timing", describeTiming(profile)},
            {"passes", std::move(passes)},
            {"targets", listToJson(frame.textures, targetToJson)},
            {"picture", frame.picture},
            {"camera_color", frame.mainCamera().color},
            {"images", listToJson(frame.images, [](const image::ImagePointer& image) { return imageToJson(*image); })},
            {"buffers", bindings.buffers()},
            {"tables", bindings.tables()}};
}

Json omissionsToJson(const scene::Omissions& omissions) {
    return listToJson(omissions.list(), [](const scene::Omission& omission) {
        return Json{{"kind", omission.kind}, {"count", omission.count}, {"names", omission.names}};
    });
}

Json viewToJson(const std::string& name, const View& view) {
    const auto entryToJson = [](const LegendEntry& entry) {
        return Json{{"label", entry.label},
                    {"color", hexOf(entry.color)},
                    {"pixels", entry.pixels ? Json(*entry.pixels) : Json()}};
    };
    return {{"name", name}, {"caption", view.caption}, {"legend", listToJson(view.legend, entryToJson)}};
}

} // namespace shadery::inspect
