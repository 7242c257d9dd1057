// A lit shader of about 200 lines that includes nothing, so that another HLSL compiler can take the same code.
Shader "Shadery/Benchmark/Self-contained" {
    SubShader {
        Pass {
            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment

            static const float kPi = 3.14159265;
            static const int kLightCount = 4;

            cbuffer PerFrame {
                float4x4 _ViewProjection;
                float4x4 _WorldToShadow;
                float4 _LightPositions[4];
                float4 _LightColors[4];
                float4 _SunDirection;
                float4 _SunColor;
                float4 _Ambient[3];
                float4 _Fog;
                float3 _Eye;
                float _Seconds;
            };

            cbuffer PerObject {
                float4x4 _ObjectToWorld;
                float4 _Tint;
                float4 _Tiling;
                float _Metallic;
                float _Roughness;
                float _BumpScale;
                float _WaveHeight;
            };

            Texture2D _Albedo;
            Texture2D _Normals;
            Texture2D _Shadows;
            TextureCube _Sky;
            SamplerState _LinearRepeat;
            SamplerComparisonState _LinearClampCompare;

            struct Attributes {
                float3 position : POSITION;
                float3 normal : NORMAL;
                float4 tangent : TANGENT;
                float2 uv : TEXCOORD0;
            };

            struct Varyings {
                float4 clip : SV_Position;
                float2 uv : TEXCOORD0;
                float3 position : TEXCOORD1;
                float3 normal : TEXCOORD2;
                float4 tangent : TEXCOORD3;
            };

            struct Surface {
                float3 diffuse;
                float3 specular;
                float3 normal;
                float3 view;
                float roughness;
            };

            float Hash(float2 cell) {
                float3 mixed = frac(cell.xyx * 0.1031);
                mixed += dot(mixed, mixed.yzx + 33.33);
                return frac((mixed.x + mixed.y) * mixed.z);
            }

            float Noise(float2 place) {
                float2 cell = floor(place);
                float2 inside = smoothstep(0.0, 1.0, place - cell);
                float below = lerp(Hash(cell), Hash(cell + float2(1, 0)), inside.x);
                float above = lerp(Hash(cell + float2(0, 1)), Hash(cell + float2(1, 1)), inside.x);
                return lerp(below, above, inside.y);
            }

            float Layers(float2 place) {
                float sum = 0;
                float weight = 0.5;
                for (int layer = 0; layer < 4; ++layer) {
                    sum += weight * Noise(place);
                    place = mul(float2x2(1.6, 1.2, -1.2, 1.6), place);
                    weight *= 0.5;
                }
                return sum;
            }

            float3 Wave(float2 direction, float wavelength, float3 position) {
                float number = 2 * kPi / wavelength;
                float phase = number * dot(direction, position.xz) - sqrt(9.81 * number) * _Seconds;
                float sine, cosine;
                sincos(phase, sine, cosine);
                return _WaveHeight / number * float3(direction.x * cosine, sine, direction.y * cosine);
            }

            Varyings Vertex(Attributes input) {
                Varyings output;
                float3 position = mul(_ObjectToWorld, float4(input.position, 1)).xyz;
                float3 offset = Wave(float2(1, 0), 7, position);
                offset += Wave(float2(0.6, 0.8), 3.1, position);
                offset += Wave(float2(-0.8, 0.6), 1.7, position);
                output.position = position + offset;
                output.clip = mul(_ViewProjection, float4(output.position, 1));
                output.uv = input.uv * _Tiling.xy + _Tiling.zw;
                output.normal = normalize(mul((float3x3)_ObjectToWorld, input.normal));
                output.tangent = float4(normalize(mul((float3x3)_ObjectToWorld, input.tangent.xyz)), input.tangent.w);
                return output;
            }

            float3 BumpedNormal(Varyings input) {
                float3 bump;
                bump.xy = (2 * _Normals.Sample(_LinearRepeat, input.uv).xy - 1) * _BumpScale;
                bump.z = sqrt(saturate(1 - dot(bump.xy, bump.xy)));
                float3 bitangent = input.tangent.w * cross(input.normal, input.tangent.xyz);
                return normalize(mul(bump, float3x3(input.tangent.xyz, bitangent, input.normal)));
            }

            float Distribution(float cosine, float roughness) {
                float squared = roughness * roughness;
                float spread = cosine * cosine * (squared - 1) + 1;
                return squared / (kPi * spread * spread);
            }

            float Visibility(float toLight, float toView, float roughness) {
                float first = toLight * lerp(toView, 1.0, roughness);
                float second = toView * lerp(toLight, 1.0, roughness);
                return 0.5 / max(first + second, 1e-4);
            }

            float3 Fresnel(float3 facing, float cosine) {
                return facing + (1 - facing) * pow(1 - cosine, 5.0);
            }

            float3 Shade(Surface surface, float3 direction, float3 color) {
                float3 halfway = normalize(direction + surface.view);
                float toLight = saturate(dot(surface.normal, direction));
                float toView = saturate(dot(surface.normal, surface.view));
                float3 highlight = Fresnel(surface.specular, saturate(dot(halfway, direction)));
                highlight *= Distribution(saturate(dot(surface.normal, halfway)), surface.roughness);
                highlight *= Visibility(toLight, toView, surface.roughness);
                return (surface.diffuse / kPi + highlight) * color * toLight;
            }

            float Shadow(float3 position) {
                float4 place = mul(_WorldToShadow, float4(position, 1));
                place.xyz /= place.w;
                if (any(place.xy < 0) || any(place.xy > 1))
                    return 1;
                float lit = 0;
                for (int y = -1; y <= 1; ++y) {
                    for (int x = -1; x <= 1; ++x) {
                        float2 uv = place.xy + float2(x, y) / 2048;
                        lit += _Shadows.SampleCmpLevelZero(_LinearClampCompare, uv, place.z);
                    }
                }
                return lit / 9;
            }

            float3 Surroundings(Surface surface) {
                float4 normal = float4(surface.normal, 1);
                float3 ambient = float3(dot(_Ambient[0], normal), dot(_Ambient[1], normal), dot(_Ambient[2], normal));
                float3 mirrored = reflect(-surface.view, surface.normal);
                float3 sky = _Sky.SampleLevel(_LinearRepeat, mirrored, 6 * sqrt(surface.roughness)).rgb;
                float3 share = Fresnel(surface.specular, saturate(dot(surface.normal, surface.view)));
                return ambient * surface.diffuse + sky * share;
            }

            float4 Fragment(Varyings input) : SV_Target {
                float4 albedo = _Albedo.Sample(_LinearRepeat, input.uv) * _Tint;
                clip(albedo.a - 0.01);
                float dirt = Layers(input.position.xz);
                albedo.rgb *= lerp(0.7, 1.0, dirt);

                Surface surface;
                surface.diffuse = albedo.rgb * (1 - _Metallic);
                surface.specular = lerp(float3(0.04, 0.04, 0.04), albedo.rgb, _Metallic);
                surface.normal = BumpedNormal(input);
                surface.view = normalize(_Eye - input.position);
                surface.roughness = max(_Roughness * _Roughness + 0.2 * dirt, 0.002);

                float3 color = Surroundings(surface);
                color += Shade(surface, _SunDirection.xyz, _SunColor.rgb * Shadow(input.position));
                for (int light = 0; light < kLightCount; ++light) {
                    float3 toLight = _LightPositions[light].xyz - input.position;
                    float squared = max(dot(toLight, toLight), 1e-4);
                    float range = saturate(1 - squared * _LightPositions[light].w);
                    color += Shade(surface, toLight * rsqrt(squared), _LightColors[light].rgb * range * range / squared);
                }
                float clear = exp2(-_Fog.w * distance(_Eye, input.position));
                return float4(lerp(_Fog.rgb, color, clear), albedo.a);
            }
            ENDHLSL
        }
    }
}
