// The code that Shader Graph would generate for a graph that moves vertices and shows their UVs.
#define FEATURES_GRAPH_VERTEX
#define ATTRIBUTES_NEED_NORMAL
#define VARYINGS_NEED_POSITION_WS
#define VARYINGS_NEED_NORMAL_WS
#define VARYINGS_NEED_TANGENT_WS
#define VARYINGS_NEED_TEXCOORD0
#define VARYINGS_NEED_FOG_AND_VERTEX_LIGHT

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/MetaInput.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/ShaderGraphFunctions.hlsl"
#include "Packages/com.unity.render-pipelines.universal/Editor/ShaderGraph/Includes/ShaderPass.hlsl"

float4 _SelectionID;

struct Attributes {
    float3 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float4 uv0 : TEXCOORD0;
    float4 uv1 : TEXCOORD1;
    float4 uv2 : TEXCOORD2;
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    float3 positionWS : INTERP0;
    float3 normalWS : INTERP1;
    float4 tangentWS : INTERP2;
    float4 texCoord0 : INTERP3;
    float3 sh : INTERP4;
    float4 fogFactorAndVertexLight : INTERP5;
};

#define PackedVaryings Varyings
Varyings PackVaryings(Varyings values) { return values; }
Varyings UnpackVaryings(Varyings values) { return values; }

struct VertexDescription {
    float3 Position, Normal, Tangent;
};

Attributes BuildVertexDescriptionInputs(Attributes vertex) { return vertex; }
VertexDescription VertexDescriptionFunction(Attributes vertex) {
    VertexDescription moved = {vertex.positionOS + vertex.normalOS, vertex.normalOS, vertex.tangentOS.xyz};
    return moved;
}

struct SurfaceDescription {
    float3 BaseColor, NormalTS, Emission, Specular;
    float Metallic, Smoothness, Occlusion, CoatMask, CoatSmoothness, Alpha, AlphaClipThreshold;
};

Varyings BuildSurfaceDescriptionInputs(Varyings pixel) { return pixel; }
SurfaceDescription SurfaceDescriptionFunction(Varyings pixel) {
    SurfaceDescription surface = (SurfaceDescription)0.5;
    surface.BaseColor = pixel.texCoord0.xyz;
    return surface;
}

#include "Packages/com.unity.render-pipelines.universal/Editor/ShaderGraph/Includes/Varyings.hlsl"
