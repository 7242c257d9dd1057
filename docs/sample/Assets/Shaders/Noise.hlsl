#ifndef ISLAND_NOISE_INCLUDED
#define ISLAND_NOISE_INCLUDED

float Random(float2 cell)
{
    uint2 bits = asuint(int2(cell));
    uint mixed = bits.x * 1597334677u ^ bits.y * 3812015801u;
    return ((mixed ^ mixed >> 15) * 2246822519u >> 8) / 16777216.0;
}

// Smooth noise from 0 to 1, with one bump for each unit.
float Noise(float2 place)
{
    float2 cell = floor(place);
    float2 blend = smoothstep(0, 1, place - cell);
    float below = lerp(Random(cell), Random(cell + float2(1, 0)), blend.x);
    float above = lerp(Random(cell + float2(0, 1)), Random(cell + 1), blend.x);
    return lerp(below, above, blend.y);
}

#endif
