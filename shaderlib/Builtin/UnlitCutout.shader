// The editor's unlit shader for an alpha-tested texture.
Shader "Unlit/Transparent Cutout" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
    }

    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }

        Pass {
            CGPROGRAM
            #pragma vertex unlitVertex
            #pragma fragment unlitFragment
            #pragma multi_compile_fog
            #define SHADERY_CUTOUT
            #include "Unlit.cginc"
            ENDCG
        }
    }
}
