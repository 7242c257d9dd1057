// The camera, the object, the lights and what has been drawn so far.
#include "lang/graph/nodes/categories.h"

namespace shadery::graph {
namespace {

void chooseBuffer(const Object& node, NodeKind& kind) {
    enum Buffer { Normals, MotionVectors, BlitSource };
    const int buffer = node["m_BufferType"].integer();
    if (buffer != MotionVectors)
        kind.caveat = {};
    if (buffer != MotionVectors && buffer != BlitSource)
        return;
    kind.slots.back().type = buffer == MotionVectors ? Type::Vector2 : Type::Vector4;
    kind.define = buffer == MotionVectors ? "SHADERY_GRAPH_MOTION_VECTORS" : "SHADERY_GRAPH_BLIT_SOURCE";
}

// The first versions had another list, in which the matrices with a view have since become the model's.
void chooseFormerMatrix(const Object& node, NodeKind& kind) {
    if (node["m_matrix"].integer(-1) < 0)
        return;
    kind.slots.back().code = "UNITY_MATRIX_$m_matrix";
    kind.settings = {{"m_matrix", {"M", "V", "P", "VP", "M", "M", "M", "I_M"}}};
}

} // namespace

std::vector<NodeKind> sceneNodes() {
    using enum Type;
    const std::string_view here = "IN.DefaultScreenPosition()";
    return {
        {"TimeNode",
         "Time",
         {out(0, "Time", Vector1, "_TimeParameters.x"), out(1, "SineTime", Vector1, "_TimeParameters.y"),
          out(2, "CosineTime", Vector1, "_TimeParameters.z"), out(3, "DeltaTime", Vector1, "unity_DeltaTime.x"),
          out(4, "SmoothDelta", Vector1, "unity_DeltaTime.z")}},
        {"CameraNode",
         "Camera",
         {out(0, "Position", Vector3, "_WorldSpaceCameraPos"), out(1, "Direction", Vector3, "GetViewForwardDir()"),
          out(2, "Orthographic", Vector1, "unity_OrthoParams.w"), out(3, "NearPlane", Vector1, "_ProjectionParams.y"),
          out(4, "FarPlane", Vector1, "_ProjectionParams.z"), out(5, "ZBufferSign", Vector1, "_ProjectionParams.x"),
          out(6, "Width", Vector1, "unity_OrthoParams.x"), out(7, "Height", Vector1, "unity_OrthoParams.y")}},
        {"ScreenNode",
         "Screen",
         {out(0, "Width", Vector1, "_ScreenParams.x"), out(1, "Height", Vector1, "_ScreenParams.y")}},
        {"EyeIndexNode", "Eye Index", {out(0, "Out", Vector1, "ShaderyEyeIndex()")}},
        {"ObjectNode",
         "Object",
         {out(0, "Position", Vector3, "TransformObjectToWorld(0.0)"), out(1, "Scale", Vector3, "ShaderyObjectScale()"),
          out(2, "WorldBoundsMin", Vector3, "unity_RendererBounds_Min.xyz"),
          out(3, "WorldBoundsMax", Vector3, "unity_RendererBounds_Max.xyz"),
          out(4, "BoundsSize", Vector3, "$WorldBoundsMax - $WorldBoundsMin")}},
        {.type = "TransformationMatrixNode",
         .title = "Transformation Matrix",
         .slots = {out(0, "Out", Matrix4, "UNITY_MATRIX_$m_MatrixType")},
         .settings = {{"m_MatrixType", {"M", "I_M", "V", "I_V", "P", "I_P", "VP", "I_VP"}}},
         .adapt = chooseFormerMatrix},
        {"FogNode",
         "Fog",
         {in(2, "Position", Vector3, "IN.ObjectSpacePosition()"), out(0, "Color", Vector4, "unity_FogColor"),
          out(1, "Density", Vector1, "ShaderyFogDensity($Position)")}},

        {"SceneColorNode",
         "Scene Color",
         {in(0, "UV", Vector2, here), out(1, "Out", Vector3, "SHADERGRAPH_SAMPLE_SCENE_COLOR($UV)")},
         {},
         Stages::Fragment,
         "REQUIRE_OPAQUE_TEXTURE"},
        {"SceneDepthNode",
         "Scene Depth",
         {in(0, "UV", Vector2, here), out(1, "Out", Vector1, "$m_DepthSamplingMode($UV)")},
         {{"m_DepthSamplingMode", {"ShaderySceneDepth01", "SHADERGRAPH_SAMPLE_SCENE_DEPTH", "ShaderySceneEyeDepth"}}},
         Stages::Fragment,
         "REQUIRE_DEPTH_TEXTURE"},
        {"SceneDepthDifferenceNode",
         "Scene Depth Difference",
         {in(1, "SceneUV", Vector2, here), in(2, "PositionWS", Vector3, "IN.WorldSpacePosition()"),
          out(0, "Out", Vector1, "$m_DepthSamplingMode($SceneUV, $PositionWS)")},
         {{"m_DepthSamplingMode",
           {"ShaderyDepthDifference01", "ShaderyRawDepthDifference", "ShaderyEyeDepthDifference"}}},
         Stages::Fragment,
         "REQUIRE_DEPTH_TEXTURE"},
        {.type = "UniversalSampleBufferNode",
         .title = "URP Sample Buffer",
         .slots = {in(0, "UV", Vector2, here), out(2, "Output", Vector3, "$m_BufferType")},
         .settings = {{"m_BufferType",
                       {"ShaderySceneNormal($UV)", "ShaderyLoadScreen(_MotionVectorTexture, $UV).xy",
                        "ShaderyLoadScreen(_BlitTexture, $UV)"}}},
         .stages = Stages::Fragment,
         .caveat = "Shadery draws no motion vectors, so those are the scene's global texture _MotionVectorTexture",
         .adapt = chooseBuffer},

        {"AmbientNode",
         "Ambient",
         {out(0, "Sky", Vector3, "unity_AmbientSky.rgb"), out(1, "Equator", Vector3, "unity_AmbientEquator.rgb"),
          out(2, "Ground", Vector3, "unity_AmbientGround.rgb")}},
        // Its other inputs serve real-time lightmaps and probe volumes, which no scene here has.
        {"BakedGINode",
         "Baked GI",
         {in(0, "Normal", Vector3, "IN.WorldSpaceNormal()"), in(3, "StaticUV", Vector2, "IN.uv1.xy"),
          out(1, "Out", Vector3, "ShaderyBakedLight($Normal, $m_ApplyScaling)")},
         {{"m_ApplyScaling", {"$StaticUV", "ShaderyTiled($StaticUV, unity_LightmapST)"}, 1}}},
        {"MainLightDirectionNode", "Main Light Direction", {out(0, "Direction", Vector3, "-_MainLightPosition.xyz")}},
        {"ReflectionProbeNode",
         "Reflection Probe",
         {in(0, "ViewDir", Vector3, "IN.ObjectSpaceViewDirection()"),
          in(1, "Normal", Vector3, "IN.ObjectSpaceNormal()"), in(2, "LOD", Vector1),
          out(3, "Out", Vector3, "SHADERGRAPH_REFLECTION_PROBE($ViewDir, $Normal, $LOD)")}},
    };
}

} // namespace shadery::graph
