// Compass stars in rings, joined by double lines, as distances in metres.
#ifndef EFFECTS_FLOOR_INLAY_INCLUDED
#define EFFECTS_FLOOR_INLAY_INCLUDED

struct Inlay
{
    half metal;
    // The polished stone that the metal is set in.
    half bed;
    // Of the star's facets, along x and z.
    float2 tilt;
};

// The share of a pixel that a line covers. Unlike a smoothstep, it thins out with distance instead of flickering.
half LineCover(float offset, float width, float pixel)
{
    return saturate((0.5 * width - offset) / pixel + 0.5) - saturate((-0.5 * width - offset) / pixel + 0.5);
}

// Four points along `axis` and across it.
void AddStar(inout Inlay inlay, float2 place, float2 axis, float reach, float pixel)
{
    float2 other = float2(-axis.y, axis.x);
    bool isAlong = abs(dot(place, axis)) > abs(dot(place, other));
    float2 sideways = isAlong ? other : axis;
    float side = dot(place, sideways);
    float along = abs(dot(place, isAlong ? axis : other));
    half cover = saturate((0.2 * (reach - along) - abs(side)) / pixel + 0.5);
    inlay.metal = max(inlay.metal, cover);
    inlay.tilt = lerp(inlay.tilt, 0.3 * clamp(side / pixel, -1, 1) * sideways, cover);
}

// From the middle of the nearest star.
float2 FromStar(float2 world, float spacing)
{
    return world - spacing * round(world / spacing);
}

bool IsOnInlay(float2 world, float spacing, float radius, float width)
{
    float2 place = FromStar(world, spacing);
    return length(place) < radius + width || any(abs(place) < 2.5 * width);
}

Inlay InlayAt(float2 world, float spacing, float radius, float width)
{
    float2 place = FromStar(world, spacing);
    float fromCentre = length(place);
    float2 outward = place / max(fromCentre, 1e-5);
    // From `world`, which does not jump between stars.
    float2 pixels = fwidth(world) + 1e-6;
    float ringPixel = abs(dot(ddx(world), outward)) + abs(dot(ddy(world), outward)) + 1e-6;

    half disc = saturate((radius + width - fromCentre) / ringPixel + 0.5);
    float2 rails = abs(place) - 1.5 * width;
    half lines = max(LineCover(rails.x, width, pixels.x), LineCover(rails.y, width, pixels.y));
    half band = max(LineCover(place.x, 5 * width, pixels.x), LineCover(place.y, 5 * width, pixels.y));
    half rings = LineCover(fromCentre - radius, width, ringPixel) +
                 LineCover(fromCentre - 0.88 * radius, 0.5 * width, ringPixel) +
                 LineCover(fromCentre - 0.5 * radius, 0.5 * width, ringPixel);

    Inlay inlay;
    inlay.metal = saturate(lines * (1 - disc) + rings);
    inlay.bed = max(disc, band);
    inlay.tilt = 0;
    float pixel = 0.5 * (pixels.x + pixels.y);
    AddStar(inlay, place, sqrt(float2(0.5, 0.5)), 0.7 * radius, pixel);
    AddStar(inlay, place, float2(1, 0), 0.98 * radius, pixel);
    return inlay;
}

#endif
