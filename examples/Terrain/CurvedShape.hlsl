// Bends each triangle into a cubic patch that meets its corners' normals (curved PN triangles, Vlachos et al. 2001).
// The including file declares _Roundness.
#ifndef EFFECTS_CURVED_SHAPE_INCLUDED
#define EFFECTS_CURVED_SHAPE_INCLUDED

#include "Tessellation.hlsl"

// How far the points a third of the way from each end of an edge must move to lie in that end's tangent plane, times
// three, weighted as the cubic weights them. Swapping the ends gives the same result.
float3 EdgeBulge(ControlPoint a, ControlPoint b, float weightA, float weightB, float weightOpposite)
{
    float3 edge = b.position - a.position;
    precise float3 fromA = -dot(edge, a.normal) * a.normal * (weightA + 0.5 * weightOpposite);
    precise float3 fromB = dot(edge, b.normal) * b.normal * (weightB + 0.5 * weightOpposite);
    precise float3 bulge = (fromA + fromB) * (weightA * weightB);
    return bulge;
}

float3 ShapedCorner(ControlPoint corner)
{
    return corner.position;
}

float ShapeReach(ControlPoint a, ControlPoint b, ControlPoint c)
{
    return 0.5 * Max3(distance(a.position, b.position), distance(b.position, c.position),
                      distance(c.position, a.position));
}

ControlPoint ShapeAt(ControlPoint a, ControlPoint b, ControlPoint c, float3 weights)
{
    float3 bulge = EdgeBulge(a, b, weights.x, weights.y, weights.z) + EdgeBulge(b, c, weights.y, weights.z, weights.x) +
                   EdgeBulge(c, a, weights.z, weights.x, weights.y);
    ControlPoint shaped;
    shaped.position = Blend(a.position, b.position, c.position, weights) + _Roundness * bulge;
    shaped.normal = normalize(Blend(a.normal, b.normal, c.normal, weights));
    return shaped;
}

#endif
