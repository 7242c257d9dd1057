// A pixel's history and values, known by arithmetic.
#include "inspect/pixel_history.h"
#include "inspect/variable_view.h"
#include "support/render.h"
#include "support/run_program.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

using inspect::Outcome;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;

/// The line on which `code` starts in a shader from fragmentPass.
constexpr int kFirstCodeLine = 18;

std::string fragmentPass(std::string_view code, std::string_view state = "") {
    return programPass(fmt::format("{}{}", kVertexStage, code), state);
}

/// At the top right of 2x2 pixels, where uv is (0.75, 0.75).
inspect::Trace traceOf(std::string_view code) {
    const frame::Frame frame = frameOf(quadScene(materialOf(fragmentPass(code))), {2, 2});
    const inspect::PixelHistory history = inspect::pixelHistory(frame, {1, 0}, sharedDevice());
    return inspect::traceDraw(frame, history.events.at(0).index, {1, 0}, sharedCompiler(), sharedDevice());
}

/// "LINE: name = value", with lines from 1 at the start of the code. Inputs are left out.
std::vector<std::string> stepsOf(const inspect::Trace& trace) {
    std::vector<std::string> steps;
    for (const inspect::TracedValue& value : trace.values)
        if (value.site.kind != spirv::Site::Kind::Input)
            steps.push_back(
                fmt::format("{}: {}", value.site.span.line() - kFirstCodeLine + 1, inspect::valueText(value)));
    return steps;
}

TEST(PixelTrace, FollowsAssignmentsThroughCallsAndLoops) {
    const inspect::Trace trace = traceOf(R"(float Twice(float x, out int sign) {
    sign = -1;
    return 2 * x;
}
float4 frag(Varyings i) : SV_Target {
    int sign;
    float sum = Twice(i.uv.x, sign);
    for (uint k = 1; k < 3; ++k)
        sum += k;
    float4 color = 0;
    if (sum < 0) color = 9;
    color.gr = float2(sum, sign);
    return color;
})");
    EXPECT_THAT(stepsOf(trace), ElementsAre("2: sign = -1", "3: return = 1.5", "7: sign = -1", "7: sum = 1.5",
                                            "8: k = 1", "9: sum = 2.5", "8: k = 2", "9: sum = 4.5", "8: k = 3",
                                            "10: color = (0, 0, 0, 0)", "12: color.yx = (4.5, -1)",
                                            "13: return = (-1, 4.5, 0, 0)", "5: SV_TARGET0 = (-1, 4.5, 0, 0)"));
    EXPECT_EQ(inspect::valueText(trace.values.at(1)), "i.uv = (0.75, 0.75)");
    EXPECT_FALSE(trace.firstNan);
    EXPECT_EQ(trace.fragments, 1U);
}

TEST(PixelTrace, KeepsTheOrderOfNestedLoopsJumpsAndRepeatedCalls) {
    const inspect::Trace trace = traceOf(R"(int Root(int square) {
    for (int r = 0; ; ++r)
        if (r * r >= square) return r;
}
float4 frag(Varyings i) : SV_Target {
    int n = 4 * i.uv.x;
    do {
        if (--n == 1) continue;
        int a = Root(n);
    } while (n > 0);
    int b = Root(1) + Root(n);
    if (n > 0) discard;
    return b;
})");
    EXPECT_THAT(stepsOf(trace), ElementsAre("6: n = 3", "8: n = 2", "2: r = 0", "2: r = 1", "2: r = 2", "3: return = 2",
                                            "9: a = 2", "8: n = 1", "8: n = 0", "2: r = 0", "3: return = 0", "9: a = 0",
                                            "2: r = 0", "2: r = 1", "3: return = 1", "2: r = 0", "3: return = 0",
                                            "11: b = 1", "13: return = (1, 1, 1, 1)", "5: SV_TARGET0 = (1, 1, 1, 1)"));
}

TEST(PixelTrace, FollowsHundredsOfStatements) {
    constexpr int kStatements = 300;
    std::string code = "float4 frag(Varyings i) : SV_Target { float x = 0;\n";
    for (int line = 0; line < kStatements; ++line)
        code += "x += i.uv.x;\n";
    const std::vector<std::string> steps = stepsOf(traceOf(code + "return x; }"));
    ASSERT_EQ(steps.size(), kStatements + 3U);
    for (int line = 0; line <= kStatements; ++line)
        EXPECT_EQ(steps[line], fmt::format("{}: x = {}", line + 1, 0.75 * line));
}

