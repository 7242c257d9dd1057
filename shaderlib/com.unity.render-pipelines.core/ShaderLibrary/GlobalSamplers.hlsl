// Samplers whose names give their state.
#ifndef UNITY_CORE_SAMPLERS_INCLUDED
#define UNITY_CORE_SAMPLERS_INCLUDED

SamplerState sampler_PointClamp;
SamplerState sampler_PointRepeat;
SamplerState sampler_LinearClamp;
SamplerState sampler_LinearRepeat;
#if UNITY_VERSION >= 202310
SamplerState sampler_TrilinearClamp;
SamplerState sampler_TrilinearRepeat;
#endif

#endif
