// Polished stone in bands. Its gloss has a common fault: the shaded side raises a negative number to a power.
Shader "Shadery/Agate"
{
    Properties
    {
        _Deep ("Deep colour", Color) = (0.05, 0.35, 0.5, 1)
        _Pale ("Pale colour", Color) = (1, 0.8, 0.55, 1)
        _Bands ("Bands", Range(1, 40)) = 18
        _Gloss ("Gloss", Range(1, 80)) = 40
        [Toggle(_INVERTED)] _Inverted ("Inverted", Float) = 0
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" }

        Pass
        {
            Name "Agate"

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma shader_feature_local _INVERTED
            #include "Vertex.hlsl"

            half4 Fragment(Varyings input) : SV_Target
            {
                float3 normal = normalize(input.normalWS);
                float height = normal.y;
                for (int i = 1; i <= 4; ++i)
                    height += Swirl(normal * i) / i;

                half band = sin(height * _Bands) / 2 + 0.5;
            #ifdef _INVERTED
                band = 1 - band;
            #endif
                half3 stone = lerp(_Deep, _Pale, band).rgb;

                Light sun = GetMainLight();
                half facing = dot(normal, sun.direction);
                half3 light = sun.color * saturate(facing);
                light += SampleSH(normal);
                half3 color = stone * light;
                half gloss = pow(facing, _Gloss);
                return half4(color + gloss / 4, 1);
            }
            ENDHLSL
        }
    }
}
