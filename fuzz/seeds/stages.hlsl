#pragma hull hull
#pragma domain domain
#pragma geometry geometry
#pragma multi_compile _ FLAT
struct Point { float4 p : SV_Position; float2 uv[2] : TEXCOORD0; float clip : SV_ClipDistance0; };
struct Factors { float edge[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
Point vert(float4 p : POSITION) { Point o = (Point)1; o.p = p; return o; }
Factors factors(InputPatch<Point, 3> patch) { Factors f = {1, 2, 3, patch[0].p.x}; return f; }
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("factors")]
Point hull(InputPatch<Point, 3> patch, uint id : SV_OutputControlPointID) { return patch[id]; }
[domain("tri")]
Point domain(Factors f, OutputPatch<Point, 3> patch, float3 at : SV_DomainLocation) { return patch[at.x > f.inside]; }
[maxvertexcount(3)]
void geometry(triangle Point corners[3], inout TriangleStream<Point> stream) {
    [unroll] for (uint n = 0; n < 3; n++) stream.Append(corners[n]);
    stream.RestartStrip();
}
float4 frag(Point i) : SV_Target { return i.uv[1].xyxy; }
