// Kernels, from a scene file's text to numbers in its picture, under the validation layer.
#include "apps/viewer/model/painter.h"
#include "draw/command_fixture.h"
#include "frame/validate.h"
#include "loaders/scene_file.h"
#include "pipeline/builder.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::test {
namespace {

using Row = std::vector<float>;

class Kernels : public RenderCommand {
protected:
    Kernels() {
        writeShader("Words.shader", "return _Shown[(uint)input.position.x];", "StructuredBuffer<uint> _Shown;");
    }

    /// Each is a kernel of its name.
    void writeKernels(const std::vector<std::string>& names, const std::string& code) {
        std::string text;
        for (const std::string& name : names)
            text += "#pragma kernel " + name + "\n";
        folder.write("K.compute", text + code);
    }

    void writeScene(int width, const std::string& keys) {
        folder.write("a.scene.yaml",
                     fmt::format("size: [{}, 1]\npipeline: {{hdr: true, hdr_precision: 64}}\nenvironment: {{sky: "
                                 "\"#000\"}}\n{}",
                                 width, keys));
    }

    /// Its picture has a pixel for each word of the buffer `shown`.
    void writeSceneOfWords(int width, const std::string& keys) {
        writeScene(width, "materials: {words: {shader: Words.shader, set: {_Shown: buffer:shown}}}\n"
                          "objects: [{mesh: quad, material: words, fill_view: 1}]\n" +
                              keys);
    }

    static Row redsOf(const image::Image& image) {
        Row reds;
        for (std::uint32_t x = 0; x < image.width; ++x)
            reds.push_back(colorAt(image, x, 0).x);
        return reds;
    }

    Row reds(const std::string& options = "") { return redsOf(picture("a.scene.yaml " + options)); }

    /// It adds 1 to the pixel, of 8 in a row, that `column` gives for each instance or its vertices.
    void writeMarks(const std::string& column, const std::string& declarations) {
        folder.write("Marks.shader", R"(Shader "Marks" { SubShader { Pass { Cull Off ZTest Always Blend One One
            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            )" + declarations + R"(
            float4 Vertex(float3 p : POSITION, uint vertex : SV_VertexID, uint instance : SV_InstanceID) : SV_POSITION {
                return float4(()" + column +
                                         R"( + 0.5) / 4 - 1, 3 * p.y, 0.5, 1); }
            float4 Fragment() : SV_Target { return 1; }
            ENDHLSL } Pass { Tags { "LightMode" = "ShadowCaster" } HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            float4 Vertex(float3 p : POSITION) : SV_POSITION { return float4(p, 1); }
            void Fragment() {}
            ENDHLSL } } })");
    }
};

TEST_F(Kernels, FillABufferFromTheirUniformsAndKeywords) {
    writeKernels({"Fill"}, R"(#pragma multi_compile _ SQUARED
        RWStructuredBuffer<uint> _Out; uint _Base;
        [numthreads(4, 1, 1)] void Fill(uint id : SV_DispatchThreadID) {
            #ifdef SQUARED
            _Out[id] = _Base + id * id;
            #endif
        })");
    writeSceneOfWords(9, R"(buffers: {shown: {count: 9}}
passes: [{event: before_shadows, compute: K.compute, threads: 5, keywords: [SQUARED], set: {_Out: buffer:shown, _Base: 3}}])");
    // Five threads are two groups of four.
    EXPECT_EQ(reds(), (Row{3, 4, 7, 12, 19, 28, 39, 52, 0}));
}

TEST_F(Kernels, ReduceInGroupSharedMemory) {
    writeKernels({"Sum"}, R"(RWByteAddressBuffer _Sums; groupshared uint partial[64];
        [numthreads(64, 1, 1)] void Sum(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex, uint group : SV_GroupID) {
            partial[lane] = id;
            for (uint step = 32; step > 0; step /= 2) {
                GroupMemoryBarrierWithGroupSync();
                if (lane < step) partial[lane] += partial[lane + step];
            }
            if (lane == 0) { _Sums.Store(4 * group, partial[0]); _Sums.InterlockedAdd(8, partial[0]); }
        })");
    writeSceneOfWords(3, R"(buffers: {shown: {count: 3}}
passes: [{event: before_shadows, compute: K.compute, groups: 2, set: {_Sums: buffer:shown}}])");
    EXPECT_EQ(reds(), (Row{63 * 32, (64 + 127) * 32, 127 * 64}));
}

