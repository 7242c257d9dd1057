// An exported Sprite Lit graph in the forward renderer, which has no 2D lights.
#ifndef SHADERY_SPRITE_FORWARD_PASS_INCLUDED
#define SHADERY_SPRITE_FORWARD_PASS_INCLUDED

#include "SpriteUnlitPass.hlsl"

#endif
