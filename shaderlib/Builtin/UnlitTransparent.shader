// The editor's unlit shader for a blended texture.
Shader "Unlit/Transparent" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            CGPROGRAM
            #pragma vertex unlitVertex
            #pragma fragment unlitFragment
            #pragma multi_compile_fog
            #define SHADERY_BLENDED
            #include "Unlit.cginc"
            ENDCG
        }
    }
}
