// The vertex stage of a shader that Shader Graph exported. Its structs and graph functions come first.
#ifndef SHADERY_GRAPH_VARYINGS_INCLUDED
#define SHADERY_GRAPH_VARYINGS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
#include "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/Stages.hlsl"

#if SHADERPASS == SHADERPASS_SHADOWCASTER
float3 _LightDirection;
float3 _LightPosition;
#endif

#ifdef FEATURES_GRAPH_VERTEX
VertexDescription BuildVertexDescription(Attributes vertex) {
    return VertexDescriptionFunction(BuildVertexDescriptionInputs(vertex));
}
#endif

SurfaceDescription BuildSurfaceDescription(Varyings pixel) {
    return SurfaceDescriptionFunction(BuildSurfaceDescriptionInputs(pixel));
}

// Lets the graph move the vertex and fill its own interpolators.
void ShaderyRunVertexGraph(inout Attributes vertex, inout Varyings result) {
#ifdef FEATURES_GRAPH_VERTEX
    VertexDescription moved = BuildVertexDescription(vertex);
    vertex.positionOS = moved.Position;
#ifdef VARYINGS_NEED_NORMAL_WS
    vertex.normalOS = moved.Normal;
#endif
#ifdef VARYINGS_NEED_TANGENT_WS
    vertex.tangentOS.xyz = moved.Tangent;
#endif
#ifdef CUSTOMINTERPOLATOR_VARYPASSTHROUGH_FUNC
    CustomInterpolatorPassThroughFunc(result, moved);
#endif
#endif
}

void ShaderyCopyStreams(Attributes vertex, inout Varyings result) {
#ifdef VARYINGS_NEED_TEXCOORD0
    result.texCoord0 = vertex.uv0;
#endif
#ifdef VARYINGS_NEED_TEXCOORD1
    result.texCoord1 = vertex.uv1;
#endif
#ifdef VARYINGS_NEED_TEXCOORD2
    result.texCoord2 = vertex.uv2;
#endif
#ifdef VARYINGS_NEED_TEXCOORD3
    result.texCoord3 = vertex.uv3;
#endif
#ifdef VARYINGS_NEED_COLOR
    result.color = vertex.color;
#endif
}

float4 ShaderyGraphClipPosition(Attributes vertex, float3 world, float3 normal) {
#if SHADERPASS == SHADERPASS_SHADOWCASTER
    return ShaderyCasterPosition(world, normal, _LightDirection, _LightPosition);
#elif SHADERPASS == SHADERPASS_META
    return UnityMetaVertexPosition(vertex.positionOS, vertex.uv1.xy, vertex.uv2.xy);
#else
    return TransformWorldToHClip(world);
#endif
}

Varyings BuildVaryings(Attributes vertex) {
    SHADERY_BEGIN_VERTEX(vertex, result);
    ShaderyRunVertexGraph(vertex, result);
    ShaderyCopyStreams(vertex, result);

    VertexPositionInputs positions = GetVertexPositionInputs(vertex.positionOS);
#ifdef ATTRIBUTES_NEED_NORMAL
    float3 normal = TransformObjectToWorldNormal(vertex.normalOS);
#else
    float3 normal = 0.0;
#endif
    result.positionCS = ShaderyGraphClipPosition(vertex, positions.positionWS, normal);
#ifdef VARYINGS_NEED_POSITION_WS
    result.positionWS = positions.positionWS;
#endif
#ifdef VARYINGS_NEED_NORMAL_WS
    result.normalWS = normal;
#endif
#ifdef VARYINGS_NEED_TANGENT_WS
    result.tangentWS = float4(TransformObjectToWorldDir(vertex.tangentOS.xyz), vertex.tangentOS.w);
#endif
#ifdef VARYINGS_NEED_VIEWDIRECTION_WS
    result.viewDirectionWS = GetWorldSpaceViewDir(positions.positionWS);
#endif
#ifdef VARYINGS_NEED_SCREENPOSITION
    result.screenPosition = positions.positionNDC;
#endif
#if SHADERPASS == SHADERPASS_FORWARD || SHADERPASS == SHADERPASS_GBUFFER
    OUTPUT_LIGHTMAP_UV(vertex.uv1, unity_LightmapST, result.staticLightmapUV);
    OUTPUT_SH(normal, result.sh);
#ifdef DYNAMICLIGHTMAP_ON
    result.dynamicLightmapUV = vertex.uv2.xy * unity_DynamicLightmapST.xy + unity_DynamicLightmapST.zw;
#endif
#endif
#ifdef VARYINGS_NEED_FOG_AND_VERTEX_LIGHT
    result.fogFactorAndVertexLight.yzw = VertexLighting(positions.positionWS, normal);
#endif
#if defined(VARYINGS_NEED_SHADOW_COORD) && defined(REQUIRES_VERTEX_SHADOW_COORD_INTERPOLATOR)
    result.shadowCoord = GetShadowCoord(positions);
#endif
    return result;
}

#endif
