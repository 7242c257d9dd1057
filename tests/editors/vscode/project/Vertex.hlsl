#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

CBUFFER_START(UnityPerMaterial)
half4 _Deep;
half4 _Pale;
float _Bands;
float _Gloss;
float _Inverted;
CBUFFER_END

struct Varyings
{
    float4 positionCS : SV_POSITION;
    float3 normalWS : TEXCOORD0;
};

Varyings Vertex(float3 positionOS : POSITION, float3 normalOS : NORMAL)
{
    Varyings output;
    output.positionCS = TransformObjectToHClip(positionOS);
    output.normalWS = TransformObjectToWorldNormal(normalOS);
    return output;
}

float Swirl(float3 at)
{
    float strength = 0.2;
    return strength * sin(3 * at.x + 2 * cos(2 * at.z));
}
