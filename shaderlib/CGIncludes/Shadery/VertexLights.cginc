// UnityCG's ambient probe and vertex lights.
#ifndef SHADERY_CG_VERTEX_LIGHTS_INCLUDED
#define SHADERY_CG_VERTEX_LIGHTS_INCLUDED

#if defined(LIGHTPROBE_SH) && !defined(UNITY_PASS_FORWARDADD) && !defined(UNITY_PASS_SHADOWCASTER)
#define UNITY_SHOULD_SAMPLE_SH 1
#else
#define UNITY_SHOULD_SAMPLE_SH 0
#endif

// The normal's w must be 1.
half3 SHEvalLinearL0L1(half4 n) { return mul(half3x4(unity_SHAr, unity_SHAg, unity_SHAb), n); }
half3 SHEvalLinearL2(half4 n) {
    return mul(half3x4(unity_SHBr, unity_SHBg, unity_SHBb), n.xyzz * n.yzzx) + unity_SHC.rgb * (n.x * n.x - n.y * n.y);
}

half3 ShaderyToActiveSpace(half3 color) { return IsGammaSpace() ? LinearToGammaSpace(color) : color; }
half3 ShadeSH9(half4 n) { return ShaderyToActiveSpace(SHEvalLinearL0L1(n) + SHEvalLinearL2(n)); }
half3 ShadeSH12Order(half4 n) { return ShaderyToActiveSpace(SHEvalLinearL0L1(n)); }
half3 ShadeSH3Order(half4 n) { return ShaderyToActiveSpace(SHEvalLinearL2(n)); }

// Each of the first three arguments holds one coordinate of the four lights.
float3 Shade4PointLights(float4 xs, float4 ys, float4 zs, float3 color0, float3 color1, float3 color2, float3 color3,
                         float4 falloffs, float3 position, float3 normal) {
    float3x4 offsets = float3x4(xs - position.x, ys - position.y, zs - position.z);
    float4 squared = max(mul(float3(1, 1, 1), offsets * offsets), 1e-6);
    float4 strengths = max(mul(normal, offsets), 0.0) * rsqrt(squared) / (1.0 + squared * falloffs);
    return mul(strengths, float4x3(color0, color1, color2, color3));
}

// The lights of a "Vertex" pass are in view space.
float3 ShadeVertexLightsFull(float4 vertex, float3 normal, int count, bool spots) {
    float3 position = UnityObjectToViewPos(vertex);
    float3 facing = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, normal));
    float3 sum = UNITY_LIGHTMODEL_AMBIENT.rgb;
    for (int light = 0; light < count; ++light) {
        float3 offset = unity_LightPosition[light].xyz - position * unity_LightPosition[light].w;
        float squared = max(dot(offset, offset), 1e-6);
        float3 toLight = offset * rsqrt(squared);
        half4 falloff = unity_LightAtten[light];
        float cone = saturate((max(dot(toLight, unity_SpotDirection[light].xyz), 0.0) - falloff.x) * falloff.y);
        sum += unity_LightColor[light].rgb * max(dot(facing, toLight), 0.0) * (spots ? cone : 1.0) /
               (1.0 + squared * falloff.z);
    }
    return sum;
}
float3 ShadeVertexLights(float4 vertex, float3 normal) { return ShadeVertexLightsFull(vertex, normal, 4, false); }

struct v2f_vertex_lit {
    float2 uv : TEXCOORD0;
    half4 diff : COLOR0;
    half4 spec : COLOR1;
};

half4 VertexLight(v2f_vertex_lit pixel, sampler2D map) {
    half4 texel = tex2D(map, pixel.uv);
    return texel * pixel.diff + half4(pixel.spec.rgb * texel.a, 0.0);
}

#endif
