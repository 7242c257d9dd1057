// The Lit shader's surface at a pixel, for its forward and deferred passes.
#ifndef SHADERY_LIT_SURFACE_INCLUDED
#define SHADERY_LIT_SURFACE_INCLUDED

#ifdef _PARALLAXMAP
#define REQUIRES_TANGENT_SPACE_VIEW_DIR_INTERPOLATOR
#endif
#if defined(_NORMALMAP) || defined(_PARALLAXMAP) || defined(_DETAIL)
#define REQUIRES_WORLD_SPACE_TANGENT_INTERPOLATOR
#endif

#include "LitVaryings.hlsl"

SurfaceData ShaderyLitSurface(Varyings pixel) {
#ifdef _PARALLAXMAP
    ApplyPerPixelDisplacement(pixel.viewDirTS, pixel.uv);
#endif
    SurfaceData surface;
    InitializeStandardLitSurfaceData(pixel.uv, surface);
    return surface;
}

#endif
