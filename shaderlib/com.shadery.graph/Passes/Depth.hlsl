// A graph's shadow pass and depth prepass.
#include "Stages.hlsl"

half4 ShaderyGraphFragmentStage(ShaderyGraphPixel pixel) : SV_Target {
#ifdef _ALPHATEST_ON
    ShaderyRunSurfaceGraph(pixel);
#endif
    return pixel.varyings.positionCS.z;
}
