// The formulas behind Hashes.hlsl, which the graph nodes use too.
#ifndef SHADERY_HASH_FORMULAS_INCLUDED
#define SHADERY_HASH_FORMULAS_INCLUDED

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
float3 ShaderyHashFraction(uint3 bits) { return (bits >> 8) / 16777215.0; }

// These depend on the device's sine, so their values differ between GPUs.
float ShaderySineHash(float2 p, float2 frequency) { return frac(43758.5453 * sin(dot(p, frequency))); }
float2 ShaderySineHash2(float2 p) { return frac(sin(mul(p, float2x2(15.27, 47.63, 99.41, 89.98)))); }

// The permutation polynomial of Gustavson and McEwan's noise, giving [-1, 1).
float ShaderyPermute(float x) { return (34.0 * x + 1.0) * x % 289.0; }
float ShaderyModHash(float2 p) {
    float2 cell = p % 289.0;
    return 2.0 * frac(ShaderyPermute(ShaderyPermute(cell.x) + cell.y) / 41.0) - 1.0;
}

#endif
