// The built-in pipeline's light-baking pass.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

#include "UnityCG.cginc"

bool4 unity_MetaVertexControl;   // x: draw in lightmap space; y: in dynamic lightmap space
bool4 unity_MetaFragmentControl; // x: output albedo; y: emission
float unity_OneOverOutputBoost;
float unity_MaxOutputValue;
float unity_UseLinearSpace;

struct UnityMetaInput {
    half3 Albedo;
    half3 Emission;
    half3 SpecularColor;
#ifdef EDITOR_VISUALIZATION
    float2 VizUV;
    float4 LightCoord;
#endif
};

#ifdef EDITOR_VISUALIZATION
#define EDITORVIZ_TEXTURE 2
#define EDITORVIZ_SHOWLIGHTMASK 3

int unity_VisualizationMode;
int unity_EditorViz_UVIndex;
half4 unity_EditorViz_Texture_ST;
float4x4 unity_EditorViz_WorldToLight;

float2 UnityMetaVizUV(int channel, float2 uv0, float2 uv1, float2 uv2, float4 tiling) {
    return (channel == 0 ? uv0 : channel == 1 ? uv1 : uv2) * tiling.xy + tiling.zw;
}
#endif

float4 UnityMetaVertexPosition(float4 vertex, float2 uv1, float2 uv2, float4 staticTiling, float4 dynamicTiling) {
    float2 uv = unity_MetaVertexControl.y ? uv2 * dynamicTiling.xy + dynamicTiling.zw
                                          : uv1 * staticTiling.xy + staticTiling.zw;
    return UnityWorldToClipPos(any(unity_MetaVertexControl.xy) ? float3(uv, 0.0) : vertex.xyz);
}

half4 UnityMetaFragment(UnityMetaInput surface) {
    if (unity_MetaFragmentControl.y) {
        return half4(unity_UseLinearSpace != 0.0 ? surface.Emission : GammaToLinearSpace(surface.Emission), 1.0);
    }
    if (!unity_MetaFragmentControl.x) return 0.0;
    return half4(min(pow(abs(surface.Albedo), saturate(unity_OneOverOutputBoost)), unity_MaxOutputValue), 1.0);
}

#endif