TEST(PixelTrace, KeepsDerivativesAndSplitsMatricesAndStructs) {
    const inspect::Trace trace = traceOf(R"(struct Pair { bool on; float2x2 m; };
float4 frag(Varyings i) : SV_Target {
    Pair pair = { true, 1, 2, 3, 4 };
    float step = ddx(i.uv.x);
    return step;
})");
    EXPECT_THAT(stepsOf(trace), IsSupersetOf({"3: pair.on = 1", "3: pair.m[1] = (3, 4)", "4: step = 0.5"}));
}

TEST(PixelTrace, NamesTheFirstOperationThatMadeANan) {
    const inspect::Trace trace = traceOf(R"(float4 frag(Varyings i) : SV_Target {
    float facing = i.uv.x - 1;
    float rim = 1 + pow(facing, 2.5);
    return rim * 2;
})");
    ASSERT_TRUE(trace.firstNan);
    EXPECT_EQ(trace.firstNan->result.site.span.line(), kFirstCodeLine + 2);
    EXPECT_EQ(inspect::nanText(*trace.firstNan), "the first NaN comes from 'pow', given facing = -0.25 and 2.5");
}

TEST(PixelTrace, BlamesTheUsersCallForANanInTheLibrary) {
    const inspect::Trace trace =
        traceOf(R"(#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl"
float4 frag(Varyings i) : SV_Target { return FastACosPos(2 + i.uv.x); })");
    ASSERT_TRUE(trace.firstNan);
    EXPECT_EQ(inspect::nanText(*trace.firstNan), "the first NaN comes from 'FastACosPos', given 2.75");
    EXPECT_EQ(trace.firstNan->result.site.span.line(), kFirstCodeLine + 1);
}

TEST(PixelTrace, EndsAtADiscardAndAtTheLimit) {
    EXPECT_THAT(
        stepsOf(traceOf("float4 frag(Varyings i) : SV_Target {\nclip(0.5 - i.uv.x);\nfloat x = 1; return x; }")),
        ElementsAre("2: discarded"));
    const inspect::Trace endless = traceOf("float4 frag(Varyings i) : SV_Target { float x = 0; for (int k = 0; k < "
                                           "40000; ++k) { x += 1; x -= i.uv.x; } return x; }");
    EXPECT_TRUE(endless.isCut);
    EXPECT_EQ(endless.values.size() + 1, inspect::kMostTraceRecords);
}

TEST(PixelHistory, NamesWhatStoppedEachDrawAndChangesNoResult) {
    for (const int samples : {1, 4}) {
        scene::Scene scene = flatScene();
        scene.pipeline.msaa = samples;
        int queue = 2000;
        const auto add = [&](const std::string& pass, const glm::mat4& toWorld = {1}) {
            addObject(scene, inQueue(++queue, materialOf(pass)), toWorld);
        };
        add(colorPass("float4(1, 0, 0, 1)"));
        add(colorPass("1"), transform({0, 0, 1}));
        add(colorPass("1", "", "Stencil { Ref 1 Comp Equal }"));
        add(fragmentPass("float4 frag(Varyings i) : SV_Target { clip(-i.uv.x); return 1; }"));
        add(colorPass("1", "", "Cull Front"));
        add(colorPass("1"), transform({0.6, 0, 0}));
        add(colorPass("float4(0, 1, 0, 0.25)", "", "Blend SrcAlpha OneMinusSrcAlpha"));
        const frame::Frame frame = frameOf(scene);
        const inspect::PixelHistory history = inspect::pixelHistory(frame, {0, 1}, sharedDevice());
        std::vector<Outcome> outcomes;
        for (const inspect::PixelEvent& event : history.events)
            outcomes.push_back(event.outcome);
        ASSERT_THAT(outcomes, ElementsAre(Outcome::Drawn, Outcome::FailedDepth, Outcome::FailedStencil,
                                          Outcome::Discarded, Outcome::Culled, Outcome::Drawn));
        EXPECT_TRUE(isNear(glm::vec3(history.events.front().before), {0, 0, 0}));
        EXPECT_TRUE(isNear(glm::vec3(history.events.back().before), {1, 0, 0}));
        EXPECT_TRUE(isNear(glm::vec3(history.events.back().after), {0.75, 0.25, 0}));
        EXPECT_EQ(history.color, render(scene).at(0, 1));
        EXPECT_EQ(inspect::eventOfInterest(frame, history), &history.events.back());
    }
}

