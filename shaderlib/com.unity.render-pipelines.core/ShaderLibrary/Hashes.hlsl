// The hashes of Shader Graph's noise nodes. A name ends in its input and output widths.
#ifndef SHADERY_HASHES_INCLUDED
#define SHADERY_HASHES_INCLUDED

#include "Shadery/HashFormulas.hlsl"

// The integer form, and forms that round a position to its cell and give fractions.
#define SHADERY_HASH_FORMS(name, hash, In, Out, FloatIn, FloatOut, HalfIn, HalfOut) \
    void name##_uint(In key, out Out bits) { bits = (Out)hash(key); } \
    void name##_float(FloatIn cell, out FloatOut value) { \
        value = (FloatOut)ShaderyHashFraction(hash(ShaderyHashCell(cell))); \
    } \
    void name##_half(HalfIn cell, out HalfOut value) { FloatOut full; name##_float(cell, full); value = full; }

SHADERY_HASH_FORMS(Hash_Tchou_2_1, ShaderyHash2, uint2, uint, float2, float, half2, half)
SHADERY_HASH_FORMS(Hash_Tchou_2_2, ShaderyHash2, uint2, uint2, float2, float2, half2, half2)
SHADERY_HASH_FORMS(Hash_Tchou_2_3, ShaderyHash2, uint2, uint3, float2, float3, half2, half3)
SHADERY_HASH_FORMS(Hash_Tchou_3_1, ShaderyHash3, uint3, uint, float3, float, half3, half)
SHADERY_HASH_FORMS(Hash_Tchou_3_3, ShaderyHash3, uint3, uint3, float3, float3, half3, half3)

#define SHADERY_LEGACY_HASH(name, FloatOut, HalfOut, formula) \
    void name##_float(float2 p, out FloatOut value) { value = formula; } \
    void name##_half(half2 p, out HalfOut value) { value = formula; }
SHADERY_LEGACY_HASH(Hash_LegacySine_2_1, float, half, ShaderySineHash(p, float2(12.9898, 78.233)))
SHADERY_LEGACY_HASH(Hash_BetterSine_2_1, float, half, ShaderySineHash(p, float2(12.9898, 78.233) / 1000.0))
SHADERY_LEGACY_HASH(Hash_LegacySine_2_2, float2, half2, ShaderySineHash2(p))
SHADERY_LEGACY_HASH(Hash_LegacyMod_2_1, float, half, ShaderyModHash(p))

#endif