TEST_F(Kernels, AppendWhatAnIndirectDrawThenDraws) {
    writeKernels({"Pick"}, R"(AppendStructuredBuffer<float> _Columns;
        [numthreads(8, 1, 1)] void Pick(uint id : SV_DispatchThreadID) { if (id % 3 == 1) _Columns.Append(id); })");
    writeMarks("_Columns[instance] + p.x", "StructuredBuffer<float> _Columns;");
    const std::string keys = R"(buffers: {columns: {count: 8}, args: {data: [9, INDICES, 0, 0, 0, 0]}}
globals: {_Columns: buffer:columns}
materials: {marks: {shader: Marks.shader}}
passes:
  - {event: before_shadows, compute: K.compute}
  - {event: before_shadows, copy_count: buffer:columns, to: buffer:args, offset: 8}
objects: [{mesh: quad, material: marks, indirect: buffer:args, offset: 4, position: [0, 0, -500]}])";
    // Indices past the quad's are left out.
    for (const char* indices : {"6", "4000000000"}) {
        writeScene(8, std::string(keys).replace(keys.find("INDICES"), 7, indices));
        EXPECT_EQ(reds(), (Row{0, 1, 0, 0, 1, 0, 0, 1})) << indices;
    }
}

TEST_F(Kernels, VerticesWithoutAMeshAreDrawnForEachInstance) {
    writeMarks("2 * instance + (p.y = vertex % 3 == 2 ? 0.5 : -0.5, vertex % 3 == 2 ? 0 : vertex % 3 - 0.5)", "");
    writeScene(8, "materials: {marks: {shader: Marks.shader}}\n"
                  "objects: [{vertices: 6, instances: 3, material: marks}]");
    EXPECT_EQ(reds(), (Row{2, 0, 2, 0, 2, 0, 0, 0}));
}

TEST_F(Kernels, ConsumeAsManyAsAnIndirectDispatchSays) {
    writeKernels({"Take"}, R"(struct Item { float weight; uint slot; };
        ConsumeStructuredBuffer<Item> _Items; RWBuffer<uint> _Out;
        [numthreads(1, 1, 1)] void Take() { Item item = _Items.Consume(); _Out[item.slot] = 4 * item.weight; })");
    writeSceneOfWords(3, R"(buffers:
  shown: {count: 3}
  items: {stride: 8, data: [[0.25, 0], [0.5, 2], [1.75, 1]], counter: 3}
  args: {data: [2, 1, 1]}
passes: [{event: before_shadows, compute: K.compute, indirect: buffer:args, set: {_Items: buffer:items, _Out: buffer:shown}}])");
    EXPECT_EQ(reds(), (Row{0, 7, 2}));
}

TEST_F(Kernels, AKeptTextureLastsThroughASequenceAndAWarmUp) {
    writeKernels({"Grow"}, R"(RWTexture2D<float> _State;
        [numthreads(8, 8, 1)] void Grow(uint2 id : SV_DispatchThreadID) { _State[id] = 2 * _State[id] + id.x + 1; })");
    const std::string keys = R"(textures: {state: {format: r32f, keep: true}}
passes:
  - {event: before_shadows, compute: K.compute, threads: texture:state, set: {_State: texture:state}}
  - {event: before_post, blit: copy, from: state})";
    writeScene(2, keys);
    ASSERT_EQ(run("a.scene.yaml --device cpu --frames 3 -o frame.exr").status, 0);
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        if (entry.path().extension() == ".exr")
            files.push_back(entry.path());
    std::ranges::sort(files);
    std::vector<Row> frames;
    for (const Path& file : files)
        frames.push_back(redsOf(codecs::readImageFile(file)));
    EXPECT_EQ(frames, (std::vector<Row>{{1, 2}, {3, 6}, {7, 14}}));

    writeScene(2, "warm_up: 2\n" + keys);
    EXPECT_EQ(reds(), (Row{7, 14}));
    EXPECT_TRUE(runShadery(folder, "pixel a.scene.yaml 1 0").out.contains("14"));
    writeScene(2, "warm_up: from_start\n" + keys);
    EXPECT_EQ(reds("--time 0.05"), (Row{15, 30}));
}

TEST_F(Kernels, ACounterStartsAfreshUnlessItIsKept) {
    writeKernels({"Count"}, R"(RWStructuredBuffer<uint> _A, _B;
        [numthreads(5, 1, 1)] void Count() { _A.IncrementCounter(); _B.IncrementCounter(); })");
    writeSceneOfWords(2, R"(warm_up: 2
buffers: {shown: {count: 2}, a: {count: 1, counter: 1}, b: {count: 1, counter: 1, keep: true}}
passes:
  - {event: before_shadows, compute: K.compute, set: {_A: buffer:a, _B: buffer:b}}
  - {event: before_shadows, copy_count: buffer:a, to: buffer:shown}
  - {event: before_shadows, copy_count: buffer:b, to: buffer:shown, offset: 4})");
    EXPECT_EQ(reds(), (Row{1 + 5, 1 + (3 * 5)}));
}

