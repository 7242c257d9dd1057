Shader "Seeds/States" {
    Properties {
        [Header(Look)] [HDR] _Tint ("Tint", Color) = (1, .5, 0, 1)
        [Enum(Off, 0, On, 1)] _Write ("Write", Integer) = 1
        [KeywordEnum(A, B)] _Mode ("Mode", Range(-1, 1e2)) = 0
        _Map ("Map", 2D) = "white" {}
    }
    HLSLINCLUDE
    #pragma vertex vert
    #pragma fragment frag
    ENDHLSL
    Category { Lighting Off Fog { Mode Off }
    SubShader {
        PackageRequirements { "com.unity.render-pipelines.universal": "[12.0, 99)" "unity": "2021.3" }
        Tags { "Queue" = "Transparent+10" "RenderPipeline" = "UniversalPipeline" } LOD 100
        Pass {
            Name "Main" Tags { "LightMode" = "UniversalForward" }
            Blend 1 SrcAlpha One, Zero One BlendOp Max ColorMask RGB 0 Cull Front ZWrite [_Write] ZTest Less
            Offset -1, -1 AlphaToMask On ZClip False Conservative True
            Stencil { Ref 1 ReadMask 3 Comp Equal PassBack IncrWrap ZFail [_Mode] }
            HLSLPROGRAM
            #pragma target 4.5 _MODE_B
            #pragma shader_feature_local_fragment _MODE_A _MODE_B
            #pragma multi_compile_instancing
            #pragma instancing_options maxcount:4 procedural:setUp
            #pragma exclude_renderers gles
            ENDHLSL
        }
        GrabPass { "_Behind" }
        UsePass "Seeds/States/MAIN"
    } }
    Fallback Off CustomEditor "None"
}
