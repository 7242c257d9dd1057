// A texel of the 2D renderer's normals.
#ifndef NORMALS_RENDERING_PASS
#define NORMALS_RENDERING_PASS

half4 NormalsRenderingShared(half4 color, half3 normalTS, half3 tangent, half3 bitangent, half3 normal) {
    return half4(0.5 + 0.5 * mul(normalTS, half3x3(tangent, bitangent, normal)), color.a);
}

#endif
