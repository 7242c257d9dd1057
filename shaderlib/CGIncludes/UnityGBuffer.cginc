// The built-in pipeline's deferred targets.
#ifndef UNITY_GBUFFER_INCLUDED
#define UNITY_GBUFFER_INCLUDED

struct UnityStandardData {
    half3 diffuseColor;
    half occlusion;
    half3 specularColor;
    half smoothness;
    float3 normalWorld;
};

void UnityStandardDataToGbuffer(UnityStandardData data, out half4 first, out half4 second, out half4 third) {
    first = half4(data.diffuseColor, data.occlusion);
    second = half4(data.specularColor, data.smoothness);
    third = half4(0.5 + 0.5 * data.normalWorld, 1.0);
}

UnityStandardData UnityStandardDataFromGbuffer(half4 first, half4 second, half4 third) {
    UnityStandardData data = {first.rgb, first.a, second.rgb, second.a, normalize(2.0 * third.rgb - 1.0)};
    return data;
}

#endif
