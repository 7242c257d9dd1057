// The mesh and the camera at one vertex or pixel, as nodes ask for them.
#ifndef SHADERY_GRAPH_INPUTS_INCLUDED
#define SHADERY_GRAPH_INPUTS_INCLUDED

struct ShaderyGraphInputs {
    // A vertex knows its object-space values exactly; a pixel derives them, and has only these as zeros.
    bool isVertex;
    float3 positionOS;
    float3 normalOS;
    float3 tangentOS;

    float3 positionWS;
    // As interpolated, so not of unit length. The tangent's w is the bitangent's sign.
    float3 normalWS;
    float4 tangentWS;
    // The pixel's SV_Position; zero at a vertex.
    float4 pixel;
    float4 uv0;
    float4 uv1;
    float4 uv2;
    float4 uv3;
    float4 color;
    bool isFrontFace;
    uint vertexId;
    uint instanceId;
#ifdef SHADERY_GRAPH_INTERPOLATORS
    float4 custom[SHADERY_GRAPH_INTERPOLATORS];
#endif

    float3 WorldSpacePosition() { return positionWS; }
    float3 ObjectSpacePosition() { return isVertex ? positionOS : TransformWorldToObject(positionWS); }
    float3 ViewSpacePosition() { return TransformWorldToView(positionWS); }
    float3 TangentSpacePosition() { return 0.0; }

    // MikkTSpace wants all three axes scaled by the normal's length alone.
    float3 WorldSpaceNormal() { return normalWS / length(normalWS); }
    float3 WorldSpaceTangent() { return tangentWS.xyz / length(normalWS); }
    float3 WorldSpaceBitangent() {
        if (isVertex)
            return TransformObjectToWorldDir(cross(normalOS, tangentOS) * tangentWS.w);
        return cross(normalWS, tangentWS.xyz) * tangentWS.w / length(normalWS);
    }
    float3x3 TangentToWorld() { return float3x3(WorldSpaceTangent(), WorldSpaceBitangent(), WorldSpaceNormal()); }

    float3 ObjectSpaceNormal() { return isVertex ? normalOS : normalize(mul(normalWS, (float3x3)UNITY_MATRIX_M)); }
    float3 ObjectSpaceTangent() { return isVertex ? tangentOS : TransformWorldToObjectDir(tangentWS.xyz); }
    float3 ObjectSpaceBitangent() { return TransformWorldToObjectDir(WorldSpaceBitangent()); }
    float3 ViewSpaceNormal() { return TransformWorldToViewDir(WorldSpaceNormal()); }
    float3 ViewSpaceTangent() { return TransformWorldToViewDir(WorldSpaceTangent()); }
    float3 ViewSpaceBitangent() { return TransformWorldToViewDir(WorldSpaceBitangent()); }
    float3 TangentSpaceNormal() { return float3(0.0, 0.0, 1.0); }
    float3 TangentSpaceTangent() { return float3(1.0, 0.0, 0.0); }
    float3 TangentSpaceBitangent() { return float3(0.0, 1.0, 0.0); }

#if UNITY_VERSION >= 202110
    float3 WorldSpaceViewDirection() { return GetWorldSpaceNormalizeViewDir(positionWS); }
#else
    // Before URP 11, only the one in object space had unit length.
    float3 WorldSpaceViewDirection() { return GetWorldSpaceViewDir(positionWS); }
#endif
    float3 ObjectSpaceViewDirection() { return TransformWorldToObjectDir(WorldSpaceViewDirection()); }
    float3 ViewSpaceViewDirection() { return TransformWorldToViewDir(WorldSpaceViewDirection()); }
    float3 TangentSpaceViewDirection() { return mul(TangentToWorld(), WorldSpaceViewDirection()); }

    float4 RawScreenPosition() { return ComputeScreenPos(TransformWorldToHClip(positionWS), _ProjectionParams.x); }

    // (0, 0) is the bottom left.
    float2 ScreenUV() {
        if (isVertex) {
            float4 raw = RawScreenPosition();
            return raw.xy / raw.w;
        }
        float2 uv = pixel.xy / _ScaledScreenParams.xy;
        return float2(uv.x, _ProjectionParams.x < 0.0 ? uv.y : 1.0 - uv.y);
    }
    float4 DefaultScreenPosition() { return float4(ScreenUV(), 0.0, 0.0); }
    float4 CenterScreenPosition() { return float4(2.0 * ScreenUV() - 1.0, 0.0, 0.0); }
    float4 TiledScreenPosition() {
        return frac(CenterScreenPosition() * float4(_ScreenParams.x / _ScreenParams.y, 1.0, 0.0, 0.0));
    }
    // Unlike the other modes, this one counts from the top.
    float4 PixelScreenPosition() {
        float2 uv = ScreenUV();
        return float4(float2(uv.x, 1.0 - uv.y) * _ScaledScreenParams.xy, 0.0, 0.0);
    }
};

#endif
