// The values that all 2D lights share.
#ifndef SHAPE_LIGHT_VARIABLES
#define SHAPE_LIGHT_VARIABLES

Texture2D _DefaultWhiteTex;
SamplerState sampler_DefaultWhiteTex;
float4 _DefaultWhiteTex_TexelSize;
half _HDREmulationScale;

#endif
