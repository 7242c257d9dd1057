// Maps uniform random numbers onto shapes. The pole is +Z.
#ifndef UNITY_SAMPLING_INCLUDED
#define UNITY_SAMPLING_INCLUDED

#include "Fibonacci.hlsl"
#include "Hammersley.hlsl"

real3 SphericalToCartesian(real cosPhi, real sinPhi, real cosTheta) {
    return real3(real2(cosPhi, sinPhi) * SinFromCos(cosTheta), cosTheta);
}
real3 SphericalToCartesian(real phi, real cosTheta) { return SphericalToCartesian(cos(phi), sin(phi), cosTheta); }
real3 TransformGLtoDX(real3 v) { return v.xzy; }
real3 ConvertEquiarealToCubemap(real u, real v) { return SphericalToCartesian(TWO_PI * (1.0 - u), 1.0 - 2.0 * v).xzy; }

// For each face: the directions of its u, its v and its middle.
static const real3 CUBEMAP_FACE_BASIS_MAPPING[6][3] = {
    {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}, {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}}, {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},  {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};

real2 CubemapTexelToNVC(uint2 texel, uint size) { return 2.0 * texel / max(size - 1.0, 1.0) - 1.0; }
real3 CubemapTexelToDirection(real2 p, uint face) {
    return normalize(p.x * CUBEMAP_FACE_BASIS_MAPPING[face][0] + p.y * CUBEMAP_FACE_BASIS_MAPPING[face][1] +
                     CUBEMAP_FACE_BASIS_MAPPING[face][2]);
}

real2 SampleDiskUniform(real u, real v) { return ShaderyPolar(sqrt(u), v); }
real2 SampleDiskCubic(real u, real v) { return ShaderyPolar(u, v); }
real3 SampleConeUniform(real u, real v, real cosAngle) {
    return SphericalToCartesian(TWO_PI * v, lerp(cosAngle, 1.0, u));
}
real3 SampleSphereUniform(real u, real v) { return SphericalToCartesian(TWO_PI * v, 1.0 - 2.0 * u); }
real3 SampleHemisphereUniform(real u, real v) { return SphericalToCartesian(TWO_PI * v, 1.0 - u); }
real3 SampleHemisphereCosine(real u, real v) { return real3(SampleDiskUniform(u, v), sqrt(1.0 - u)); }
real3 SampleHemisphereCosine(real u, real v, real3 normal) { return SafeNormalize(normal + SampleSphereUniform(u, v)); }

void SampleCone(real2 u, real cosAngle, out real3 direction, out real solidAngle) {
    direction = SphericalToCartesian(TWO_PI * u.y, lerp(1.0, cosAngle, u.x));
    solidAngle = TWO_PI * (1.0 - cosAngle);
}
real3 SampleConeStrata(uint index, real inverseCount, real cosAngle) {
    return SphericalToCartesian(index * GOLDEN_ANGLE, lerp(1.0, cosAngle, index * inverseCount));
}

// A point on a light's surface, its outward normal, and the inverse of the area. The frame's rows are its axes and
// its position.
void ShaderyPlaceSample(real3 local, real3 facing, real4x4 frame, out real3 position, out real3 normal) {
    position = mul(real4(local, 1.0), frame).xyz;
    normal = mul(facing, (real3x3)frame);
}
void SampleSphere(real2 u, real4x4 frame, real radius, out real pdf, out real3 position, out real3 normal) {
    normal = SampleSphereUniform(u.x, u.y);
    position = frame[3].xyz + radius * normal;
    pdf = INV_FOUR_PI / (radius * radius);
}
void SampleHemisphere(real2 u, real4x4 frame, real radius, out real pdf, out real3 position, out real3 normal) {
    real3 unit = -SampleHemisphereUniform(u.x, u.y);
    ShaderyPlaceSample(radius * unit, unit, frame, position, normal);
    pdf = INV_TWO_PI / (radius * radius);
}
void SampleCylinder(real2 u, real4x4 frame, real radius, real width, out real pdf, out real3 position,
                    out real3 normal) {
    real3 unit = real3(0.0, ShaderyPolar(1.0, u.y));
    ShaderyPlaceSample(real3((u.x - 0.5) * width, radius * unit.yz), unit, frame, position, normal);
    pdf = INV_TWO_PI / (radius * width);
}
void SampleRectangle(real2 u, real4x4 frame, real width, real height, out real pdf, out real3 position,
                     out real3 normal) {
    ShaderyPlaceSample(real3((u - 0.5) * real2(width, height), 0.0), real3(0, 0, -1), frame, position, normal);
    pdf = 1.0 / (width * height);
}
void SampleDisk(real2 u, real4x4 frame, real radius, out real pdf, out real3 position, out real3 normal) {
    ShaderyPlaceSample(real3(radius * SampleDiskUniform(u.x, u.y), 0.0), real3(0, 0, -1), frame, position, normal);
    pdf = INV_PI / (radius * radius);
}

#endif
