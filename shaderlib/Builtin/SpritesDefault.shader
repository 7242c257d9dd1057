// The editor's default sprite shader.
Shader "Sprites/Default" {
    Properties {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 1, 1, 1)
        [Toggle(PIXELSNAP_ON)] PixelSnap ("Snap to pixels", Float) = 0
        [HideInInspector] _RendererColor ("Renderer's tint", Color) = (1, 1, 1, 1)
        [HideInInspector] _Flip ("Flip", Vector) = (1, 1, 1, 1)
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend One OneMinusSrcAlpha
            ZWrite Off
            Cull Off

            CGPROGRAM
            #pragma vertex SpriteVert
            #pragma fragment SpriteFrag
            #pragma multi_compile_local _ PIXELSNAP_ON
            #include "UnitySprites.cginc"
            ENDCG
        }
    }
}
