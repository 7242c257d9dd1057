// The Unlit shader's normals prepass.
#ifndef UNIVERSAL_UNLIT_DEPTH_NORMALS_PASS_INCLUDED
#define UNIVERSAL_UNLIT_DEPTH_NORMALS_PASS_INCLUDED

#include "Shadery/NormalsPass.hlsl"

#endif
