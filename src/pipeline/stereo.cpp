#include "pipeline/stereo.h"

#include "lang/spirv/layers.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace shadery::pipeline {
namespace {

/// An array with an element for each eye, and the camera's uniform that gives one.
struct EyeUniform {
    const char* name;
    const char* plainName;
    std::size_t numbers = 16;
};

constexpr EyeUniform kEyeUniforms[] = {
    {"unity_StereoMatrixV", "unity_MatrixV"},
    {"unity_StereoMatrixInvV", "unity_MatrixInvV"},
    {"unity_StereoMatrixP", "glstate_matrix_projection"},
    {"unity_StereoMatrixInvP", "unity_MatrixInvP"},
    {"unity_StereoMatrixVP", "unity_MatrixVP"},
    {"unity_StereoMatrixInvVP", "unity_MatrixInvVP"},
    {"unity_StereoCameraProjection", "unity_CameraProjection"},
    {"unity_StereoCameraInvProjection", "unity_CameraInvProjection"},
    {"unity_StereoWorldToCamera", "unity_WorldToCamera"},
    {"unity_StereoCameraToWorld", "unity_CameraToWorld"},
    {"unity_StereoWorldSpaceCameraPos", "_WorldSpaceCameraPos", 3},
    {"_PrevViewProjMatrixStereo", "_PrevViewProjMatrix"},
    {"_NonJitteredViewProjMatrixStereo", "_NonJitteredViewProjMatrix"},
};

} // namespace

Eyes eyesOf(const View& view) {
    return {view.movedAside(-kEyeDistance / 2), view.movedAside(kEyeDistance / 2)};
}

void setEyeUniforms(Globals& globals, const Eyes& eyes, const urp::PlatformFacts& platform,
                    const std::map<std::string, Numbers>& overrides) {
    for (const EyeUniform& uniform : kEyeUniforms)
        globals.uniforms[uniform.name].clear();
    for (const View& eye : eyes) {
        Globals plain;
        eye.setMatrices(plain, platform);
        eye.setCameraUniforms(plain, platform);
        for (const auto& [name, matrix] : overrides)
            plain.uniforms[name] = matrix;
        for (const EyeUniform& uniform : kEyeUniforms)
            globals.uniforms[uniform.name].append_range(
                std::span(plain.uniforms.at(uniform.plainName)).first(uniform.numbers));
    }
    globals.uniforms["unity_StereoScaleOffset"] = {1, 1, 0, 0, 1, 1, 0, 0};
}

void drawForBothEyes(Context& context, std::span<frame::Draw> draws) {
    std::set<frame::ShadingId> seen;
    for (frame::Draw& draw : draws) {
        draw.instances *= 2;
        const frame::Shading& shading = context.frame.shadings[draw.shading];
        if (!seen.insert(draw.shading).second || spirv::picksLayerByInstance(*shading.program))
            continue;
        addOnce(
            context.frame.notes,
            {.severity = Severity::Note,
             .rule = "not-drawn"_rule,
             .message = fmt::format(
                 "shader '{}' is not set up for single-pass stereo, so it shows in the left eye only, as on a headset",
                 shading.shader->name),
             .span = shading.pass->span,
             .help = "it needs UNITY_VERTEX_INPUT_INSTANCE_ID, UNITY_VERTEX_OUTPUT_STEREO, UNITY_SETUP_INSTANCE_ID "
                     "and UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO"});
    }
}

void keepToEye(const frame::Frame& frame, frame::Raster& raster, std::uint16_t eye) {
    for (frame::Attachment& color : raster.colors)
        color.view = color.view.layer(eye);
    if (raster.depth)
        raster.depth->view = raster.depth->view.layer(eye);
    for (frame::Draw& draw : raster.draws)
        for (frame::Binding& binding : draw.bindings)
            if (const auto* view = binding.as<frame::View>();
                view != nullptr && view->layers == 1 && frame.textures[view->texture].holdsEyes)
                binding.value = view->layer(eye);
}

} // namespace shadery::pipeline
