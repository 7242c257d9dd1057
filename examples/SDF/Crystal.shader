// A ray-marched crystal. Put it on a unit cube, and scale that to the crystal's height and greatest width.
Shader "Shadery/Crystal" {
    Properties {
        [MainColor] _BaseColor ("Colour", Color) = (0.6, 0.35, 1, 1)
        _Radius ("Radius, as a share of the box's width", Range(0.01, 0.5)) = 0.4
        _Bevel ("Bevel, as a share of the radius", Range(0.01, 0.5)) = 0.045
        _RefractiveIndex ("Refractive index", Range(1.01, 2.5)) = 1.55
        _Roughness ("Roughness", Range(0, 1)) = 0.2
        _Glow ("Glow", Range(0, 4)) = 1
        [KeywordEnum(Tetrahedral, Central)] _Normals ("Normals", Float) = 0
        [Toggle(_PER_SAMPLE)] _PerSample ("March every MSAA sample", Float) = 0
    }

    SubShader {
        // After plain opaque objects, as a shader that discards and writes depth gains nothing from going first.
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" "Queue" = "AlphaTest"
               "DisableBatching" = "True" }
        // The far faces are in view even from inside the box.
        Cull Front

        Pass {
            Name "Forward"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment ColorFragment
            #pragma shader_feature_local_fragment _NORMALS_TETRAHEDRAL _NORMALS_CENTRAL
            #pragma shader_feature_local _PER_SAMPLE
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
            #pragma multi_compile_fog
            #pragma multi_compile_instancing
            #include "CrystalPasses.hlsl"
            ENDHLSL
        }

        Pass {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0

            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment ShadowFragment
            #pragma multi_compile _ _CASTING_PUNCTUAL_LIGHT_SHADOW
            #pragma multi_compile_instancing
            #include "CrystalPasses.hlsl"
            ENDHLSL
        }

        Pass {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment DepthFragment
            #pragma shader_feature_local _PER_SAMPLE
            #pragma multi_compile_instancing
            #include "CrystalPasses.hlsl"
            ENDHLSL
        }

        Pass {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment NormalsFragment
            #pragma shader_feature_local_fragment _NORMALS_TETRAHEDRAL _NORMALS_CENTRAL
            #pragma shader_feature_local _PER_SAMPLE
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #pragma multi_compile_instancing
            #include "CrystalPasses.hlsl"
            ENDHLSL
        }
    }
}
