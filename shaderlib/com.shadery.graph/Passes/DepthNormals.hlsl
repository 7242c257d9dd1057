// A graph's normals prepass.
#include "Stages.hlsl"

half4 ShaderyGraphFragmentStage(ShaderyGraphPixel pixel) : SV_Target {
    return half4(ShaderyGraphNormal(pixel.varyings, ShaderyRunSurfaceGraph(pixel)), 0.0);
}
