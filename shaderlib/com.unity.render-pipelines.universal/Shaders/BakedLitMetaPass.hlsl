// The Baked Lit shader's light-baking pass, which is the Unlit shader's.
#ifndef UNIVERSAL_BAKEDLIT_META_PASS_INCLUDED
#define UNIVERSAL_BAKEDLIT_META_PASS_INCLUDED

#include "UnlitMetaPass.hlsl"

#endif
