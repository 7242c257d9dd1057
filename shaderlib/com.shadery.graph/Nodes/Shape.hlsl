// For the shape nodes. Each gives how much of the pixel it covers; a size of 1 spans the uv square.
#ifndef SHADERY_GRAPH_SHAPE_NODES_INCLUDED
#define SHADERY_GRAPH_SHAPE_NODES_INCLUDED

float2 ShaderyCentered(float2 uv) { return 2.0 * uv - 1.0; }

// The outline is where `level` is 1, and the edge fades inside it.
float ShaderyCoverage(float level) { return saturate((1.0 - level) / fwidth(level)); }

float ShaderyEllipse(float2 uv, float2 size) { return ShaderyCoverage(length(ShaderyCentered(uv) / size)); }

// This one's edge fades outside the outline.
float ShaderyRectangle(float2 uv, float2 size) {
    float2 beyond = abs(ShaderyCentered(uv)) - size;
    float2 pixels = beyond / fwidth(beyond);
    return saturate(1.0 - max(pixels.x, pixels.y));
}

// A rectangle thinner than a pixel fades with its width.
float ShaderyFilteredRectangle(float2 uv, float2 size) {
    float2 place = ShaderyCentered(uv);
    float2 pixel = min(fwidth(place), 0.5);
    float2 covered = min(saturate((size - abs(place)) / pixel + 0.5), 2.0 * size / pixel);
    return covered.x * covered.y;
}

float ShaderyRoundedRectangle(float2 uv, float2 size, float radius) {
    float corner = max(Min3(2.0 * abs(radius), abs(size.x), abs(size.y)), 1e-5);
    float level = length(max(abs(ShaderyCentered(uv)) - (size - corner), 0.0)) / corner;
    return saturate((1.0 - level) / max(fwidth(level), 1e-5));
}

// The angle between a point and the middle of the nearest side. One side is at the bottom.
float ShaderyAngleFromSide(float2 place, float halfSide) {
    float sides = atan2(place.x, -place.y) / (2.0 * halfSide);
    return abs(sides - floor(sides + 0.5)) * 2.0 * halfSide;
}

float ShaderyPolygon(float2 uv, float2 size, float sides) {
    float halfSide = PI / sides;
    float2 place = ShaderyCentered(uv) / (size * cos(halfSide));
    return ShaderyCoverage(length(place) * cos(ShaderyAngleFromSide(place, halfSide)));
}

float ShaderyRoundedPolygon(float2 uv, float2 size, float sides, float roundness) {
    float halfSide = PI / floor(abs(sides));
    float2 place = ShaderyCentered(uv) / ((size == 0.0 ? 1e-6 : size) * cos(halfSide));
    float angle = ShaderyAngleFromSide(place, halfSide);

    // A corner is an arc that meets the side at `straight`. Its centre lies towards the corner, at `hub`.
    float curved = halfSide * clamp(roundness, 1e-6, 1.0);
    float straight = halfSide - curved;
    float shrink = tan(straight) / tan(halfSide);
    float hub = shrink / cos(halfSide);
    float sweep = halfSide * (halfSide - angle) / curved;
    float arc = length(float2(hub, 0.0) + (1.0 - shrink) * float2(cos(sweep), sin(sweep)));
    return ShaderyCoverage(length(place) * (angle > straight ? 1.0 / arc : cos(angle)));
}

// The share of the second colour, which tends to a half where squares are smaller than pixels.
float ShaderyCheckerboard(float2 uv, float2 frequency) {
    float2 place = (uv + 0.5) * frequency;
    float2 pixel = sqrt(ddx(place) * ddx(place) + ddy(place) * ddy(place));
    float2 triangles = abs(4.0 * frac(place + 0.25) - 2.0) - 1.0;
    float2 stripes = clamp(0.35 * triangles / pixel, -1.0, 1.0);
    float contrast = sqrt(saturate(1.1 - max(pixel.x, pixel.y)));
    return 0.5 + 0.5 * contrast * stripes.x * stripes.y;
}

#endif
