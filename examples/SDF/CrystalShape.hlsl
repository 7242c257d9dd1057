// A six-sided crystal with a point, as a distance field. It stands along Y round the origin; lengths are metres.
#ifndef CRYSTAL_SHAPE_INCLUDED
#define CRYSTAL_SHAPE_INCLUDED

static const int kCrystalFaces = 13;
static const int kCrystalMostSteps = 24;

struct Crystal {
    // The outward normal, and the distance from the origin.
    float4 faces[kCrystalFaces];
    float radius;
    float bevel;
};

// `radius` reaches the corners. The faces stand at uneven distances, as a real crystal's do.
Crystal MakeCrystal(float radius, float halfHeight, float bevel) {
    const float sideDistances[6] = {0.86, 0.8, 0.85, 0.76, 0.86, 0.82};
    const float tipDrops[6] = {0.22, 0, 0.14, 0.03, 0.3, 0.06};
    Crystal crystal;
    [unroll] for (int side = 0; side < 6; ++side) {
        float2 outwards = float2(cos(side * PI / 3), sin(side * PI / 3));
        crystal.faces[side] = float4(outwards.x, 0, outwards.y, radius * sideDistances[side]);
        float tipDistance = 0.6 * halfHeight - radius * tipDrops[side];
        crystal.faces[side + 6] = float4(0.8 * outwards.x, 0.6, 0.8 * outwards.y, tipDistance);
    }
    crystal.faces[12] = float4(0, -1, 0, halfHeight);
    crystal.radius = radius;
    crystal.bevel = max(bevel, 0.01) * radius;
    return crystal;
}

// A maximum that is rounded where the two are within `width`. It keeps a convex field convex.
float RoundedMax(float a, float b, float width) {
    float overlap = max(width - abs(a - b), 0);
    return max(a, b) + overlap * overlap / (4 * width);
}

float CrystalDistance(Crystal crystal, float3 position) {
    float result = dot(crystal.faces[0], float4(position, -1));
    [unroll] for (int face = 1; face < kCrystalFaces; ++face)
        result = RoundedMax(result, dot(crystal.faces[face], float4(position, -1)), crystal.bevel);
    return result;
}

// Moves `position` along the ray to the surface, or returns false. The field is convex, so the line through the last
// two distances meets zero before the field does: each step can go that far, which is much further than the distance
// itself at a grazing angle. For the same reason, a distance that has stopped falling means a miss.
bool MarchCrystal(Crystal crystal, inout float3 position, float3 direction) {
    float tolerance = 1e-3 * crystal.radius;
    float gap = CrystalDistance(crystal, position);
    float slope = 1;
    [loop] for (int count = 0; count < kCrystalMostSteps && gap > tolerance && slope > 1e-3; ++count) {
        float stride = gap / slope;
        position += direction * stride;
        float next = CrystalDistance(crystal, position);
        slope = (gap - next) / stride;
        gap = next;
    }
    return gap <= tolerance;
}

float3 CrystalNormal(Crystal crystal, float3 position) {
    // The tetrahedron's error grows with the reach and the curvature, so the reach is a small part of the bevel.
    float reach = 0.01 * crystal.bevel;
    float3 gradient = 0;
    #ifdef _NORMALS_CENTRAL
    [unroll] for (int axis = 0; axis < 3; ++axis) {
        float3 offset = float3(axis == 0, axis == 1, axis == 2);
        gradient += offset * (CrystalDistance(crystal, position + reach * offset) -
                              CrystalDistance(crystal, position - reach * offset));
    }
    #else
    const float3 corners[4] = {float3(1, 1, 1), float3(1, -1, -1), float3(-1, 1, -1), float3(-1, -1, 1)};
    [unroll] for (int corner = 0; corner < 4; ++corner)
        gradient += corners[corner] * CrystalDistance(crystal, position + reach * corners[corner]);
    #endif
    return normalize(gradient / reach);
}

// 0 on a face, rising to 1 in the middle of a bevel.
float CrystalEdge(Crystal crystal, float3 normal) {
    float aligned = 0;
    [unroll] for (int face = 0; face < kCrystalFaces; ++face)
        aligned = max(aligned, dot(crystal.faces[face].xyz, normal));
    return saturate(10 * (1 - aligned));
}

// From inside: the normal of the face by which a ray leaves, and the distance to it. The bevels are left out.
float4 CrystalExit(Crystal crystal, float3 position, float3 direction) {
    float4 nearest = float4(0, 1, 0, 1e4);
    [unroll] for (int face = 0; face < kCrystalFaces; ++face) {
        float approach = dot(crystal.faces[face].xyz, direction);
        float away = -dot(crystal.faces[face], float4(position, -1)) / max(approach, 1e-5);
        if (approach > 1e-5 && away < nearest.w)
            nearest = float4(crystal.faces[face].xyz, max(away, 0));
    }
    return nearest;
}

#endif