TEST(PixelTrace, GivesTheNearFaceOfALitSphereTheColourThatThePictureHas) {
    scene::Scene scene = flatScene();
    scene.lights.emplace_back();
    addObject(scene,
              materialOf(libraryPass("float4(dot(normalize(i.normal), -GetMainLight().direction) * i.world, 1)", "",
                                     "Cull Off")),
              {1}, "sphere");
    const frame::Frame frame = frameOf(scene, {16, 16});
    const inspect::PixelHistory history = inspect::pixelHistory(frame, {5, 6}, sharedDevice());
    const inspect::Trace trace =
        inspect::traceDraw(frame, history.events.at(0).index, {5, 6}, sharedCompiler(), sharedDevice());
    EXPECT_EQ(trace.fragments, 2U);
    const glm::vec4 color = render(scene, {16, 16}).at(5, 6);
    EXPECT_THAT(trace.values.back().numbers, ElementsAre(color.r, color.g, color.b, 1));
}

TEST(VariableView, PaintsAVariableWhereItsLineRuns) {
    const auto material = materialOf(fragmentPass(R"(float4 frag(Varyings i) : SV_Target {
    float2 doubled = 2 * i.uv;
    if (i.uv.x > 0.5) {
        doubled.y += 1;
    }
    return float4(0, 0, 1, 1);
})"));
    const auto painted = [&](int line, std::string_view variable) {
        frame::Frame frame = frameOf(quadScene(material), {2, 2});
        const std::string file = material->shader->path.filename().string();
        inspect::paintVariable(
            frame,
            inspect::parseShownVariable(fmt::format("{}:{}:{}", file, kFirstCodeLine + line - 1, variable)).value(),
            sharedCompiler());
        return sharedDevice().execute(frame).picture;
    };
    EXPECT_TRUE(isNear(painted(2, "doubled").at(0, 0), {0.5, 1.5, 0, 1}));
    EXPECT_TRUE(isNear(painted(6, "i.uv.x").at(0, 0), {0.25, 0.25, 0.25, 1}));
    const gpu::Picture inBranch = painted(4, "doubled");
    EXPECT_TRUE(isNear(inBranch.at(1, 0), {1.5, 2.5, 0, 1}));
    EXPECT_TRUE(isNear(inBranch.at(0, 0), {0, 0, 1, 1}));
    EXPECT_THROW(painted(1, "doubled"), InputError);
    EXPECT_THROW(painted(2, "doubled.z"), InputError);
    EXPECT_THROW(painted(2, "i"), InputError);
    EXPECT_THROW(inspect::parseShownVariable("A.shader:x:y"), RunError);
}

TEST(PixelCommand, PrintsValuesAndTheNanAsTextAndJson) {
    const TemporaryFolder folder;
    folder.write(
        "A.shader",
        "Shader \"A\" { SubShader {\n" +
            fragmentPass("float4 frag(Varyings i) : SV_Target {\nfloat x = i.uv.y - 1;\nreturn pow(x, 0.5); }") +
            "} }");
    const ProgramRun run = runShadery(folder, "pixel A.shader 0 1 --stage flat --size 2x2 --format json");
    ASSERT_EQ(run.status, 0) << run.errors;
    const auto json = nlohmann::json::parse(run.out);
    EXPECT_EQ(json["draws"][0]["outcome"], "drawn");
    EXPECT_EQ(json["values"][3]["name"], "x");
    EXPECT_EQ(json["values"][3]["value"][0], -0.75);
    EXPECT_EQ(json["first_nan"]["file"], "A.shader");
    EXPECT_EQ(json["first_nan"]["line"], kFirstCodeLine + 2);
    EXPECT_THAT(runShadery(folder, "pixel A.shader 0 1 --stage flat --size 2x2").out, HasSubstr("x = -0.75"));
    EXPECT_EQ(runShadery(folder, fmt::format("render A.shader --stage flat --size 2x2 --show A.shader:{}:x",
                                             kFirstCodeLine + 1))
                  .status,
              0);
    const ProgramRun outside = runShadery(folder, "pixel A.shader 2 1 --stage flat --size 2x2");
    EXPECT_EQ(outside.status, 2);
    EXPECT_THAT(outside.errors, HasSubstr("outside the picture"));
}

} // namespace
} // namespace shadery::test
