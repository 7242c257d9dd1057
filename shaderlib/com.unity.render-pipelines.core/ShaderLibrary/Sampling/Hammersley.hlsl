// The Hammersley point set.
#ifndef UNITY_HAMMERSLEY_INCLUDED
#define UNITY_HAMMERSLEY_INCLUDED

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl"

uint ReverseBits32(uint bits) { return reversebits(bits); }
real VanDerCorputBase2(uint index) { return reversebits(index) / 4294967296.0; }
real2 Hammersley2dSeq(uint index, uint count) { return real2(float(index) / count, VanDerCorputBase2(index)); }
real2 Hammersley2d(uint index, uint count) { return Hammersley2dSeq(index, count); }

#endif
