// Light cookies. Shadery's lights have none, and a light without a cookie is white.
#ifndef UNIVERSAL_LIGHT_COOKIE_INCLUDED
#define UNIVERSAL_LIGHT_COOKIE_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Input.hlsl"

bool IsMainLightCookieEnabled() { return false; }
bool IsLightCookieEnabled(int light) { return false; }
real3 SampleMainLightCookie(float3 positionWS) { return 1.0; }
real3 SampleAdditionalLightCookie(int light, float3 positionWS) { return 1.0; }

#endif
