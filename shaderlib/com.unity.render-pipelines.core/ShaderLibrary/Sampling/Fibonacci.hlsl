// Fibonacci lattices and the golden-ratio sequence.
#ifndef UNITY_FIBONACCI_INCLUDED
#define UNITY_FIBONACCI_INCLUDED

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl"

#define GOLDEN_RATIO 1.618033988749895
#define GOLDEN_ANGLE 2.399963229728653

real2 Fibonacci2dSeq(real count, real previous, uint index) {
    return real2((index + 0.5) / count, frac(index * (previous / count)));
}
real2 Golden2dSeq(uint index, real count) { return real2((index + 0.5) / count, frac(index / GOLDEN_RATIO)); }

// `count` should be a Fibonacci number.
real2 Fibonacci2d(uint index, uint count) { return Fibonacci2dSeq(count, round(count / GOLDEN_RATIO), index); }

real2 ShaderyPolar(real radius, real turns) { return radius * real2(cos(TWO_PI * turns), sin(TWO_PI * turns)); }
real2 SampleDiskGolden(uint index, uint count) {
    real2 u = Golden2dSeq(index, count);
    return real2(sqrt(u.x), TWO_PI * u.y);
}

// These return (radius or cosine of the polar angle, azimuth).
real2 SampleDiskFibonacci(uint index, uint count) {
    real2 u = Fibonacci2d(index, count);
    return real2(sqrt(u.x), TWO_PI * u.y);
}
real2 SampleHemisphereFibonacci(uint index, uint count) {
    return real2(1, 0) + Fibonacci2d(index, count) * real2(-1.0, TWO_PI);
}
real2 SampleSphereFibonacci(uint index, uint count) {
    return real2(1, 0) + Fibonacci2d(index, count) * real2(-2.0, TWO_PI);
}

#endif
