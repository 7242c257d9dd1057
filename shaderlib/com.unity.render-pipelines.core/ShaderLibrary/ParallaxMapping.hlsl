// One-step parallax.
#ifndef UNIVERSAL_PARALLAX_MAPPING_INCLUDED
#define UNIVERSAL_PARALLAX_MAPPING_INCLUDED

half3 GetViewDirectionTangentSpace(half4 tangentWS, half3 normalWS, half3 viewWS) {
    half handedness = (tangentWS.w > 0.0 ? 1.0 : -1.0) * GetOddNegativeScale();
    half3x3 frame = half3x3(tangentWS.xyz, cross(normalWS, tangentWS.xyz) * handedness, normalWS);
    return mul(frame, viewWS) / length(normalWS);
}

// The 0.42 limits the shift at grazing angles.
half2 ParallaxOffset1Step(half height, half amplitude, half3 viewTS) {
    half3 view = normalize(viewTS);
    return view.xy * ((height - 0.5) * amplitude / (view.z + 0.42));
}

float2 ParallaxMappingChannel(Texture2D map, SamplerState mapSampler, half3 viewTS, half amplitude, float2 uv,
                              int channel) {
    return ParallaxOffset1Step(map.Sample(mapSampler, uv)[channel], amplitude, viewTS);
}
float2 ParallaxMapping(Texture2D map, SamplerState mapSampler, half3 viewTS, half amplitude, float2 uv) {
    return ParallaxOffset1Step(map.Sample(mapSampler, uv).g, amplitude, viewTS);
}

#endif
