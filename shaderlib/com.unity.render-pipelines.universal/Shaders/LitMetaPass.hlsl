// The Lit shader's light-baking pass. Include LitInput.hlsl first.
#ifndef UNIVERSAL_LIT_META_PASS_INCLUDED
#define UNIVERSAL_LIT_META_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/UniversalMetaPass.hlsl"

half4 UniversalFragmentMetaLit(Varyings pixel) : SV_Target {
    SurfaceData surface;
    InitializeStandardLitSurfaceData(pixel.uv, surface);
    BRDFData brdf;
    InitializeBRDFData(surface, brdf);

    // A rough metal bounces light too.
    MetaInput baked = (MetaInput)0;
    baked.Albedo = brdf.diffuse + 0.5 * brdf.roughness * brdf.specular;
    baked.Emission = surface.emission;
    return UniversalFragmentMeta(pixel, baked);
}

#endif