TEST_F(Kernels, TheViewerMovesOnWithTheTimeAlone) {
    writeKernels({"Tick"}, "RWBuffer<uint> _Out; [numthreads(1, 1, 1)] void Tick() { _Out[0] += 1; }");
    writeSceneOfWords(1, R"(warm_up: 2
buffers: {shown: {data: [10], keep: true}}
passes: [{event: before_shadows, compute: K.compute, set: {_Out: buffer:shown}}])");
    session::LiveScene live;
    live.open({folder.path() / "a.scene.yaml"}, {});
    const session::Loaded loaded = live.load();
    gpu::Device device({.choice = gpu::DeviceChoice::Cpu});
    viewer::KeptState state;
    Row shown;
    for (const double time : {1.0, 1.0, 1.1, 1.2, 1.2, 0.5}) {
        const viewer::Request request{.time = time, .size = frame::Size{1, 1}};
        state.prepare(loaded, request, device);
        shown.push_back(viewer::paint(loaded, request, 1, device).picture->linear.at(0, 0).x);
    }
    EXPECT_EQ(shown, (Row{13, 13, 14, 15, 15, 13}));
}

TEST_F(Kernels, WriteVolumesArraysAndIntegerTextures) {
    writeKernels({"Write", "Read"},
                 R"(RWTexture3D<float> _Volume; RWTexture2DArray<float> _Layers; RWTexture2D<uint> _Sum;
        Texture3D<float> _ReadVolume; Texture2DArray<float> _ReadLayers; Texture2D<uint> _ReadSum; RWBuffer<uint> _Out;
        [numthreads(2, 2, 2)] void Write(uint3 id : SV_DispatchThreadID) {
            _Volume[id] = id.z; _Layers[id] = 10 * id.z; InterlockedAdd(_Sum[uint2(0, 0)], 1); }
        [numthreads(1, 1, 1)] void Read() {
            _Out[0] = _ReadVolume[uint3(1, 1, 3)]; _Out[1] = _ReadLayers[uint3(1, 1, 2)]; _Out[2] = _ReadSum[uint2(0, 0)]; })");
    writeSceneOfWords(3, R"(buffers: {shown: {count: 3}}
textures: {v: {shape: 3d, size: [2, 2, 4]}, l: {shape: array, size: [2, 2, 3]}, s: {size: [1, 1], format: r32u}}
passes:
  - {event: before_shadows, compute: K.compute, threads: texture:v, set: {_Volume: texture:v, _Layers: texture:l, _Sum: texture:s}}
  - {event: before_shadows, compute: K.compute, kernel: Read,
     set: {_ReadVolume: texture:v, _ReadLayers: texture:l, _ReadSum: texture:s, _Out: buffer:shown}})");
    EXPECT_EQ(reds(), (Row{3, 20, 2 * 2 * 4}));
}

TEST_F(Kernels, AFragmentStageWritesForALaterPass) {
    writeShader("Tally.shader", "InterlockedAdd(_Tally[0], 1); return 0;", "RWStructuredBuffer<uint> _Tally;");
    writeScene(5, R"(buffers: {shown: {count: 1}}
materials: {tally: {shader: Tally.shader}}
objects: [{mesh: quad, material: tally, fill_view: 1, set: {_Tally: buffer:shown}}]
passes: [{event: before_post, blit: Words.shader, set: {_Shown: buffer:shown}}])");
    EXPECT_EQ(reds(), (Row{5, 0, 0, 0, 0}));
}

TEST_F(Kernels, AnIndexOutOfRangeReadsZeroAndWritesNothing) {
    // Apart, since a driver may answer a read with what the same thread has just written.
    writeKernels({"Stray", "Gather"}, R"(RWStructuredBuffer<uint> _Out; RWTexture2D<float> _Small; uint4 _Far;
        [numthreads(4, 1, 1)] void Stray(uint id : SV_DispatchThreadID) {
            _Out[_Far[id]] = 99; _Small[uint2(_Far[id], 0)] = 99; }
        [numthreads(4, 1, 1)] void Gather(uint id : SV_DispatchThreadID) {
            _Out[id] += _Out[_Far[id]] + _Small[uint2(_Far[id], 0)] + _Small[uint2(0, 0)]; })");
    // The third would wrap round to the first element.
    writeSceneOfWords(4, R"(buffers: {shown: {data: [1, 2, 3, 4]}}
textures: {small: {size: [1, 1], format: r32f}}
globals: {_Out: buffer:shown, _Small: texture:small, _Far: [4, 100000, 1073741824, 4294967295]}
passes: [{event: before_shadows, compute: K.compute}, {event: before_shadows, compute: K.compute, kernel: Gather}])");
    EXPECT_EQ(reds(), (Row{1, 2, 3, 4}));
}

