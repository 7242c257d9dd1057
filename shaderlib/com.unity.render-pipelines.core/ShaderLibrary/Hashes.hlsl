// The hashes of Shader Graph's noise nodes. A name ends in its input and output widths.
#ifndef SHADERY_HASHES_INCLUDED
#define SHADERY_HASHES_INCLUDED

uint3 ShaderyHash2(uint2 key) {
    uint salted = key.y ^ 1103515245u;
    uint product = (key.x + salted) * salted;
    uint first = (product ^ (product >> 5)) * 0x27D4EB2Du;
    uint second = salted ^ (first << 3);
    return uint3(first, second, first ^ (second << 5));
}

uint3 ShaderyHash3(uint3 key) {
    uint a = key.x ^ 1103515245u;
    uint b = (key.y ^ (a + key.z)) * 134775813u;
    uint c = key.z + (a ^ b);
    uint d = b + (a ^ c);
    uint first = (a + d * c) * 0x27D4EB2Du;
    uint third = c ^ (first << 3);
    return uint3(first, d + (third << 3), third);
}

uint2 ShaderyHashCell(float2 position) { return asuint(int2(round(position))); }
uint3 ShaderyHashCell(float3 position) { return asuint(int3(round(position))); }

// The integer form, and forms that round a position to its cell and give fractions.
#define SHADERY_HASH_FORMS(name, hash, In, Out, FloatIn, FloatOut, HalfIn, HalfOut) \
    void name##_uint(In key, out Out bits) { bits = (Out)hash(key); } \
    void name##_float(FloatIn cell, out FloatOut value) { \
        value = (FloatOut)(hash(ShaderyHashCell(cell)) >> 8) / 16777215.0; \
    } \
    void name##_half(HalfIn cell, out HalfOut value) { FloatOut full; name##_float(cell, full); value = full; }

SHADERY_HASH_FORMS(Hash_Tchou_2_1, ShaderyHash2, uint2, uint, float2, float, half2, half)
SHADERY_HASH_FORMS(Hash_Tchou_2_2, ShaderyHash2, uint2, uint2, float2, float2, half2, half2)
SHADERY_HASH_FORMS(Hash_Tchou_2_3, ShaderyHash2, uint2, uint3, float2, float3, half2, half3)
SHADERY_HASH_FORMS(Hash_Tchou_3_1, ShaderyHash3, uint3, uint, float3, float, half3, half)
SHADERY_HASH_FORMS(Hash_Tchou_3_3, ShaderyHash3, uint3, uint3, float3, float3, half3, half3)

// These depend on the device's sine, so their values differ between GPUs.
float ShaderySineHash(float2 p, float2 frequency) { return frac(43758.5453 * sin(dot(p, frequency))); }
float2 ShaderySineHash2(float2 p) { return frac(sin(mul(p, float2x2(15.27, 47.63, 99.41, 89.98)))); }

// The permutation polynomial of Gustavson and McEwan's noise, giving [-1, 1).
float ShaderyPermute(float x) { return (34.0 * x + 1.0) * x % 289.0; }
float ShaderyModHash(float2 p) {
    float2 cell = p % 289.0;
    return 2.0 * frac(ShaderyPermute(ShaderyPermute(cell.x) + cell.y) / 41.0) - 1.0;
}

#define SHADERY_LEGACY_HASH(name, FloatOut, HalfOut, formula) \
    void name##_float(float2 p, out FloatOut value) { value = formula; } \
    void name##_half(half2 p, out HalfOut value) { value = formula; }
SHADERY_LEGACY_HASH(Hash_LegacySine_2_1, float, half, ShaderySineHash(p, float2(12.9898, 78.233)))
SHADERY_LEGACY_HASH(Hash_BetterSine_2_1, float, half, ShaderySineHash(p, float2(12.9898, 78.233) / 1000.0))
SHADERY_LEGACY_HASH(Hash_LegacySine_2_2, float2, half2, ShaderySineHash2(p))
SHADERY_LEGACY_HASH(Hash_LegacyMod_2_1, float, half, ShaderyModHash(p))

#endif
