// Random numbers from integers: unlike those from sin or frac, they are the same on every GPU and at every distance.
#ifndef EFFECTS_RANDOM_INCLUDED
#define EFFECTS_RANDOM_INCLUDED

uint Scramble(uint bits)
{
    bits = (bits ^ (bits >> 16)) * 0x45D9F3Bu;
    bits = (bits ^ (bits >> 16)) * 0x45D9F3Bu;
    return bits ^ (bits >> 16);
}

uint RandomBits(int2 cell, uint purpose)
{
    return Scramble(asuint(cell.x) + Scramble(asuint(cell.y) + 0x9E3779B9u * (purpose + 1)));
}

// Four numbers from 0 to 1, of eight bits each.
float4 RandomFour(int2 cell, uint purpose)
{
    return ((RandomBits(cell, purpose) >> uint4(0, 8, 16, 24)) & 255u) / 255.0;
}

#endif
