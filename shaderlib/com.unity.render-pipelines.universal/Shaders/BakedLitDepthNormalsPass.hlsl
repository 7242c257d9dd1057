// The Baked Lit shader's normals prepass. Include BakedLitInput.hlsl first.
#ifndef UNIVERSAL_BAKEDLIT_DEPTH_NORMALS_PASS_INCLUDED
#define UNIVERSAL_BAKEDLIT_DEPTH_NORMALS_PASS_INCLUDED

#include "SimpleLitDepthNormalsPass.hlsl"

#endif
