// The stages up to the domain stage. The including file declares the material's _MaxFactor, _EdgePixels, _NearDistance
// and _FarDistance, and defines the three functions below.
#ifndef EFFECTS_TESSELLATION_INCLUDED
#define EFFECTS_TESSELLATION_INCLUDED

#include "../Common/Passes.hlsl"

// In world space.
struct ControlPoint
{
    float3 position : INTERNALTESSPOS;
    float3 normal : NORMAL;
};

struct Factors
{
    float edges[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
};

struct Varyings
{
    float4 positionCS : SV_POSITION;
    float3 positionWS : TEXCOORD0;
    float3 normalWS : TEXCOORD1;
};

// The final surface at barycentric `weights` in a patch.
ControlPoint ShapeAt(ControlPoint a, ControlPoint b, ControlPoint c, float3 weights);
// Where a corner ends up.
float3 ShapedCorner(ControlPoint corner);
// How far the final surface can be from the flat patch.
float ShapeReach(ControlPoint a, ControlPoint b, ControlPoint c);

ControlPoint Vertex(float3 positionOS : POSITION, float3 normalOS : NORMAL)
{
    ControlPoint corner;
    corner.position = TransformObjectToWorld(positionOS);
    corner.normal = TransformObjectToWorldNormal(normalOS);
    return corner;
}

// From the edge's two ends alone, in either order, so the patches on both sides cut it alike. It uses the camera's
// values and not the pass's matrices, which in a shadow pass are the light's.
float EdgeFactor(float3 from, float3 to)
{
    float range = distance(0.5 * (from + to), _WorldSpaceCameraPos);
#ifdef _FACTORS_DISTANCE
    float factor = lerp(_MaxFactor, 1, saturate((range - _NearDistance) / max(_FarDistance - _NearDistance, 0.01)));
#else
    // As if the edge faced the camera: seen end on, it may still be on the outline.
    float pixelsPerMetre = 0.5 * _ScreenParams.y * abs(unity_CameraProjection._m11);
    pixelsPerMetre /= unity_OrthoParams.w > 0.5 ? 1 : max(range, 0.001);
    float factor = distance(from, to) * pixelsPerMetre / max(_EdgePixels, 1);
#endif
    // A factor of 0 would remove the patch.
    return clamp(factor, 1, max(_MaxFactor, 1));
}

// Whether all three corners lie more than `reach` beyond a plane.
bool IsBeyond(float4 plane, float3 a, float3 b, float3 c, float reach)
{
    return Max3(dot(plane.xyz, a), dot(plane.xyz, b), dot(plane.xyz, c)) + plane.w < -reach * length(plane.xyz);
}

// Of the view of this pass, so what is behind the camera still casts shadows.
bool IsOutOfView(float3 a, float3 b, float3 c, float reach)
{
    float4x4 toClip = GetWorldToHClipMatrix();
    return IsBeyond(toClip[3] + toClip[0], a, b, c, reach) || IsBeyond(toClip[3] - toClip[0], a, b, c, reach) ||
           IsBeyond(toClip[3] + toClip[1], a, b, c, reach) || IsBeyond(toClip[3] - toClip[1], a, b, c, reach);
}

Factors PatchFactors(InputPatch<ControlPoint, 3> patch)
{
    float reach = ShapeReach(patch[0], patch[1], patch[2]);
    float kept = IsOutOfView(patch[0].position, patch[1].position, patch[2].position, reach) ? 0 : 1;
    float3 a = ShapedCorner(patch[0]), b = ShapedCorner(patch[1]), c = ShapedCorner(patch[2]);
    float3 edges = kept * float3(EdgeFactor(b, c), EdgeFactor(c, a), EdgeFactor(a, b));

    Factors factors;
    factors.edges[0] = edges.x;
    factors.edges[1] = edges.y;
    factors.edges[2] = edges.z;
    factors.inside = (edges.x + edges.y + edges.z) / 3;
    return factors;
}

[domain("tri")]
[partitioning("fractional_odd")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(3)]
[patchconstantfunc("PatchFactors")]
ControlPoint Hull(InputPatch<ControlPoint, 3> patch, uint index : SV_OutputControlPointID)
{
    return patch[index];
}

[domain("tri")]
Varyings Domain(Factors factors, OutputPatch<ControlPoint, 3> patch, float3 weights : SV_DomainLocation)
{
    ControlPoint shaped = ShapeAt(patch[0], patch[1], patch[2], weights);
    Varyings output;
    output.positionWS = shaped.position;
    output.normalWS = shaped.normal;
    output.positionCS = PassClipPosition(shaped.position, shaped.normal);
    return output;
}

// Precise, since a fused multiply-add would round a shared edge differently in its two patches.
float3 Blend(float3 a, float3 b, float3 c, float3 weights)
{
    precise float3 sum = a * weights.x + b * weights.y + c * weights.z;
    return sum;
}

#endif
