Shader "Mobile/Particles/Multiply" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend Zero SrcColor
            Cull Off
            ZWrite Off

            CGPROGRAM
            #pragma vertex particleVertex
            #pragma fragment particleFragment
            #pragma multi_compile_fog
            #define SHADERY_PARTICLE(texel, color) lerp(1, texel * color, texel.a * color.a)
            #define SHADERY_NEUTRAL 1
            #include "Particles.cginc"
            ENDCG
        }
    }
}
