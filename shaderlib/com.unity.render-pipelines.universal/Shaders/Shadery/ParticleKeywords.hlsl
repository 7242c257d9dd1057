// The material keywords of the particle shaders, for #include_with_pragmas.
#ifndef SHADERY_PARTICLE_KEYWORDS_INCLUDED
#define SHADERY_PARTICLE_KEYWORDS_INCLUDED

#pragma shader_feature_local _NORMALMAP
#pragma shader_feature_local _EMISSION
#pragma shader_feature_local _ALPHATEST_ON
#pragma shader_feature_local _FLIPBOOKBLENDING_ON
#pragma shader_feature_local _SOFTPARTICLES_ON
#pragma shader_feature_local _FADING_ON
#pragma shader_feature_local _DISTORTION_ON
#pragma shader_feature_local _ _COLOROVERLAY_ON _COLORCOLOR_ON _COLORADDSUBDIFF_ON
#pragma multi_compile_instancing

#endif
