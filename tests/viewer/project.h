// A small project to edit, for the tests with and without a window.
#pragma once

#include "support/temporary_folder.h"

#include <fmt/format.h>

namespace shadery::test {

/// A wall that fills the picture shows (_Red, GREEN, the texture's blue), with GREEN from an include. A square of side
/// 1 in front of it is white, and a shot leaves a blue box of side 0.5. The camera sees 4 units from bottom to top.
struct WallProject {
    WallProject() {
        setGreen("0.0");
        folder.write("Wall.shader", shader("Wall", R"(
            [Header(Mix)] _Red ("红色 Red", Range(0, 1)) = 0.25
            [Toggle(_DARK)] _Dark ("Dark", Float) = 0
            _MainTex ("Blue", 2D) = "black" {})",
                                           R"(#pragma shader_feature _DARK
            #include "Green.hlsl"
            float _Red;
            sampler2D _MainTex;
            float4 _MainTex_ST;
            float4 Fragment() : SV_Target {
                float3 mixed = float3(_Red, GREEN, tex2D(_MainTex, _MainTex_ST.zw).b);
            #ifdef _DARK
                mixed *= 0.5;
            #endif
                return float4(mixed, 1);
            })"));
        folder.write("Plain.shader", shader("Plain", R"(_Color ("Colour", Color) = (1, 1, 1, 1))",
                                            "float4 _Color; float4 Fragment() : SV_Target { return _Color; }"));
        folder.write("wall.scene.yaml", kScene);
    }

    static std::string shader(const char* name, const char* properties, const char* code) {
        return fmt::format(R"(Shader "{}" {{ Properties {{ {} }} SubShader {{ Pass {{
            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            float4x4 unity_MatrixVP, unity_ObjectToWorld;
            float4 Vertex(float4 p : POSITION) : SV_POSITION {{ return mul(unity_MatrixVP, mul(unity_ObjectToWorld, p)); }}
            {}
            ENDHLSL
        }} }} }})",
                           name, properties, code);
    }

    /// By rename, as many editors save.
    void setGreen(const std::string& value) const { folder.write("Green.hlsl", "#define GREEN " + value + "\n"); }

    Path scene() const { return folder.path() / "wall.scene.yaml"; }

    static constexpr const char* kScene = R"(
camera: {position: [0, 0, -5], look_at: [0, 0, 0], ortho_size: 2}
pipeline: {depth_texture: false, opaque_texture: false}
environment: {sky: "#000000"}
lights: [{rotation: [50, -30, 0]}]
materials:
  wall: {shader: Wall.shader}
  white: {shader: Plain.shader}
  blue: {shader: Plain.shader, set: {_Color: [0, 0, 1]}}
objects:
  - {name: wall, mesh: quad, material: wall, scale: 40}
  - {name: square, mesh: quad, material: white, position: [0, 0, -1]}
decals:
  - {name: mark, material: blue, size: 0.5}
)";

    TemporaryFolder folder;
};

} // namespace shadery::test
