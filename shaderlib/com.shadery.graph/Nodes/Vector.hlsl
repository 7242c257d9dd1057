// For the channel, vector and matrix nodes.
#ifndef SHADERY_GRAPH_VECTOR_NODES_INCLUDED
#define SHADERY_GRAPH_VECTOR_NODES_INCLUDED

// Any vector or matrix at its largest size, with zeros for what it lacks.
float4 ShaderyPadded(float v) { return float4(v, 0.0, 0.0, 0.0); }
float4 ShaderyPadded(float2 v) { return float4(v, 0.0, 0.0); }
float4 ShaderyPadded(float3 v) { return float4(v, 0.0); }
float4 ShaderyPadded(float4 v) { return v; }
float4x4 ShaderyPaddedMatrix(float2x2 m) {
    return float4x4(ShaderyPadded(m[0]), ShaderyPadded(m[1]), (float4)0, (float4)0);
}
float4x4 ShaderyPaddedMatrix(float3x3 m) {
    return float4x4(ShaderyPadded(m[0]), ShaderyPadded(m[1]), ShaderyPadded(m[2]), (float4)0);
}
float4x4 ShaderyPaddedMatrix(float4x4 m) { return m; }

// A mask that names a channel past the vector's width keeps everything.
float4 ShaderyChannelMask(float4 v, int width, int bits) {
    int kept = bits >> width != 0 ? 15 : bits;
    return (kept & int4(1, 2, 4, 8)) != 0 ? v : 0.0;
}

// 1 as far as `reach`, then falling to 0 over `softness`.
float ShaderyFalloff(float away, float reach, float softness) { return 1.0 - saturate((away - reach) / softness); }

float ShaderyFresnelEffect(float3 normal, float3 toCamera, float power) {
    float facing = dot(normalize(normal), normalize(toCamera));
    return pow(saturate(1.0 - facing), power);
}

// Rodrigues' formula.
float3 ShaderyRotateAboutAxis(float3 v, float3 axis, float angle) {
    float3 unit = normalize(axis);
    float3 along = unit * dot(unit, v);
    return along + (v - along) * cos(angle) + cross(unit, v) * sin(angle);
}

// Head on, at a boundary with that relative index of refraction.
float ShaderyReflectance(float index) {
    float amplitude = (index - 1.0) / (index + 1.0);
    return amplitude * amplitude;
}

// The ray, then its intensity. Into a denser medium that is the share let through, by Schlick's approximation; out of
// one, Unity gives the share reflected.
float4 ShaderyRefract(float3 incident, float3 normal, float sourceIndex, float mediumIndex, bool reflectsTotally) {
    float ratio = max(sourceIndex, 1.0) / max(mediumIndex, 1.0);
    float cosIn = -dot(incident, normal);
    float cosOutSquared = 1.0 - ratio * ratio * (1.0 - cosIn * cosIn);
    if (cosOutSquared < 0.0 && reflectsTotally)
        return float4(reflect(incident, normal), 1.0);

    float cosOut = sqrt(max(cosOutSquared, 0.0));
    float3 ray = ratio * (incident + cosIn * normal) - cosOut * normal;
    if (ratio <= 1.0)
        return float4(ray, saturate((1.0 - ShaderyReflectance(ratio)) * (1.0 - pow(1.0 - cosIn, 5))));
    float2 near = float2(ratio * cosIn, cosIn);
    float2 far = float2(cosOut, ratio * cosOut);
    float2 polarized = (near - far) / (near + far);
    return float4(ray, cosOutSquared < 0.0 ? 0.0 : saturate(0.5 * dot(polarized, polarized)));
}

// The transposed inverse of a tangent frame, which after interpolation is not orthonormal.
float3x3 ShaderyDualFrame(float3x3 frame) {
    float3x3 cofactors = float3x3(cross(frame[1], frame[2]), cross(frame[2], frame[0]), cross(frame[0], frame[1]));
    return cofactors / determinant(frame);
}

// The Transform node's screen space is uv and the depth buffer's value.
float3 ShaderyClipToScreen(float4 position) {
    return ComputeNormalizedDeviceCoordinatesWithZ(position.xyz / position.w);
}
float3 ShaderyScreenToWorld(float3 screen) { return ComputeWorldSpacePosition(screen.xy, screen.z, UNITY_MATRIX_I_VP); }
float3 ShaderyScreenToWorldDirection(float3 screen) {
    return mul((float3x3)UNITY_MATRIX_I_VP, ComputeClipSpacePosition(screen.xy, screen.z).xyz);
}

#endif
