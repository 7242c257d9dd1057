// Shader Graph's name for the Core file.
#ifndef UNITY_SG_GEOMETRICTOOLS_INCLUDED
#define UNITY_SG_GEOMETRICTOOLS_INCLUDED

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/GeometricTools.hlsl"

#endif
