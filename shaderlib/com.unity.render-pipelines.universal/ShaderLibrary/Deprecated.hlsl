// Names that older URP releases had.
#ifndef UNIVERSAL_DEPRECATED_INCLUDED
#define UNIVERSAL_DEPRECATED_INCLUDED

#define MAX_PUNCTUAL_LIGHT_SHADOW_SLICES_IN_UBO (MAX_VISIBLE_LIGHTS)

#if UNITY_VERSION < 202310
#define SCREENSPACE_TEXTURE TEXTURE2D_X
#define SCREENSPACE_TEXTURE_FLOAT TEXTURE2D_X_FLOAT
#define SCREENSPACE_TEXTURE_HALF TEXTURE2D_X_HALF
#define kDieletricSpec kDielectricSpec
#define DirectBDRF DirectBRDF

half4 _DrawObjectPassData;

struct ShadowData {
    float4x4 worldToShadowMatrix;
    float4 shadowParams;
};
#endif

#endif
