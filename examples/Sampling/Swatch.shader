// Shows a texture as its sampler settings and one way of choosing a mip make it look.
Shader "Shadery/Sampling Swatch"
{
    Properties
    {
        [MainTexture] _BaseMap ("Texture", 2D) = "white" {}
        [KeywordEnum(Auto, Level, Bias, Gradient, Load)] _Mip ("Mip by", Float) = 0
        _Amount ("Level, bias, or factor on the gradient in x", Float) = 0
        [ToggleUI] _Receding ("As a floor that recedes", Float) = 0
        [ToggleUI] _IsData ("Keep the stored values in an sRGB picture", Float) = 0
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Transparent" "Queue" = "Transparent" }

        Pass
        {
            Name "Swatch"

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma shader_feature_local_fragment _MIP_AUTO _MIP_LEVEL _MIP_BIAS _MIP_GRADIENT _MIP_LOAD

            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Color.hlsl"

            CBUFFER_START(UnityPerMaterial)
                float4 _BaseMap_ST;
                float4 _BaseMap_TexelSize;
                float _Amount;
                float _Receding;
                float _IsData;
            CBUFFER_END

            TEXTURE2D(_BaseMap); SAMPLER(sampler_BaseMap);

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float2 uv : TEXCOORD0;
            };

            Varyings Vertex(float3 positionOS : POSITION, float2 uv : TEXCOORD0)
            {
                Varyings output;
                output.positionCS = TransformObjectToHClip(positionOS);
                output.uv = uv;
                return output;
            }

            float4 Look(float2 uv)
            {
            #if defined(_MIP_LEVEL)
                return SAMPLE_TEXTURE2D_LOD(_BaseMap, sampler_BaseMap, uv, _Amount);
            #elif defined(_MIP_BIAS)
                return SAMPLE_TEXTURE2D_BIAS(_BaseMap, sampler_BaseMap, uv, _Amount);
            #elif defined(_MIP_GRADIENT)
                return SAMPLE_TEXTURE2D_GRAD(_BaseMap, sampler_BaseMap, uv, _Amount * ddx(uv), ddy(uv));
            #elif defined(_MIP_LOAD)
                int level = (int)_Amount;
                return LOAD_TEXTURE2D_LOD(_BaseMap, (int2)(frac(uv) * _BaseMap_TexelSize.zw) >> level, level);
            #else
                return SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, uv);
            #endif
            }

            float4 Fragment(Varyings input) : SV_Target
            {
                // The horizon is just above the top edge.
                float2 onFloor = float2(input.uv.x - 0.5, 1) / (1.08 - input.uv.y);
                float2 uv = _Receding > 0.5 ? onFloor : input.uv;
                float4 color = Look(TRANSFORM_TEX(uv, _BaseMap));
                return _IsData > 0.5 ? SRGBToLinear(color) : color;
            }
            ENDHLSL
        }
    }
}
