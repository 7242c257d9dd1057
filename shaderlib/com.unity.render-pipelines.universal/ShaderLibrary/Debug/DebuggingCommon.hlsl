// The Rendering Debugger's switches. Shadery has no such views, so every feature is always on.
#ifndef UNIVERSAL_DEBUGGING_COMMON_INCLUDED
#define UNIVERSAL_DEBUGGING_COMMON_INCLUDED

#ifdef DEBUG_DISPLAY
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Color.hlsl"

bool CalculateColorForDebugSceneOverride(out half4 color) {
    color = 0.0;
    return false;
}
#endif

#define DEBUGLIGHTINGFEATUREFLAGS_NONE (0)
#define DEBUGLIGHTINGFEATUREFLAGS_GLOBAL_ILLUMINATION (1)
#define DEBUGLIGHTINGFEATUREFLAGS_MAIN_LIGHT (2)
#define DEBUGLIGHTINGFEATUREFLAGS_ADDITIONAL_LIGHTS (4)
#define DEBUGLIGHTINGFEATUREFLAGS_VERTEX_LIGHTING (8)
#define DEBUGLIGHTINGFEATUREFLAGS_EMISSION (16)
#define DEBUGLIGHTINGFEATUREFLAGS_AMBIENT_OCCLUSION (32)

bool IsAlphaDiscardEnabled() { return true; }
bool IsFogEnabled() { return true; }
bool IsLightingFeatureEnabled(uint features) { return true; }
bool IsOnlyAOLightingFeatureEnabled() { return false; }

#endif