TEST_F(Kernels, TheTimeoutEndsOneThatTakesTooLong) {
    writeKernels({"Spin"}, R"(RWStructuredBuffer<uint> _Out;
        [numthreads(64, 1, 1)] void Spin() { while (_Out[0] != 1) InterlockedAdd(_Out[0], 2); })");
    writeSceneOfWords(1, R"(buffers: {shown: {count: 1}}
passes: [{event: before_shadows, compute: K.compute, groups: [65535, 65535], set: {_Out: buffer:shown}}])");
    expectFailure("a.scene.yaml --device cpu --timeout 3", 1, "timeout");
}

TEST_F(Kernels, MistakesAndSizesPastTheLimitsAreRefusedAtTheirLine) {
    writeKernels({"Copy"}, R"(RWTexture2D<float> _To; Texture2D<float> _From; float _Amount;
        [numthreads(1, 1, 1)] void Copy(uint2 id : SV_DispatchThreadID) { _To[id] = _From[id] * _Amount; })");
    const std::string pass = "passes: [{event: before_shadows, compute: K.compute, ";
    const std::pair<std::string, std::string> cases[] = {
        {pass + "groups: [1, 65536]}]", "limit of 65535"},
        {pass + "kernel: Coppy}]", "no kernel 'Coppy'"},
        {pass + "indirect: buffer:two}]", "needs 12 bytes"},
        {pass + "set: {_Amount: buffer:two}}]", "does not declare '_Amount' as a buffer"},
        {pass + "set: {_To: texture:one, _From: texture:one}}]", "while it reads it as _From"},
        {"objects: [{instances: 16777217}]", "at most 16777216"},
        {"objects: [{indirect: buffer:too}]", "no buffer 'too'"},
        {"warm_up: 3601", "3600"},
    };
    for (const auto& [keys, message] : cases) {
        writeScene(1, "buffers: {two: {count: 2}}\ntextures: {one: {}}\n" + keys);
        const ProgramRun outcome = run("a.scene.yaml");
        EXPECT_EQ(outcome.status, 1) << keys;
        EXPECT_TRUE(outcome.errors.contains("a.scene.yaml:6:") && outcome.errors.contains(message)) << outcome.errors;
    }
    writeScene(1, "buffers: {huge: {count: 2000000000, stride: 2048}}");
    expectFailure("a.scene.yaml", 1, "limit of 128 MB");
}

TEST_F(Kernels, AMillionInstancesMakeTheFrameOfAThousand) {
    writeKernels({"Place"}, R"(RWStructuredBuffer<float> _Columns;
        [numthreads(100, 1, 1)] void Place(uint id : SV_DispatchThreadID) { _Columns[id] = id; })");
    writeMarks("_Columns[instance] + p.x", "StructuredBuffer<float> _Columns;");
    compiler::Compiler compiler(nativeHost());
    std::vector<std::size_t> dataSizes;
    for (const std::uint32_t count : {1'000U, 1'000'000U}) {
        writeScene(8, fmt::format(R"(buffers: {{columns: {{count: {0}}}}}
globals: {{_Columns: buffer:columns}}
lights: [{{rotation: [50, 0, 0], shadows: hard}}]
materials: {{marks: {{shader: Marks.shader}}}}
passes: [{{event: before_shadows, compute: K.compute, threads: {0}}}]
objects: [{{name: many, mesh: quad, material: marks, instances: {0}}}, {{name: behind, material: marks, instances: 5,
           cast_shadows: false, bounds: {{center: [0, 0, -500], size: 2}}}}])",
                                  count));
        const scene::Scene scene =
            loaders::evaluate(loaders::loadSceneFile(folder.path() / "a.scene.yaml", compiler), 0, {8, 1});
        const frame::Frame frame = pipeline::Builder(compiler).build(scene, {8, 1}, {.keepUnreadPasses = true});
        EXPECT_TRUE(frame::validate(frame).empty());
        std::vector<std::uint32_t> groups;
        std::vector<std::pair<frame::Role, std::uint32_t>> draws;
        for (const frame::Pass& pass : frame.passes) {
            if (const auto* dispatch = std::get_if<frame::Dispatch>(&pass.work))
                groups.push_back(dispatch->groups.x);
            for (const frame::Draw& draw : pass.draws())
                if (draw.renderers.count > 0)
                    draws.emplace_back(pass.role, draw.instances);
        }
        EXPECT_EQ(groups, std::vector{count / 100});
        EXPECT_EQ(draws, (decltype(draws){{frame::Role::Shadows, count}, {frame::Role::Opaques, count}}));
        EXPECT_EQ(frame.renderers.size(), 2U);
        dataSizes.push_back(frame.data.size() + frame.buffers[frame::BufferId{}].contents.size());
    }
    EXPECT_EQ(dataSizes[0], dataSizes[1]);
}

} // namespace
} // namespace shadery::test
