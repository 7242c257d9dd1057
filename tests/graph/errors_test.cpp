// Broken graphs: each is refused at the node at fault.
#include "graph/graph_fixture.h"

namespace shadery::test {
namespace {

TEST_F(GraphFiles, AnErrorInGeneratedCodeNamesItsNode) {
    graph.feed(kBaseColor, addFunction(bodyOf("Out = misspelt;")));
    const Diagnostics all = check(graph).diagnostics;
    ASSERT_EQ(all.size(), 1U) << summaryOf(all);
    EXPECT_TRUE(all[0].message.starts_with("in the node 'Mine'") && all[0].message.contains("misspelt"))
        << all[0].message;
    EXPECT_TRUE(split(graph.text(), '\n').at(all[0].span.line()).contains("CustomFunctionNode"));
}

TEST_F(GraphFiles, AnErrorInAFunctionsFileIsAtItsOwnLine) {
    saveAsset("Code.hlsl", kFirstGuid, "void Mine_float(out float3 Out) {\n    Out = misspelt;\n}\n");
    graph.feed(kBaseColor, addFunction(fmt::format("'m_FunctionSource': '{}'", kFirstGuid)));
    const Diagnostics all = check(graph).diagnostics;
    ASSERT_EQ(all.size(), 1U) << summaryOf(all);
    EXPECT_TRUE(all[0].span.fileName().ends_with("Code.hlsl"));
    EXPECT_EQ(all[0].span.line(), 2);
}

TEST_F(GraphFiles, AFunctionsFileChoosesItsKeywordsByThePass) {
    saveAsset("Code.hlsl", kFirstGuid,
              "#if SHADERPASS != SHADERPASS_META\n#pragma multi_compile _ MINE\n#endif\n"
              "void Mine_float(out float3 Out) {\nOut = 0;\n#ifdef MINE\nOut = misspelt;\n#endif\n}\n");
    graph.feed(kBaseColor, addFunction(fmt::format("'m_FunctionSource': '{}'", kFirstGuid)));
    EXPECT_TRUE(summaryOf(check(graph).diagnostics).contains("misspelt"));
}

TEST_F(GraphFiles, AnUnknownNodeIsAnErrorIfItFeedsAnything) {
    const Port unknown = {graph.addNode("WobbleNode", "'m_Name': 'Wobble'")};
    const compiler::CheckResult unused = check(graph);
    EXPECT_EQ(unused.status, compiler::Status::Ok);
    EXPECT_TRUE(summaryOf(unused.diagnostics).contains("WobbleNode"));
    graph.feed(kBaseColor, unknown);
    EXPECT_TRUE(refuses(graph, "unknown-node", {"'Wobble'", "WobbleNode"}));
}

TEST_F(GraphFiles, AnHdrpNodeGivesItsSavedValue) {
    graph.feed(kBaseColor, {graph.addNode("ExposureNode", "", {{"Vector1", 0, false, "'m_Value': 0.25"}})});
    std::string text = graph.text();
    const std::string_view own = "ShaderGraph.ExposureNode";
    text.replace(text.find(own), own.size(), "Rendering.HighDefinition.ExposureNode");
    const loaders::Input input{folder.write("Exposed.shadergraph", text), "flat"};
    const scene::Scene scene = loaders::evaluate(loaders::loadInput(input, sharedCompiler()), 0, {1, 1});
    EXPECT_EQ(centerOf(scene).g, 0.25);
}

TEST_F(GraphFiles, AnHdrpDiffusionProfileIsNoError) {
    graph.feed(kBaseColor, graph.addProperty("DiffusionProfile", "_Profile", "'m_Value': {'instanceID': 0}"));
    EXPECT_EQ(summaryOf(check(graph).diagnostics), summaryOf({}));
}

TEST_F(GraphFiles, MissingFilesAreNamedByGuid) {
    GraphBuilder other;
    other.feed(kBaseColor, {addSubGraph(other, kFirstGuid), 1});
    EXPECT_TRUE(refuses(other, "missing-sub-graph", {"'Part'", kFirstGuid}));
    graph.feed(kBaseColor, addFunction(fmt::format("'m_FunctionSource': '{}'", kSecondGuid)));
    EXPECT_TRUE(refuses(graph, "custom-function", {"'Mine'", kSecondGuid}));
}

TEST_F(GraphFiles, CyclesOfNodesAndOfSubGraphsAreRefused) {
    GraphBuilder inner;
    inner.connect({addSubGraph(inner, kFirstGuid), 1}, inner.addOutputs({{"Vector1", 1}}), 1);
    saveAsset("Self.shadersubgraph", kFirstGuid, inner.text());
    GraphBuilder outer;
    outer.feed(kBaseColor, {addSubGraph(outer, kFirstGuid), 1});
    EXPECT_TRUE(refuses(outer, "graph-cycle", {"Self.shadersubgraph"}));

    const std::string loop = graph.addNode("PreviewNode", "'m_Name': 'Loop'");
    graph.connect({loop, 1}, loop, 0);
    EXPECT_TRUE(refuses(graph, "graph-cycle", {"'Loop'"}));
}

TEST_F(GraphFiles, AFragmentNodeCannotFeedAVertexBlock) {
    const std::string derivative = graph.addNode("DDXNode", "'m_Name': 'DDX'");
    graph.connect(graph.addVector({1}), derivative, 0);
    graph.feed("VertexDescription.Position", {derivative, 1});
    EXPECT_TRUE(refuses(graph, "graph-stage", {"'DDX'", "fragment stage"}));
}

TEST_F(GraphFiles, OtherTargetsAreUnsupported) {
    graph.subTargetType = "UniversalSixWaySubTarget";
    const compiler::CheckResult smoke = check(graph);
    EXPECT_EQ(smoke.status, compiler::Status::Unsupported);
    EXPECT_TRUE(summaryOf(smoke.diagnostics).contains("URP SixWay"));
}

TEST_F(GraphFiles, DamagedFilesGiveALine) {
    graph.feed(kBaseColor, graph.addVector({1}));
    const std::string whole = graph.text();
    for (const std::string& text : {std::string(), std::string("[1]"), whole.substr(0, whole.size() / 2),
                                    whole.substr(whole.find("\n}\n") + 3), std::string(100'000, '{')}) {
        const compiler::CheckResult result = checkText(text, "Bad.shadergraph");
        EXPECT_EQ(result.status, compiler::Status::Error) << text.substr(0, 40);
        EXPECT_GT(result.diagnostics.at(0).span.line(), 0) << text.substr(0, 40);
    }
}

TEST_F(GraphFiles, LongChainsAndMultiplyingSubGraphsMeetALimit) {
    Port chain = graph.addVector({1});
    for (int index = 0; index < 2000; ++index)
        chain = addBinary("MultiplyNode", chain, chain);
    graph.feed(kBaseColor, chain);
    EXPECT_TRUE(refuses(std::exchange(graph, {}), "limit", {"1000"}));

    constexpr int kLevels = 30;
    const auto guidOf = [](int level) { return fmt::format("c{:031}", level); };
    for (int level = 0; level <= kLevels; ++level) {
        const auto part = [&] {
            return level == 0 ? graph.addVector({1}) : Port{addSubGraph(graph, guidOf(level - 1)), 1};
        };
        graph.connect(addBinary("MultiplyNode", part(), part()), graph.addOutputs({{"Vector1", 1}}), 1);
        saveAsset(fmt::format("{}.shadersubgraph", level), guidOf(level), std::exchange(graph, {}).text());
    }
    graph.feed(kBaseColor, {addSubGraph(graph, guidOf(kLevels)), 1});
    EXPECT_TRUE(refuses(graph, "limit", {"200000"}));
}

} // namespace
} // namespace shadery::test
