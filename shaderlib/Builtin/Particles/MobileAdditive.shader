Shader "Mobile/Particles/Additive" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend SrcAlpha One
            Cull Off
            ZWrite Off

            CGPROGRAM
            #pragma vertex particleVertex
            #pragma fragment particleFragment
            #pragma multi_compile_fog
            #define SHADERY_PARTICLE(texel, color) texel * color
            #define SHADERY_NEUTRAL 0
            #include "Particles.cginc"
            ENDCG
        }
    }
}
