// Every pass draws the far faces of a cube and marches to the same surface, so their depths agree.
#ifndef CRYSTAL_PASSES_INCLUDED
#define CRYSTAL_PASSES_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
#include "CrystalShape.hlsl"

CBUFFER_START(UnityPerMaterial)
    float _Bevel;
    float _RefractiveIndex;
    half _Glow;
    half _Roughness;
CBUFFER_END

UNITY_INSTANCING_BUFFER_START(PerCrystal)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BaseColor)
    UNITY_DEFINE_INSTANCED_PROP(float, _Radius)
UNITY_INSTANCING_BUFFER_END(PerCrystal)

// Set by the pipeline for a shadow pass.
float3 _LightDirection;
float3 _LightPosition;

struct Attributes {
    float3 positionOS : POSITION;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    #ifdef _PER_SAMPLE
    sample float3 positionWS : TEXCOORD0;
    #else
    float3 positionWS : TEXCOORD0;
    #endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
    UNITY_VERTEX_OUTPUT_STEREO
};

// The crystal's own space is the object's without its scale, so that a tall box does not stretch the point.
struct Hit {
    Crystal crystal;
    float3x3 toWorld;
    float halfHeight;
    float3 position;
    float3 direction;
    float3 positionWS;
};

Varyings Vertex(Attributes input) {
    Varyings output;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_TRANSFER_INSTANCE_ID(input, output);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.positionWS = TransformObjectToWorld(input.positionOS);
    output.positionCS = TransformWorldToHClip(output.positionWS);
    return output;
}

// Follows the ray that ends on the box's far face, from no further back than `rayLength`. Discards a miss.
Hit TraceCrystal(float3 farFaceWS, float3 directionWS, float rayLength) {
    float3x3 axes = transpose((float3x3)GetObjectToWorldMatrix());
    float3 size = float3(length(axes[0]), length(axes[1]), length(axes[2]));
    float3x3 toCrystal = float3x3(axes[0] / size.x, axes[1] / size.y, axes[2] / size.z);
    float3 centreWS = TransformObjectToWorld(float3(0, 0, 0));
    float radius = clamp(UNITY_ACCESS_INSTANCED_PROP(PerCrystal, _Radius), 0.01, 0.5) * min(size.x, size.z);

    Hit hit;
    hit.halfHeight = size.y / 2;
    hit.crystal = MakeCrystal(radius, hit.halfHeight, _Bevel);
    hit.toWorld = transpose(toCrystal);
    hit.direction = mul(toCrystal, directionWS);
    hit.position = mul(toCrystal, farFaceWS - centreWS) - hit.direction * min(rayLength, length(size));
    if (!MarchCrystal(hit.crystal, hit.position, hit.direction))
        discard;
    hit.positionWS = centreWS + mul(hit.toWorld, hit.position);
    return hit;
}

Hit TraceFromCamera(float3 farFaceWS) {
    float3 directionWS = -GetWorldSpaceNormalizeViewDir(farFaceWS);
    float pastNearPlane = -TransformWorldToView(farFaceWS).z - _ProjectionParams.y;
    return TraceCrystal(farFaceWS, directionWS, pastNearPlane / dot(directionWS, GetViewForwardDir()));
}

float DepthOf(float3 positionWS) {
    float4 positionCS = TransformWorldToHClip(positionWS);
    #if UNITY_REVERSED_Z
    return saturate(positionCS.z / positionCS.w);
    #else
    return saturate((positionCS.z / positionCS.w - UNITY_NEAR_CLIP_VALUE) / (1 - UNITY_NEAR_CLIP_VALUE));
    #endif
}

float3 NormalOf(Hit hit) {
    return mul(hit.toWorld, CrystalNormal(hit.crystal, hit.position));
}

half Reflectance(float cosine) {
    float headOn = (_RefractiveIndex - 1) / (_RefractiveIndex + 1);
    float grazing = 1 - saturate(cosine);
    return lerp(headOn * headOn, 1, grazing * Pow4(grazing));
}

// The light that a crystal gives off: strongest at the root, in faint layers of growth.
half3 InnerGlow(Hit hit, float3 position, half3 color) {
    float height = saturate(0.5 + 0.5 * position.y / hit.halfHeight);
    float layer = (position.y + 1.3 * length(position.xz)) / hit.crystal.radius;
    float layers = 1 + 0.12 * sin(5 * layer + 2 * sin(2.3 * layer));
    half root = (1 - height) * (1 - height);
    return _Glow * layers * (color * (0.03 + 1.8 * root) + 0.8 * sqrt(color) * root * root);
}

