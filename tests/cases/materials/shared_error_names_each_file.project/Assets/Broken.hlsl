float4 Fragment() : SV_Target { return missing; }
