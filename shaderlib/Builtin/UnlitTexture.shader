// The editor's unlit shader for a texture.
Shader "Unlit/Texture" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }

    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex unlitVertex
            #pragma fragment unlitFragment
            #pragma multi_compile_fog
            #include "Unlit.cginc"
            ENDCG
        }
    }
}
