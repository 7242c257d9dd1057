// The Rendering Debugger's hook in full-screen passes. No debug view is ever selected.
#ifndef UNIVERSAL_DEBUGGING_FULLSCREEN_INCLUDED
#define UNIVERSAL_DEBUGGING_FULLSCREEN_INCLUDED

#include "DebuggingCommon.hlsl"

#ifdef DEBUG_DISPLAY
bool CanDebugOverrideOutputColor(half4 shaded, float2 uv, inout half4 color) { return false; }
#endif

#endif
