// An exported sprite graph's normals, for 2D lights.
#ifndef SHADERY_SPRITE_NORMAL_PASS_INCLUDED
#define SHADERY_SPRITE_NORMAL_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/Shaders/2D/Include/NormalsRenderingShared.hlsl"
#include "Shadery/SpriteStages.hlsl"

half4 frag(PackedVaryings interpolated) : SV_Target {
    Varyings pixel = UnpackVaryings(interpolated);
    UNITY_SETUP_INSTANCE_ID(pixel);
    SurfaceDescription outputs = BuildSurfaceDescription(pixel);
    half3x3 frame = CreateTangentToWorld(pixel.normalWS, pixel.tangentWS.xyz, FastSign(pixel.tangentWS.w));
    return NormalsRenderingShared(half4(1, 1, 1, ShaderySpriteColor(pixel, outputs).a), outputs.NormalTS, frame[0],
                                  frame[1], frame[2]);
}

#endif
