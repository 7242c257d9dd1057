// Variables of the texture streaming debugger, which Shadery lacks.
#ifndef UNITY_DEBUG_MIPMAP_STREAMING_MACROS_INCLUDED
#define UNITY_DEBUG_MIPMAP_STREAMING_MACROS_INCLUDED

#define UNITY_TEXTURE_STREAMING_DEBUG_VARS \
    float4 unity_MipmapStreaming_DebugTex_ST; float4 unity_MipmapStreaming_DebugTex_TexelSize; \
    UNITY_TEXTURE_STREAMING_DEBUG_VARS_FOR_TEX(unity_MipmapStreaming_DebugTex)
#define UNITY_TEXTURE_STREAMING_DEBUG_VARS_FOR_TEX(name) float4 name##_MipInfo; float4 name##_StreamInfo

#endif
