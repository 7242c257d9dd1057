Shader "Legacy Shaders/Particles/Alpha Blended" {
    Properties {
        _TintColor ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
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
            #define SHADERY_PARTICLE(texel, color) 2 * _TintColor * texel * color
            #include "Particles.cginc"
            ENDCG
        }
    }
}
