// For the nodes that make or blend normals.
#ifndef SHADERY_GRAPH_NORMAL_NODES_INCLUDED
#define SHADERY_GRAPH_NORMAL_NODES_INCLUDED

// Both are from Barré-Brisebois and Hill, "Blending in Detail".
float3 ShaderyWhiteoutNormal(float3 base, float3 detail) {
    return SafeNormalize(float3(base.xy + detail.xy, base.z * detail.z));
}
float3 ShaderyReorientedNormal(float3 base, float3 detail) {
    float3 halfway = float3(base.xy, base.z + 1.0);
    float3 mirrored = float3(detail.xy, -detail.z);
    return mirrored - halfway * (dot(halfway, mirrored) / halfway.z);
}

// Mikkelsen, "Bump Mapping Unparametrized Surfaces on the GPU".
float3 ShaderyNormalFromHeight(float height, float strength, float3 position, float3 normal) {
    float3 across = ddx(position);
    float3 down = ddy(position);
    float area = dot(normal, cross(across, down));
    float3 slope = cross(normal, ddy(height) * across - ddx(height) * down) / max(abs(area), 1.192093e-15);
    return SafeNormalize(normal - slope * (area < 0.0 ? -strength : strength));
}

float3 ShaderyNormalFromTexture(Texture2D map, SamplerState state, float2 uv, float offset, float strength) {
    float2 reach = float2(0.1 * offset * offset * offset, 0.0);
    float2 beside =
        float2(SAMPLE_TEXTURE2D(map, state, uv + reach.xy).r, SAMPLE_TEXTURE2D(map, state, uv + reach.yx).r);
    return normalize(float3((SAMPLE_TEXTURE2D(map, state, uv).r - beside) * strength, 1.0));
}

#endif
