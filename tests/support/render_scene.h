// Small scenes from shader text. Needs no device.
#pragma once

#include "geometry/geometry.h"
#include "geometry/primitives.h"
#include "image/texels.h"
#include "pipeline/builder.h"
#include "platform/files.h"
#include "support/vectors.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace shadery::test {

using scene::Numbers;

/// SHADERY_TEST_PACKAGES puts a folder with Unity's own packages in place of the bundled library.
inline compiler::Options sharedCompilerOptions() {
    const char* packages = std::getenv("SHADERY_TEST_PACKAGES");
    return {.packages = packages != nullptr ? packages : ""};
}

inline compiler::Compiler& sharedCompiler() {
    static compiler::Compiler compiler(nativeHost(), sharedCompilerOptions());
    return compiler;
}

/// `state` is ShaderLab: tags and render state. `program` has the functions `vert` and `frag`.
inline std::string programPass(std::string_view program, std::string_view state = "") {
    return fmt::format("Pass {{ {}\nHLSLPROGRAM\n#pragma target 5.0\n#pragma vertex vert\n#pragma fragment frag\n{}\n"
                       "ENDHLSL\n}}\n",
                       state, program);
}

/// A vertex stage that includes nothing.
inline constexpr std::string_view kVertexStage = R"(
float4x4 unity_ObjectToWorld;
float4x4 unity_MatrixVP;
struct Varyings { float4 position : SV_Position; float2 uv : TEXCOORD0; float3 world : TEXCOORD1; };
Varyings vert(float4 position : POSITION, float2 uv : TEXCOORD0) {
    Varyings o;
    o.world = mul(unity_ObjectToWorld, position).xyz;
    o.position = mul(unity_MatrixVP, float4(o.world, 1));
    o.uv = uv;
    return o;
}
)";

/// A pass whose colour is `expression`, a float4 that may use `i`, the Varyings of kVertexStage.
inline std::string colorPass(std::string_view expression, std::string_view declarations = "",
                             std::string_view state = "") {
    return programPass(fmt::format("{}{}\nfloat4 frag(Varyings i) : SV_Target {{ return {}; }}", kVertexStage,
                                   declarations, expression),
                       state);
}

inline compiler::ShaderPointer shaderOf(std::string_view passes, std::string_view properties = "") {
    static int count = 0;
    return sharedCompiler().loadText(
        fmt::format("Shader \"Test\" {{ Properties {{ {} }} SubShader {{\n{}}} }}", properties, passes),
        fmt::format("test{}.shader", ++count));
}

/// It can still be changed after an object has taken it.
inline std::shared_ptr<scene::Material> materialOf(std::string_view passes, scene::Values values = {},
                                                   std::string_view properties = "") {
    return std::make_shared<scene::Material>(
        scene::Material{.name = "test", .shader = shaderOf(passes, properties), .values = std::move(values)});
}

inline std::shared_ptr<scene::Material> inQueue(int queue, std::shared_ptr<scene::Material> material) {
    material->queue = queue;
    return material;
}

/// URP's Lit, white, with no highlight or reflection: its colour is 0.96 of the light that arrives.
inline std::shared_ptr<scene::Material> mattLit() {
    return std::make_shared<scene::Material>(
        scene::Material{.name = "lit",
                        .shader = sharedCompiler().find("Universal Render Pipeline/Lit"),
                        .keywords = {"_SPECULARHIGHLIGHTS_OFF", "_ENVIRONMENTREFLECTIONS_OFF"}});
}

/// Declarations for a pass with the library's lighting, whose Varyings are like kVertexStage's and have a `normal`.
inline constexpr std::string_view kLibraryVertexStage = R"(
#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
#pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
#pragma multi_compile _ _ADDITIONAL_LIGHT_SHADOWS
#pragma multi_compile _ _SHADOWS_SOFT
#pragma multi_compile_fog
#pragma multi_compile_instancing
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
struct Attributes {
    float4 position : POSITION; float2 uv : TEXCOORD0; float3 normal : NORMAL;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};
struct Varyings {
    float4 position : SV_Position; float2 uv : TEXCOORD0; float3 world : TEXCOORD1; float3 normal : TEXCOORD2;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};
