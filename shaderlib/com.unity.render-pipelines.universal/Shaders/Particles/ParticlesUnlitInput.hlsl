// The material of Particles/Unlit.
#ifndef UNIVERSAL_PARTICLES_UNLIT_INPUT_INCLUDED
#define UNIVERSAL_PARTICLES_UNLIT_INPUT_INCLUDED

#define SHADERY_UNLIT_PARTICLES
#define SHADERY_PARTICLE_PROPERTIES
#define _BumpScale 1.0

#include "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/ParticleMaterial.hlsl"

#endif
