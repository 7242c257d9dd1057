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

real2 CubemapTexelToNVC(uint2 texel, uint size) { return (2.0 * texel + 1.0) / size - 1.0; }
real3 CubemapTexelToDirection(real2 p, uint face) {
    real side = (face & 1u) == 0u ? 1.0 : -1.0;
    return normalize(face < 2u ? real3(side, -p.y, -side * p.x)
                   : face < 4u ? real3(p.x, side, side * p.y)
                               : real3(side * p.x, -p.y, side));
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

#endif
