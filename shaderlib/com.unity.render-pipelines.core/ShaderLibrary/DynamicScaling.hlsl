// Between screen UVs and those of a blit's source.
#ifndef UNITY_DYNAMIC_SCALING_INCLUDED
#define UNITY_DYNAMIC_SCALING_INCLUDED

float2 DynamicScalingApplyScaleBias(float2 uv, float4 tiling) { return uv * tiling.xy + tiling.zw; }
float2 DynamicScalingRemoveScaleBias(float2 uv, float4 tiling) { return (uv - tiling.zw) / tiling.xy; }

#define DYNAMIC_SCALING_APPLY_SCALEBIAS(uv) DynamicScalingApplyScaleBias(uv, _BlitScaleBias)
#define DYNAMIC_SCALING_REMOVE_SCALEBIAS(uv) DynamicScalingRemoveScaleBias(uv, _BlitScaleBias)

#endif
