// Signed distances to shapes at the origin; negative inside.
#ifndef UNITY_SDF2D_INCLUDED
#define UNITY_SDF2D_INCLUDED

float CircleSDF(float2 position, float radius) { return length(position) - radius; }

float RectangleSDF(float2 position, float2 halfSize) {
    float2 beyond = abs(position) - halfSize;
    return min(max(beyond.x, beyond.y), 0.0) + length(max(beyond, 0.0));
}

// A first-order estimate.
float EllipseSDF(float2 position, float2 radii) {
    float level = length(position / radii);
    return level * (level - 1.0) / length(position / (radii * radii));
}

#endif
