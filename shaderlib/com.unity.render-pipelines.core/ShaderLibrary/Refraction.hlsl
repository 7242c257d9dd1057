// Where a view ray leaves a solid, and in which direction.
#ifndef UNITY_REFRACTION_INCLUDED
#define UNITY_REFRACTION_INCLUDED

#include "Common.hlsl"

struct RefractionModelResult {
    real dist;
    float3 positionWS;
    real3 rayWS;
};

// The solid is a ball of diameter `thickness`.
RefractionModelResult RefractionModelSphere(real3 toCamera, float3 positionWS, real3 normal, real ior, real thickness) {
    real3 within = refract(-toCamera, normal, 1.0 / ior);
    real chord = -dot(normal, within) * thickness;
    real3 inward = normalize(-0.5 * thickness * normal - chord * within);
    RefractionModelResult result = {chord, positionWS + chord * within, refract(within, inward, ior)};
    return result;
}

// The solid is a slab, which shifts the ray without turning it.
RefractionModelResult RefractionModelBox(real3 toCamera, float3 positionWS, real3 normal, real ior, real thickness) {
    real3 within = refract(-toCamera, normal, 1.0 / ior);
    real path = thickness / max(-dot(normal, within), 1e-5);
    RefractionModelResult result = {path, positionWS + path * within, -toCamera};
    return result;
}

#endif
