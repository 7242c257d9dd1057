// Screen coordinates when the picture is one tile of a larger display.
#ifndef UNITY_SCREEN_COORD_OVERRIDE_INCLUDED
#define UNITY_SCREEN_COORD_OVERRIDE_INCLUDED

float2 ScreenCoordApplyScaleBias(float2 uv, float4 tiling) { return uv * tiling.xy + tiling.zw; }
float2 ScreenCoordRemoveScaleBias(float2 uv, float4 tiling) { return (uv - tiling.zw) / tiling.xy; }

#ifdef SCREEN_COORD_OVERRIDE
#define SCREEN_COORD_APPLY_SCALEBIAS(uv) ScreenCoordApplyScaleBias(uv, _ScreenCoordScaleBias)
#define SCREEN_COORD_REMOVE_SCALEBIAS(uv) ScreenCoordRemoveScaleBias(uv, _ScreenCoordScaleBias)
#define SCREEN_SIZE_OVERRIDE _ScreenSizeOverride
#else
#define SCREEN_COORD_APPLY_SCALEBIAS(uv) uv
#define SCREEN_COORD_REMOVE_SCALEBIAS(uv) uv
#define SCREEN_SIZE_OVERRIDE _ScreenSize
#endif

#endif
