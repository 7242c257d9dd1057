// Expands the built-in pipeline's lighting, fog and instancing macros under each of their keywords.
Shader "Tests/Built-in Lighting" {
    SubShader {
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile DIRECTIONAL POINT SPOT POINT_COOKIE DIRECTIONAL_COOKIE
            #pragma multi_compile _ SHADOWS_SCREEN SHADOWS_DEPTH SHADOWS_CUBE
            #pragma multi_compile_fog
            #pragma multi_compile_instancing
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            UNITY_INSTANCING_BUFFER_START(Props)
                UNITY_DEFINE_INSTANCED_PROP(fixed4, _Tint)
            UNITY_INSTANCING_BUFFER_END(Props)

            struct Pixel {
                float4 pos : SV_POSITION;
                float3 world : TEXCOORD0;
                LIGHTING_COORDS(1, 2)
                UNITY_FOG_COORDS(3)
                UNITY_VERTEX_INPUT_INSTANCE_ID
            };

            Pixel vert(appdata_full v) {
                UNITY_SETUP_INSTANCE_ID(v);
                Pixel o;
                UNITY_INITIALIZE_OUTPUT(Pixel, o);
                UNITY_TRANSFER_INSTANCE_ID(v, o);
                o.pos = UnityObjectToClipPos(v.vertex);
                o.world = mul(unity_ObjectToWorld, v.vertex).xyz;
                TRANSFER_VERTEX_TO_FRAGMENT(o);
                UNITY_TRANSFER_FOG(o, o.pos);
                return o;
            }

            fixed4 frag(Pixel i) : SV_Target {
                UNITY_SETUP_INSTANCE_ID(i);
                UNITY_LIGHT_ATTENUATION(reach, i, i.world);
                fixed4 color = UNITY_ACCESS_INSTANCED_PROP(Props, _Tint) * _LightColor0 * reach * LIGHT_ATTENUATION(i);
                #ifdef POINT
                color.rgb *= cross(i._LightCoord, i.world);
                #endif
                UNITY_APPLY_FOG(i.fogCoord, color);
                return color;
            }
            ENDCG
        }
    }
}
