// The Simple Lit shader's light-baking pass. Include SimpleLitInput.hlsl first.
#ifndef UNIVERSAL_SIMPLE_LIT_META_PASS_INCLUDED
#define UNIVERSAL_SIMPLE_LIT_META_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/UniversalMetaPass.hlsl"

half4 UniversalFragmentMetaSimple(Varyings pixel) : SV_Target {
    MetaInput baked = (MetaInput)0;
    baked.Albedo = _BaseMap.Sample(sampler_BaseMap, pixel.uv).rgb * _BaseColor.rgb;
    baked.Emission = SampleEmission(pixel.uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
    return UniversalFragmentMeta(pixel, baked);
}

#endif
