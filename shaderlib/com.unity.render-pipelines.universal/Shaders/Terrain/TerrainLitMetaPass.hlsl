// The terrain shader's light-baking pass. Include TerrainLitInput.hlsl first.
#ifndef TERRAIN_LIT_META_PASS_INCLUDED
#define TERRAIN_LIT_META_PASS_INCLUDED

#define _BaseMap_ST _MainTex_ST

#include "Packages/com.unity.render-pipelines.universal/Shaders/LitMetaPass.hlsl"

Varyings TerrainVertexMeta(Attributes vertex) {
    UNITY_SETUP_INSTANCE_ID(vertex);
    TerrainInstancing(vertex.positionOS, vertex.normalOS, vertex.uv0);
    vertex.uv1 = vertex.uv2 = vertex.uv0;
    return UniversalVertexMeta(vertex);
}

half4 TerrainFragmentMeta(Varyings pixel) : SV_Target {
    SHADERY_CLIP_HOLES(pixel.uv);
    return UniversalFragmentMetaLit(pixel);
}

#endif
