// Raises a level mesh by a height map that is laid over the world's x and z. The including file declares _MapSize,
// _MapOffset, _Height and _HeightMap_TexelSize.
#ifndef EFFECTS_HEIGHT_SHAPE_INCLUDED
#define EFFECTS_HEIGHT_SHAPE_INCLUDED

#include "Tessellation.hlsl"

TEXTURE2D(_HeightMap); SAMPLER(sampler_HeightMap);

// In metres.
float HeightAt(float2 world, float mip)
{
    return _Height * SAMPLE_TEXTURE2D_LOD(_HeightMap, sampler_HeightMap, world / _MapSize + _MapOffset.xy, mip).r;
}

// The heights one texel of `mip` to the west, east, south and north, and that distance.
struct Neighbours
{
    float4 heights;
    float spacing;
};

Neighbours NeighboursAt(float2 world, float mip)
{
    Neighbours around;
    around.spacing = _MapSize * _HeightMap_TexelSize.x * exp2(mip);
    float2 offset = float2(around.spacing, 0);
    around.heights = float4(HeightAt(world - offset.xy, mip), HeightAt(world + offset.xy, mip),
                            HeightAt(world - offset.yx, mip), HeightAt(world + offset.yx, mip));
    return around;
}

float3 NormalBetween(Neighbours around)
{
    float2 drop = around.heights.xz - around.heights.yw;
    return normalize(float3(drop.x, 2 * around.spacing, drop.y));
}

float3 ShapedCorner(ControlPoint corner)
{
    return corner.position + float3(0, HeightAt(corner.position.xz, 0), 0);
}

float ShapeReach(ControlPoint a, ControlPoint b, ControlPoint c)
{
    return abs(_Height);
}

ControlPoint ShapeAt(ControlPoint a, ControlPoint b, ControlPoint c, float3 weights)
{
    ControlPoint shaped;
    shaped.position = Blend(a.position, b.position, c.position, weights);
    shaped.normal = float3(0, 1, 0);
#ifdef PASS_SHADOW
    // For the shadow's bias. The other passes find a normal for each pixel.
    shaped.normal = NormalBetween(NeighboursAt(shaped.position.xz, 1));
#endif
    shaped.position = ShapedCorner(shaped);
    return shaped;
}

#endif
