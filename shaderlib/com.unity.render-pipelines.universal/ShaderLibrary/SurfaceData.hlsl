// A material at one point.
#ifndef UNIVERSAL_SURFACE_DATA_INCLUDED
#define UNIVERSAL_SURFACE_DATA_INCLUDED

struct SurfaceData {
    half3 albedo;
    half3 specular;
    half metallic;
    half smoothness;
    half3 normalTS;
    half3 emission;
    half occlusion;
    half alpha;
    half clearCoatMask;
    half clearCoatSmoothness;
};

// Not shiny, not glowing, not occluded.
SurfaceData ShaderyPlainSurface(half3 albedo, half alpha) {
    SurfaceData surface = (SurfaceData)0;
    surface.albedo = albedo;
    surface.alpha = alpha;
    surface.normalTS = half3(0, 0, 1);
    surface.occlusion = 1.0;
    return surface;
}

#endif
