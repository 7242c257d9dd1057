#ifndef EFFECTS_RELIEF_INCLUDED
#define EFFECTS_RELIEF_INCLUDED

// Tilts a normal by the slope of a height in metres, found from the neighbouring pixels.
float3 WithRelief(float3 normal, float3 position, float height)
{
    float3 acrossX = cross(ddy(position), normal), acrossY = cross(normal, ddx(position));
    float area = dot(ddx(position), acrossX);
    float3 slope = sign(area) * (ddx(height) * acrossX + ddy(height) * acrossY);
    return normalize(normal - slope / max(abs(area), 1e-12));
}

#endif
