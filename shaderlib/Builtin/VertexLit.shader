// The end of most chains of fallbacks. URP borrows its shadow caster, and draws its other pass as an error.
Shader "Legacy Shaders/VertexLit" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Base map", 2D) = "white" {}
    }

    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "Vertex" }

            CGPROGRAM
            #pragma vertex unlitVertex
            #pragma fragment unlitFragment
            #include "Unlit.cginc"
            ENDCG
        }

        Pass {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }

            CGPROGRAM
            #pragma vertex vertShadowCaster
            #pragma fragment fragShadowCaster
            #pragma multi_compile_instancing
            #include "UnityStandardShadow.cginc"
            ENDCG
        }
    }
}
