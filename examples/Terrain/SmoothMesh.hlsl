#ifndef EFFECTS_SMOOTH_MESH_INCLUDED
#define EFFECTS_SMOOTH_MESH_INCLUDED

#include "../Common/Passes.hlsl"

CBUFFER_START(UnityPerMaterial)
    half4 _BaseColor;
    half _Metallic;
    half _Smoothness;
    float _Roundness;
    float _MaxFactor;
    float _EdgePixels;
    float _NearDistance;
    float _FarDistance;
CBUFFER_END

#include "CurvedShape.hlsl"

Surface PaintedSurface(Varyings input)
{
    Surface surface = MattSurface(input.positionWS, input.normalWS, _BaseColor.rgb);
    surface.metallic = _Metallic;
    surface.smoothness = _Smoothness;
    return surface;
}

half4 Fragment(Varyings input) : SV_Target
{
    return PASS_OUTPUT(PaintedSurface(input), input.positionCS);
}

#endif
