// The Unlit shader's light-baking pass. Include UnlitInput.hlsl first.
#ifndef UNIVERSAL_UNLIT_META_PASS_INCLUDED
#define UNIVERSAL_UNLIT_META_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/UniversalMetaPass.hlsl"

half4 UniversalFragmentMetaUnlit(Varyings pixel) : SV_Target {
    MetaInput baked = (MetaInput)0;
    baked.Albedo = _BaseMap.Sample(sampler_BaseMap, pixel.uv).rgb * _BaseColor.rgb;
    return UniversalFragmentMeta(pixel, baked);
}

#endif
