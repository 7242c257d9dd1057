Shader "Mobile/Particles/Alpha Blended" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
            Cull Off
            ZWrite Off

            CGPROGRAM
            #pragma vertex particleVertex
            #pragma fragment particleFragment
            #pragma multi_compile_fog
            #define SHADERY_PARTICLE(texel, color) texel * color
            #include "Particles.cginc"
            ENDCG
        }
    }
}
