// An analysis that follows others must be the one that a fresh start gives.
#include "compiler/analysis.h"
#include "compiler/memo_pool.h"
#include "lang/ir/print.h"
#include "lang/spirv/generate.h"
#include "support/compile.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <random>

namespace shadery::test {
namespace {

/// With the includes and macros that lead there.
std::string wholePlaceOf(const SourceMap& sources, Location location) {
    std::string text;
    for (; location.origin != 0; location = sources.originOf(location).parent) {
        const Origin& origin = sources.originOf(location);
        text += fmt::format(" {}{}@{}", fmt::ptr(origin.file), origin.macro, location.offset);
    }
    return text;
}

std::string allThatIsKnownOf(const compiler::Analysis& analysis) {
    std::string text = fmt::format("{} {}\n", analysis.consulted, analysis.testedTogether);
    for (const Diagnostic& diagnostic : analysis.diagnostics)
        text += formatDiagnostic(diagnostic);
    for (const hlsl::RivalDifference& each : analysis.differences)
        text += fmt::format("{} {} {} {}\n", fmt::ptr(each.place.first), each.place.second, each.rivals, each.isOwn);
    for (const compiler::AnalysedStage& stage : analysis.stages) {
        for (const hlsl::Token& token : stage.text->tokens)
            text += fmt::format("{}{}\n", token.text(), wholePlaceOf(*stage.sources, token.location));
        for (const Origin& origin : stage.sources->origins())
            text += fmt::format("{} ", origin.macro);
        for (const ir::Variable* global : stage.globals)
            text += fmt::format("{} {} {} {}\n", global->name, global->order, global->isWritten,
                                global->buffer != nullptr ? global->buffer->name : "");
        if (analysis.program)
            text += ir::print(stage.stage, *stage.function);
    }
    if (analysis.program)
        for (const auto& [stage, words] : spirv::generateProgram(*analysis.program, {}).stages)
            text += fmt::format("{}\n", words);
    return text;
}

/// Gives whether it compiles.
bool expectSameAsAfresh(compiler::Compiler& compiler, const compiler::Pass& pass, const shaderlab::Keywords& variant,
                        urp::Platform platform = urp::Platform::Vulkan) {
    const compiler::Surroundings usual = compiler.surroundingsOf(pass);
    const compiler::Analysis afresh =
        compiler::analyseFor(platform, *pass.source, {usual.project, usual.includes}, pass, variant);
    const std::string expected = allThatIsKnownOf(afresh);
    const std::string found = allThatIsKnownOf(compiler::analyseFor(platform, *pass.source, usual, pass, variant));
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(found, expected).in1 - found.begin());
    EXPECT_EQ(found.substr(at, 300), expected.substr(at, 300)) << fmt::format("with {}", variant);
    return afresh.program.has_value();
}

/// The lines of one program, in order. A keyword chooses between two of each row's forms, while the code that uses them
/// stays the same. Forms after a `!` make errors.
constexpr std::string_view kChangingLines[] = {
    "#define SCALE 2|#define SCALE 3|#define SCALE (offset + 1)|!#define SCALE|!#error no scale",
    "#define TWICE(x) ((x) * 2)|#define TWICE(x) x + x|#define TWICE abs|!#define TWICE(x, y) x",
    "|#pragma warning(disable : 3206)|#pragma pack_matrix(row_major)",
    "typedef float real;|typedef half real;|typedef float2 real;|#define real float|!typedef const float real;|!",
    "typedef float maybeType;|static const float maybeType = 4;|float maybeType;",
    "static const int count = 2;|static const int count = 3;|!int count;",
    ("struct Part { real value; float more[count]; };|struct Part { float extra; real value; };|"
     "struct Part { real value; float twice() { return 2 * extra; } float extra; };|!struct Part { float other; };"),
    "cbuffer Material {|cbuffer Other { float first;",
    "float offset;|float2 offset;|static float offset = 1;|static const float offset = 1;|!Texture2D offset;",
    "float4x4 turn; };",
    "static float total;|float total;|!static const float total = 0;",
    "|float shift(float x, float by = 2);|float shift(int x) { return 7; }|!float shift(float x, float by) {}",
    ("float shift(float x, float by = 1) { return x + by; }|float shift(float x, float by = 1) { x += by; return x; }|"
     "float shift(float3 x) { return x; }|!float shift(out float x) { x = 1; return 1; }"),
    "|float saturate(float x) { return 5; }|double wide;",
    "|void unused() { total = 1; }|void unused() { typedef float local; double d = 0; }",
    "#include \"Shared.hlsl\"|#include \"Shared.hlsl\"\n#include \"Shared.hlsl\"|!",
    ("float late() { return 1; }|float late() { static float calls = 0; return ++calls; }|!float late();|"
     "float late() { if (K0) return 2; return 3; }|!float late() { return late(); }"),
};

constexpr std::string_view kSharedCode = R"(#pragma once
float scaled(real x) { x *= SCALE; return TWICE(x.x) + (maybeType) - 1; }
#if defined(SHADER_API_D3D11) || (defined(K1) && defined(SHADER_STAGE_VERTEX))
#define SIDE -1
#else
#define SIDE 1
#endif
float cut(float3 whole) { float part = whole; double again = part; return again; }
float measure(Part part) { return saturate(shift(scaled(part.value))) + turn[0][1] * SIDE; }
float count_(float x) { total += x; return total + offset.x; }
)";

