// The Rendering Debugger's switches. Shadery has no such views, so every feature is always on.
#ifndef UNIVERSAL_DEBUGGING_COMMON_INCLUDED
#define UNIVERSAL_DEBUGGING_COMMON_INCLUDED

#include "DebugViewEnums.cs.hlsl"

#ifdef DEBUG_DISPLAY
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Color.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Debug.hlsl"

int _DebugFullScreenMode;
int _DebugLightingFeatureFlags;
int _DebugLightingMode;
int _DebugMaterialMode;
int _DebugMaterialValidationMode;
int _DebugMipInfoMode;
int _DebugMipMapTerrainTextureMode;
int _DebugSceneOverrideMode;
int _DebugValidationMode;
int _DebugVertexAttributeMode;
float4 _DebugColor;
float4 _DebugColorInvalidMode;

half3 GetDebugColor(uint index) { return kDebugColorGradient[min(index, DEBUG_COLORS_COUNT - 1)].rgb; }

bool TryGetDebugColorInvalidMode(out half4 color) {
    color = _DebugColorInvalidMode;
    return true;
}

bool CalculateColorForDebugSceneOverride(out half4 color) {
    color = 0.0;
    return false;
}
#endif

#define UNDO_TRANSFORM_TEX(uv, name) uv

bool IsAlphaDiscardEnabled() { return true; }
bool IsFogEnabled() { return true; }
bool IsLightingFeatureEnabled(uint features) { return true; }
bool IsOnlyAOLightingFeatureEnabled() { return false; }

#endif
