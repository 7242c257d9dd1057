// URP's default lit sprite shader. The forward renderer has no 2D lights, so it draws this unlit.
Shader "Universal Render Pipeline/2D/Sprite-Lit-Default" {
    Properties {
        _MainTex ("Sprite", 2D) = "white" {}
        _MaskTex ("Mask", 2D) = "white" {}
        _NormalMap ("Normal map", 2D) = "bump" {}
        [HideInInspector] _Color ("Tint", Color) = (1, 1, 1, 1)
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "RenderPipeline" = "UniversalPipeline" }
        UsePass "Universal Render Pipeline/2D/Sprite-Unlit-Default/FORWARD"
    }
}
