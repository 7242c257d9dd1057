// The editor's unlit shader for one colour.
Shader "Unlit/Color" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
    }

    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex unlitVertex
            #pragma fragment unlitFragment
            #pragma multi_compile_fog
            #define SHADERY_FLAT
            #include "Unlit.cginc"
            ENDCG
        }
    }
}
