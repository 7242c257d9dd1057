// Morton order.
#ifndef UNITY_SPACE_FILLING_CURVES_INCLUDED
#define UNITY_SPACE_FILLING_CURVES_INCLUDED

uint ShaderySpread(uint bits, uint shift, uint mask) { return (bits | (bits << shift)) & mask; }
uint ShaderyGather(uint bits, uint shift, uint mask) { return (bits | (bits >> shift)) & mask; }

// One or two zero bits after each bit.
uint Part1By1(uint bits) {
    uint nibbles = ShaderySpread(ShaderySpread(bits & 0xFFFFu, 8, 0x00FF00FFu), 4, 0x0F0F0F0Fu);
    return ShaderySpread(ShaderySpread(nibbles, 2, 0x33333333u), 1, 0x55555555u);
}
uint Part1By2(uint bits) {
    uint nibbles = ShaderySpread(ShaderySpread(bits & 0x3FFu, 16, 0xFF0000FFu), 8, 0x0300F00Fu);
    return ShaderySpread(ShaderySpread(nibbles, 4, 0x030C30C3u), 2, 0x09249249u);
}

uint Compact1By1(uint bits) {
    uint nibbles = ShaderyGather(ShaderyGather(bits & 0x55555555u, 1, 0x33333333u), 2, 0x0F0F0F0Fu);
    return ShaderyGather(ShaderyGather(nibbles, 4, 0x00FF00FFu), 8, 0xFFFFu);
}
uint Compact1By2(uint bits) {
    uint nibbles = ShaderyGather(ShaderyGather(bits & 0x09249249u, 2, 0x030C30C3u), 4, 0x0300F00Fu);
    return ShaderyGather(ShaderyGather(nibbles, 8, 0xFF0000FFu), 16, 0x3FFu);
}

uint EncodeMorton2D(uint2 cell) { return Part1By1(cell.x) | Part1By1(cell.y) << 1; }
uint EncodeMorton3D(uint3 cell) { return Part1By2(cell.x) | Part1By2(cell.y) << 1 | Part1By2(cell.z) << 2; }
uint2 DecodeMorton2D(uint code) { return uint2(Compact1By1(code), Compact1By1(code >> 1)); }
uint3 DecodeMorton3D(uint code) { return uint3(Compact1By2(code), Compact1By2(code >> 1), Compact1By2(code >> 2)); }
uint InterleaveQuad(uint2 corner) { return corner.x + corner.y * 2u; }
uint2 DeinterleaveQuad(uint code) { return uint2(code, code >> 1) & 1u; }

#endif