Varyings vert(Attributes v) {
    Varyings o;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_TRANSFER_INSTANCE_ID(v, o);
    o.world = TransformObjectToWorld(v.position.xyz);
    o.position = TransformWorldToHClip(o.world);
    o.normal = TransformObjectToWorldNormal(v.normal);
    o.uv = v.uv;
    return o;
}
)";

/// Like colorPass, with kLibraryVertexStage.
inline std::string libraryPass(std::string_view expression, std::string_view declarations = "",
                               std::string_view state = "") {
    return programPass(
        fmt::format("{}{}\nfloat4 frag(Varyings i) : SV_Target {{ UNITY_SETUP_INSTANCE_ID(i); return {}; }}",
                    kLibraryVertexStage, declarations, expression),
        state);
}

inline std::string lightMode(std::string_view mode) {
    return fmt::format(R"(Tags {{ "LightMode" = "{}" }} )", mode);
}

/// Looks along +Z from (0, 0, -10), without perspective, over black. A square picture spans -0.5 to 0.5, so the quad
/// fills it. Colours are kept as 32-bit floats.
inline scene::Scene flatScene() {
    scene::Scene scene;
    scene.camera().toWorld[3].z = -10;
    scene.camera().orthographicSize = 0.5F;
    scene.environment.sky = scene::ColorSky{};
    scene.pipeline.colorBits = 32;
    return scene;
}

inline glm::mat4 transform(const glm::vec3& position, const glm::vec3& degrees = {},
                           const glm::vec3& scale = glm::vec3(1)) {
    return geometry::composeTransform(position, geometry::eulerRotation(degrees), scale);
}

/// Its name is its index.
inline scene::Renderer& addObject(scene::Scene& scene, scene::MaterialPointer material, const glm::mat4& toWorld = {1},
                                  std::string_view primitive = "quad") {
    return scene.renderers.emplace_back(scene::Renderer{.name = std::to_string(scene.renderers.size()),
                                                        .mesh = geometry::primitiveMesh(primitive),
                                                        .materials = {std::move(material)},
                                                        .toWorld = toWorld});
}

/// flatScene() with a quad that fills it.
inline scene::Scene quadScene(scene::MaterialPointer material) {
    scene::Scene scene = flatScene();
    addObject(scene, std::move(material));
    return scene;
}

/// Float texels, from `texel(column, row, layer, level)`.
template <typename Texel>
image::ImagePointer imageOf(image::ImageShape shape, const glm::uvec3& size, std::size_t levels, const Texel& texel) {
    image::Image image = image::blankImage("test", shape, image::TexelFormat::Float32, size);
    image.levels.resize(levels);
    for (std::size_t level = 0; level < levels; ++level) {
        const glm::uvec3 sides = image::levelSize(image, level);
        image.levels[level].edit().resize(sizeof(glm::vec4) * sides.x * sides.y * sides.z);
        for (unsigned z = 0; z < sides.z; ++z)
            for (unsigned y = 0; y < sides.y; ++y)
                for (unsigned x = 0; x < sides.x; ++x)
                    image::writeTexel(image, {x, y, z}, texel(x, y, z, level), level);
    }
    return std::make_shared<const image::Image>(std::move(image));
}

inline frame::Frame frameOf(const scene::Scene& scene, frame::Size size = {4, 4},
                            const pipeline::BuildOptions& options = {}) {
    static pipeline::Builder builder(sharedCompiler());
    return builder.build(scene, size, options);
}

/// Throws if the frame has no such pass.
inline std::size_t passIndex(const frame::Frame& frame, std::string_view name) {
    const auto found = std::ranges::find(frame.passes, name, &frame::Pass::name);
    if (found == frame.passes.end())
        throw std::out_of_range(fmt::format("no pass {}", name));
    return found - frame.passes.begin();
}

inline const std::vector<frame::Draw>& drawsOf(const frame::Frame& frame, std::string_view pass = "DrawOpaqueObjects") {
    return frame.passes[passIndex(frame, pass)].raster().draws;
}

inline testing::AssertionResult hasNote(const Diagnostics& notes, std::string_view words) {
    testing::AssertionResult failure = testing::AssertionFailure() << "no note says '" << words << "'";
    for (const Diagnostic& note : notes) {
        if (note.message.contains(words))
            return testing::AssertionSuccess() << note.message;
        failure << "\n  " << note.message;
    }
    return failure;
}

} // namespace shadery::test