constexpr int kMemoKeywords = 4;

std::string changingProgram(std::mt19937& random) {
    std::string text;
    for (int keyword = 0; keyword < kMemoKeywords; ++keyword)
        text += fmt::format("#pragma multi_compile _ K{}\n", keyword);
    for (const std::string_view row : kChangingLines) {
        std::vector<std::string> forms;
        for (const auto part : std::views::split(row, '|'))
            if (const std::string_view form(part); !form.starts_with('!') || random() % 8 == 0)
                forms.emplace_back(form.substr(form.starts_with('!') ? 1 : 0));
        std::ranges::shuffle(forms, random);
        text += fmt::format("#if K{}\n{}\n#else\n{}\n#endif\n", random() % kMemoKeywords, forms.front(), forms.back());
    }
    return shaderWith(text + "float4 frag() : SV_Target { return measure((Part)1) + late() + cut(count_(1)); }");
}

TEST(Memo, NoVariantDependsOnThoseBeforeIt) {
    const TemporaryFolder folder;
    folder.write("Shared.hlsl", kSharedCode);
    // One compiler, so that each shader also follows others that have the same include.
    compiler::Compiler compiler(nativeHost());
    int sound = 0;
    int faulty = 0;
    for (unsigned seed = 0; seed < 60 && !testing::Test::HasFailure(); ++seed) {
        std::mt19937 random(seed);
        const std::string text = changingProgram(random);
        SCOPED_TRACE(text);
        const compiler::ShaderPointer shader = compiler.load(folder.write(fmt::format("S{}.shader", seed), text));
        for (int turn = 0; turn < 24; ++turn) {
            shaderlab::Keywords variant;
            for (int keyword = 0; keyword < kMemoKeywords; ++keyword)
                if (random() % 2 == 0)
                    variant.insert(fmt::format("K{}", keyword));
            const urp::Platform platform = random() % 4 == 0 ? urp::Platform::D3d11 : urp::Platform::Vulkan;
            ++(expectSameAsAfresh(compiler, shader->passes.front(), variant, platform) ? sound : faulty);
        }
    }
    EXPECT_GT(sound, 200);
    EXPECT_GT(faulty, 200);
}

TEST(Memo, NorDoesOneOfTheLibrarysLit) {
    compiler::Compiler compiler(nativeHost());
    const compiler::ShaderPointer lit = compiler.find("Universal Render Pipeline/Lit", "examples");
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat.
    for (int turn = 0; turn < 3; ++turn) {
        for (const compiler::Pass& pass : lit->passes) {
            shaderlab::Keywords variant;
            for (const shaderlab::KeywordSet& set : pass.keywordSets)
                variant.insert(set.entries[random() % 3 == 0 ? random() % set.entries.size() : 0]);
            expectSameAsAfresh(compiler, pass, variant);
        }
    }
}

TEST(Memo, KeepsWhatAKeywordLeavesAlone) {
    const TemporaryFolder folder;
    compiler::Compiler compiler(nativeHost());
    const compiler::ShaderPointer shader = compiler.load(folder.write("A.shader", shaderWith(R"(
        #pragma multi_compile _ ON
        float4 frag() : SV_Target {
        #if ON
            return 1;
        #endif
            return 0;
        })")));
    const compiler::Pass& pass = shader->passes.front();
    const auto bodiesWith = [&](const shaderlab::Keywords& variant) {
        const compiler::Analysis analysis = compiler::analyse(compiler.surroundingsOf(pass), pass, variant);
        return std::pair(analysis.stages.front().function->body, analysis.stages.back().function->body);
    };
    const auto [vertex, fragment] = bodiesWith({});
    EXPECT_EQ(bodiesWith({"ON"}).first, vertex);
    EXPECT_NE(bodiesWith({"ON"}).second, fragment);
    EXPECT_EQ(bodiesWith({}).second, fragment);
}

TEST(Memo, AnAnalysisThatLivesOnIsNotChangedByTheNext) {
    const TemporaryFolder folder;
    compiler::Compiler compiler(nativeHost());
    const compiler::ShaderPointer shader = compiler.load(
        folder.write("A.shader", fragmentWith("return VALUE;", "#pragma multi_compile _ ON\n#if ON\n#define VALUE 1\n"
                                                               "#else\n#define VALUE 0\n#endif\n")));
    const compiler::Pass& pass = shader->passes.front();
    const compiler::Analysis first = compiler::analyse(compiler.surroundingsOf(pass), pass, {});
    const std::string before = allThatIsKnownOf(first);
    EXPECT_NE(allThatIsKnownOf(compiler::analyse(compiler.surroundingsOf(pass), pass, {"ON"})), before);
    EXPECT_EQ(allThatIsKnownOf(first), before);
}

} // namespace
} // namespace shadery::test
