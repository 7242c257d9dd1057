// Flipping of sprites. Shadery does not skin them.
#ifndef INPUT_CORE_2D_INCLUDED
#define INPUT_CORE_2D_INCLUDED

#define UNITY_SKINNED_VERTEX_INPUTS
#define UNITY_SKINNED_VERTEX_COMPUTE(vertex)

float3 UnityFlipSprite(float3 position, float2 flip) { return position * float3(flip, 1.0); }

#endif
