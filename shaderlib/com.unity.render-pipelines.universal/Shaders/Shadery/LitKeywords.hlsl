// The material keywords of Lit and Complex Lit, for #include_with_pragmas.
#ifndef SHADERY_LIT_KEYWORDS_INCLUDED
#define SHADERY_LIT_KEYWORDS_INCLUDED

#pragma shader_feature_local _ALPHATEST_ON
#pragma shader_feature_local _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
#pragma shader_feature_local _NORMALMAP
#pragma shader_feature_local _PARALLAXMAP
#pragma shader_feature_local _ _DETAIL_MULX2 _DETAIL_SCALED
#pragma shader_feature_local _SPECULAR_SETUP
#pragma shader_feature_local _METALLICSPECGLOSSMAP
#pragma shader_feature_local _OCCLUSIONMAP
#pragma shader_feature_local _EMISSION
#pragma shader_feature_local _SPECULARHIGHLIGHTS_OFF
#pragma shader_feature_local _ENVIRONMENTREFLECTIONS_OFF

#endif
