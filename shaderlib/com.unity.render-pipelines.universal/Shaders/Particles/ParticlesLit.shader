// Physically based particles.
Shader "Universal Render Pipeline/Particles/Lit" {
    Properties {
        [MainTexture] _BaseMap ("Base map", 2D) = "white" {}
        [MainColor] _BaseColor ("Base colour", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
        _BumpMap ("Normal map", 2D) = "bump" {}
        [HDR] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        _EmissionMap ("Emission map", 2D) = "white" {}
        _Metallic ("Metallic", Range(0, 1)) = 0
        _MetallicGlossMap ("Metallic map", 2D) = "white" {}
        _Smoothness ("Smoothness", Range(0, 1)) = 0.5
        _BumpScale ("Normal strength", Float) = 1
        _ColorMode ("Colour mode", Float) = 0
        _FlipbookBlending ("Blend flipbook frames", Float) = 0
        _DistortionBlend ("Distortion blend", Range(0, 1)) = 0.5
        [HideInInspector] _DistortionStrengthScaled ("Distortion strength", Float) = 0.1
        [HideInInspector] _BaseColorAddSubDiff ("Sign of the particle's colour, absolute value", Vector) = (0, 0, 0, 0)
        [HideInInspector] _SoftParticleFadeParams ("Soft fade start, slope", Vector) = (0, 0, 0, 0)
        [HideInInspector] _CameraFadeParams ("Camera fade start, slope", Vector) = (0, 0, 0, 0)
        [HideInInspector] _BlendOp ("Blend operation", Float) = 0

        // The material inspector works out the hidden values from the first four, and saves them.
        _Surface ("Transparent", Float) = 0
        _Blend ("Blend mode", Float) = 0
        _Cull ("Cull", Float) = 2
        [ToggleUI] _AlphaClip ("Alpha clipping", Float) = 0
        [HideInInspector] _SrcBlend ("Source factor", Float) = 1
        [HideInInspector] _DstBlend ("Destination factor", Float) = 0
        [HideInInspector] _SrcBlendAlpha ("Source alpha factor", Float) = 1
        [HideInInspector] _DstBlendAlpha ("Destination alpha factor", Float) = 0
        [HideInInspector] _ZWrite ("Depth write", Float) = 1
        [HideInInspector] _AlphaToMask ("Alpha to coverage", Float) = 0
        _QueueOffset ("Queue offset", Float) = 0
        [HideInInspector] _BlendModePreserveSpecular ("Keep highlights when transparent", Float) = 1
        [ToggleUI] _ReceiveShadows ("Receive shadows", Float) = 1
    }

    SubShader {
        Tags { "RenderType" = "Opaque" "RenderPipeline" = "UniversalPipeline" "IgnoreProjector" = "True" }

        Pass {
            Name "ForwardLit"
            Tags { "LightMode" = "UniversalForward" }
            BlendOp [_BlendOp]
            Blend [_SrcBlend] [_DstBlend], [_SrcBlendAlpha] [_DstBlendAlpha]
            ZWrite [_ZWrite]
            Cull [_Cull]
            AlphaToMask [_AlphaToMask]

            HLSLPROGRAM
            #pragma vertex ParticlesLitVertex
            #pragma fragment ParticlesLitFragment
            #pragma shader_feature_local _METALLICSPECGLOSSMAP
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/LightingKeywords.hlsl"
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/ParticleKeywords.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/Particles/ParticlesLitInput.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/Particles/ParticlesLitForwardPass.hlsl"
            ENDHLSL
        }

        Pass {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R
            Cull [_Cull]

            HLSLPROGRAM
            #pragma vertex DepthOnlyVertex
            #pragma fragment DepthOnlyFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma multi_compile_instancing
            #include "Packages/com.unity.render-pipelines.universal/Shaders/Particles/ParticlesLitInput.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/Particles/ParticlesDepthOnlyPass.hlsl"
            ENDHLSL
        }

        Pass {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormals" }
            Cull [_Cull]

            HLSLPROGRAM
            #pragma vertex DepthNormalsVertex
            #pragma fragment DepthNormalsFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma shader_feature_local _NORMALMAP
            #pragma multi_compile_instancing
            #include "Packages/com.unity.render-pipelines.universal/Shaders/Particles/ParticlesLitInput.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/Particles/ParticlesDepthNormalsPass.hlsl"
            ENDHLSL
        }
    }

    Fallback "Hidden/Universal Render Pipeline/FallbackError"
}