// The refracted ray bounces between the faces. At each it gathers what comes in from outside, tinted by its way so far.
half3 Interior(Hit hit, float3 normal, Light sun, half3 color) {
    float3 position = hit.position;
    float3 direction = refract(hit.direction, normal, 1 / _RefractiveIndex);
    half3 carried = 1;
    half3 gathered = 0;
    [loop] for (int bounce = 0; bounce < 4; ++bounce) {
        float4 exit = CrystalExit(hit.crystal, position, direction);
        float thickness = exit.w / (2 * hit.crystal.radius);
        gathered += carried * InnerGlow(hit, position + direction * exit.w / 2, color) * (0.45 * min(thickness * thickness, 3));
        carried *= pow(max(color, 1e-3), 0.5 * thickness);
        position += direction * exit.w;

        float3 outwards = refract(direction, -exit.xyz, _RefractiveIndex);
        // Past the critical angle `refract` gives zero, and all of the light stays inside.
        half escapes = any(outwards != 0) ? 1 - Reflectance(dot(outwards, exit.xyz)) : 0;
        float3 outwardsWS = mul(hit.toWorld, outwards + 1e-3 * exit.xyz);
        half facing = saturate(dot(mul(hit.toWorld, exit.xyz), sun.direction));
        half3 sunlit = 1.5 * Pow4(facing) * color + 2 * escapes * pow(saturate(dot(outwardsWS, sun.direction)), 8);
        gathered += carried * (escapes * GlossyEnvironmentReflection(outwardsWS, _Roughness, 1) + sun.color * sunlit);
        // Flaws scatter some of the light that a perfect face would let out.
        carried *= 0.8 - 0.3 * escapes;
        direction = reflect(direction, exit.xyz);
    }
    return gathered;
}

half4 ColorFragment(Varyings input, out float depth : SV_Depth) : SV_Target {
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    Hit hit = TraceFromCamera(input.positionWS);
    depth = DepthOf(hit.positionWS);
    float3 normal = CrystalNormal(hit.crystal, hit.position);
    float3 normalWS = mul(hit.toWorld, normal);
    float3 mirroredWS = mul(hit.toWorld, reflect(hit.direction, normal));
    Light sun = GetMainLight(TransformWorldToShadowCoord(hit.positionWS), hit.positionWS, half4(1, 1, 1, 1));
    half3 tint = UNITY_ACCESS_INSTANCED_PROP(PerCrystal, _BaseColor).rgb;

    half3 color = lerp(Interior(hit, normal, sun, tint), GlossyEnvironmentReflection(mirroredWS, _Roughness, 1),
                       Reflectance(-dot(hit.direction, normal)));
    half glint = pow(saturate(dot(mirroredWS, sun.direction)), 2 / max(_Roughness * _Roughness, 1e-3));
    color += sun.color * sun.shadowAttenuation * (0.12 * tint * saturate(dot(normalWS, sun.direction)) + 2 * glint);
    // The bevels are worn, so they scatter the light within.
    color += 0.5 * _Glow * sqrt(tint) * CrystalEdge(hit.crystal, normal);
    // A soft shoulder keeps the facets apart where the light is strong.
    color = 1 - exp(-color);
    float eyeDepth = -TransformWorldToView(hit.positionWS).z;
    return half4(MixFog(color, ComputeFogFactorZ0ToFar(max(eyeDepth - _ProjectionParams.y, 0))), 1);
}

float ShadowFragment(Varyings input) : SV_Depth {
    UNITY_SETUP_INSTANCE_ID(input);
    #ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
    float3 toLight = normalize(_LightPosition - input.positionWS);
    Hit hit = TraceCrystal(input.positionWS, -toLight, distance(_LightPosition, input.positionWS));
    #else
    float3 toLight = _LightDirection;
    Hit hit = TraceCrystal(input.positionWS, -toLight, 1e6);
    #endif
    // A written depth gets no slope bias from the rasteriser, and a normal bias cannot move a pixel sideways. So the
    // depth bias is scaled by the slope here.
    float facing = max(dot(NormalOf(hit), toLight), 0.2);
    return DepthOf(hit.positionWS + toLight * _ShadowBias.x * (1 + 1 / facing));
}

// Some versions of the pipeline read the depth from the colour target.
float4 DepthFragment(Varyings input, out float depth : SV_Depth) : SV_Target {
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    depth = DepthOf(TraceFromCamera(input.positionWS).positionWS);
    return depth;
}

half4 NormalsFragment(Varyings input, out float depth : SV_Depth) : SV_Target {
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    Hit hit = TraceFromCamera(input.positionWS);
    depth = DepthOf(hit.positionWS);
    #ifdef _GBUFFER_NORMALS_OCT
    return half4(PackFloat2To888(saturate(PackNormalOctQuadEncode(NormalOf(hit)) * 0.5 + 0.5)), 0);
    #else
    return half4(NormalOf(hit), 0);
    #endif
}

#endif
