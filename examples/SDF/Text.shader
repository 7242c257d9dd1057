// Text from a distance field in alpha, 0.5 on the outline. Widths are shares of the field's spread.
Shader "Shadery/SDF Text" {
    Properties {
        [PerRendererData] _MainTex ("Distance field", 2D) = "white" {}
        _Spread ("Texels from the outline to alpha 0", Float) = 8

        [Header(Face)]
        _FaceColor ("Colour", Color) = (1, 1, 1, 1)
        _Dilate ("Dilation", Range(-1, 1)) = 0

        [Header(Outline)]
        _OutlineColor ("Colour", Color) = (0, 0, 0, 1)
        _OutlineWidth ("Width", Range(0, 1)) = 0

        [Header(Glow)]
        _GlowColor ("Colour", Color) = (0, 0.5, 1, 0)
        _GlowWidth ("Width", Range(0, 1)) = 0.8
        _GlowPower ("Falloff", Range(0.5, 8)) = 2.5

        [Header(Shadow)]
        _ShadowColor ("Colour", Color) = (0, 0, 0, 0)
        _ShadowOffset ("Offset", Vector) = (0.3, -0.3, 0, 0)
        _ShadowSoftness ("Softness", Range(0, 1)) = 0.2

        [Header(Without derivatives)]
        [ToggleOff(_NO_DERIVATIVES)] _Derivatives ("Use derivatives", Float) = 1
        _TexelsPerUnit ("Texels to a unit of the mesh", Float) = 64

        // Set by Unity's UI masks.
        [HideInInspector] _Stencil ("Stencil", Float) = 0
        [HideInInspector] _StencilComp ("Stencil comparison", Float) = 8
        [HideInInspector] _StencilOp ("Stencil operation", Float) = 0
        [HideInInspector] _StencilReadMask ("Stencil read mask", Float) = 255
        [HideInInspector] _StencilWriteMask ("Stencil write mask", Float) = 255
        [HideInInspector] _ColorMask ("Colour mask", Float) = 15
    }

    SubShader {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Transparent" "Queue" = "Transparent" }
        Blend One OneMinusSrcAlpha
        ZWrite Off
        ZTest [unity_GUIZTestMode]
        Cull Off
        ColorMask [_ColorMask]
        Stencil {
            Ref [_Stencil]
            Comp [_StencilComp]
            Pass [_StencilOp]
            ReadMask [_StencilReadMask]
            WriteMask [_StencilWriteMask]
        }

        // The glyphs' quads overlap. In one pass, each letter's shadow and outline would fall on its neighbour's face.
        Pass {
            Name "Underlay"
            Tags { "LightMode" = "SRPDefaultUnlit" }

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment UnderlayFragment
            #pragma shader_feature_local _NO_DERIVATIVES
            #pragma multi_compile_local _ UNITY_UI_CLIP_RECT
            #include "TextPasses.hlsl"
            ENDHLSL
        }

        Pass {
            Name "Face"
            Tags { "LightMode" = "UniversalForward" }

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment FaceFragment
            #pragma shader_feature_local _NO_DERIVATIVES
            #pragma multi_compile_local _ UNITY_UI_CLIP_RECT
            #include "TextPasses.hlsl"
            ENDHLSL
        }
    }
}
