#include "graph/graph_builder.h"
#include "workspace/change_fixture.h"

#include <numeric>
#include <random>

namespace shadery::test {
namespace {

constexpr const char* kWordsBlock = "SurfaceDescription.BaseColor";

/// Inputs A and B, and the output 2.
std::string addBinary(GraphBuilder& graph, const std::string& type, double b = 2, const std::string& fields = "") {
    return graph.addNode(
        type + "Node", fields,
        {{"DynamicVector", 0, true, "'m_DisplayName': 'A', 'm_Value': {'x': 0, 'y': 0, 'z': 0, 'w': 0}"},
         {"DynamicVector", 1, true, "'m_DisplayName': 'B', 'm_Value': " + GraphBuilder::valueOf({b, 5, 6, 7})},
         {"DynamicVector", 2, false, "'m_DisplayName': 'Out'"}});
}

/// A property and a block, with nothing between them yet.
class GraphWords : public ChangeWords {
protected:
    /// The nodes in a row, from the property to the block.
    std::string chain(const std::vector<std::string>& nodes) const {
        GraphBuilder whole = graph;
        Port from = mask;
        for (const std::string& node : nodes) {
            whole.connect(from, node, 0);
            from = {node, 2};
        }
        whole.connect(from, block, 0);
        return whole.text();
    }
    Words between(const std::string& before, const std::string& after) {
        return wordsFor("A.shadergraph", before, after);
    }
    Words edit(const std::string& text, const char* from, const char* to) {
        return wordsForEdit("A.shadergraph", text, from, to);
    }

    GraphBuilder graph;
    Port mask = graph.addProperty("Vector1", "Mask", "'m_Value': 0.25");
    std::string block = graph.addBlock(kWordsBlock, {"ColorRGB", 0, true, "'m_Value': {'x': 1, 'y': 1, 'z': 1}"});
};

TEST_F(GraphWords, TellNodesThatComeAndGo) {
    const std::string bare = chain({});
    const std::string multiply = addBinary(graph, "Multiply");
    const std::string one = chain({multiply});
    EXPECT_EQ(between(bare, one), Words{"Multiply added before Base Color"});
    EXPECT_EQ(between(one, bare), Words{"Multiply removed before Base Color"});
    EXPECT_EQ(between(one, chain({})), Words{"Multiply disconnected before Base Color"});
    const std::string power = addBinary(graph, "Power");
    EXPECT_EQ(between(one, chain({power})), Words{"Multiply replaced by Power before Base Color"});
    EXPECT_EQ(between(one, chain({power, multiply})), Words{"Power added before A of Multiply, towards Base Color"});
}

TEST_F(GraphWords, TellConstantsOnlyWhereTheyCount) {
    const std::string node = addBinary(graph, "Blend", 2, "'m_BlendMode': 15, 'm_PreviewExpanded': true");
    const std::string text = chain({node});
    EXPECT_EQ(edit(text, "\"x\": 2", "\"x\": 3"), Words{"Blend before Base Color: B 2 to 3"});
    EXPECT_EQ(edit(text, "15", "17"), Words{"Blend before Base Color: Mode Overlay to Screen"});
    EXPECT_EQ(edit(text, "\"y\": 5", "\"y\": 9"), Words{}) << "the node is a scalar's";
    EXPECT_EQ(edit(text, "\"x\": 0", "\"x\": 9"), Words{}) << "an edge leads there";
    EXPECT_EQ(edit(text, "true", "false"), Words{});
    EXPECT_EQ(edit(text, "\"m_Id\": 1,", "\"m_Id\": 77,"), Words{}) << "the slot has only another number";
    EXPECT_EQ(edit(graph.text(), "\"x\": 1", "\"x\": 0"), Words{"Base Color (1, 1, 1) to (0, 1, 1)"});
    graph.connect(graph.addProperty("Vector1", "Gain"), node, 1);
    EXPECT_EQ(between(text, chain({node})),
              (Words{"Blend before Base Color: B takes `Gain` in place of 2", "Property `Gain` added"}));
}

TEST_F(GraphWords, TellTheBlackboardAndTheTarget) {
    const std::string text = chain({});
    EXPECT_EQ(edit(text, "0.25", "0.5"), Words{"`Mask` default 0.25 to 0.5"});
    EXPECT_EQ(edit(text, "Mask", "Cut"), Words{"Property `Mask` renamed to `Cut`"});
    EXPECT_EQ(edit(text, "UniversalUnlit", "UniversalSpriteLit"), Words{"Material Unlit to Sprite Lit"});
    graph.target = "'m_SurfaceType': 1, 'm_AlphaClip': true, 'm_CastShadows': true";
    graph.addKeyword("_WET", "'m_Name': 'Wet'");
    EXPECT_EQ(between(text, chain({})),
              (Words{"Alpha Clipping off to on", "Surface Type Opaque to Transparent", "Keyword `Wet` added"}));
}

TEST_F(GraphWords, TellACustomFunctionsCode) {
    const std::string text =
        chain({addBinary(graph, "CustomFunction", 2,
                         R"('m_SourceType': 1, 'm_FunctionName': 'Wave', 'm_FunctionBody': 'A += 1;\nOut = A * B;')")});
    EXPECT_EQ(edit(text, "A * B", "A / B"),
              Words{"Custom Function `Wave` before Base Color: Body `Out = A * B;` to `Out = A / B;`"});
    EXPECT_EQ(edit(text, "A * B;", "A*B; // Scaled"), Words{});
}

TEST_F(GraphWords, SumUpARewrite) {
    const auto row = [&](double b) {
        graph = {};
        mask = graph.addProperty("Vector1", "Mask");
        block = graph.addBlock(kWordsBlock);
        std::vector<std::string> nodes;
        for (int index = 0; index < 300; ++index)
            nodes.push_back(addBinary(graph, "Add", b + index));
        return chain(nodes);
    };
    const std::string before = row(0);
    const Words words = between(before, row(1));
    ASSERT_EQ(words.size(), 13U);
    EXPECT_EQ(words[0], "0 nodes added, 0 removed and 300 edited, before Base Color");
    EXPECT_EQ(words[1], "Add before Base Color: B 299 to 300");
    EXPECT_EQ(words[12], "And 289 more changes to nodes");
}

TEST_F(ChangeWords, KnowAnOldGraphInThePresentFormat) {
    const auto wrapped = [](const std::string& type, const std::string& fields) {
        std::string text;
        for (const char c : fields)
            text += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
        return fmt::format(R"({{"typeInfo": {{"fullName": "{}"}}, "JSONnodeData": "{{{}}}"}})", type, text);
    };
    const std::string slot = wrapped("ColorRGBMaterialSlot", R"("m_Id": 0, "m_Value": {"x": 1, "y": 0, "z": 0})");
    const std::string old = fmt::format(R"({{"m_SerializableNodes": [{}]}})",
                                        wrapped("UnlitMasterNode", "\"m_SerializableSlots\": [" + slot + "]"));
    const auto present = [](double green) {
        GraphBuilder graph;
        graph.addBlock(kWordsBlock, {"ColorRGB", 0, true, "'m_Value': " + GraphBuilder::valueOf({1, green, 0})});
        return graph.text();
    };
    EXPECT_EQ(wordsFor("A.shadergraph", old, present(0)), Words{});
    EXPECT_EQ(wordsFor("A.shadergraph", old, present(1)), Words{"Base Color (1, 0, 0) to (1, 1, 0)"});
}

TEST_F(ChangeWords, TellASubGraphsOutputs) {
    GraphBuilder graph;
    const std::string outputs = graph.addOutputs({{"Vector1", 1, true, "'m_DisplayName': 'Foam', 'm_Value': 0"}});
    const std::string bare = graph.text();
    EXPECT_EQ(wordsForEdit("A.shadersubgraph", bare, "Foam", "Spray"), Words{"Output `Foam` renamed to `Spray`"});
    graph.connect({addBinary(graph, "Step"), 2}, outputs, 1);
    EXPECT_EQ(wordsFor("A.shadersubgraph", bare, graph.text()),
              Words{"Step added before output `Foam`, in place of 0"});
}

/// Its A is the node before, so all reach the block. Its B is an earlier node, or with -1 the constant.
struct SketchedNode {
    std::string type;
    int source = -1;
    double constant = 0;
};

/// In another order and place, under other ids, and with Redirects and nodes that lead nowhere.
std::string drawSketch(const std::vector<SketchedNode>& sketch, std::mt19937& random) {
    GraphBuilder graph;
    std::vector<std::size_t> order(sketch.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, random);
    std::vector<std::string> ids(sketch.size());
    for (const std::size_t index : order) {
        if (random() % 4 == 0)
            addBinary(graph, "Add", static_cast<double>(random() % 9));
        ids[index] = addBinary(graph, sketch[index].type, sketch[index].constant,
                               fmt::format("'m_DrawState': {{'m_Position': {{'x': {}}}}}", random() % 999));
    }
    const auto connect = [&](Port from, const std::string& node, int slot) {
        if (random() % 3 == 0) {
            const std::string redirect = graph.addNode("RedirectNodeData");
            graph.connect(from, redirect, 0);
            from = {redirect, 1};
        }
        graph.connect(from, node, slot);
    };
    for (const std::size_t index : order) {
        if (index > 0)
            connect({ids[index - 1], 2}, ids[index], 0);
        if (sketch[index].source >= 0)
            connect({ids[sketch[index].source], 2}, ids[index], 1);
    }
    connect({ids.back(), 2}, graph.addBlock(kWordsBlock), 0);
    return graph.text();
}

TEST_F(GraphWords, AreSilentOnLayoutAndNeverOnAnEdit) {
    const std::string types[] = {"Add", "Multiply", "Power"};
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        std::vector<SketchedNode> sketch(2 + random() % 8);
        for (std::size_t index = 0; index < sketch.size(); ++index)
            sketch[index] = {types[random() % 3], random() % 2 == 0 ? -1 : static_cast<int>(random() % (index + 1)) - 1,
                             static_cast<double>(random() % 3)};
        const std::string before = drawSketch(sketch, random);
        EXPECT_EQ(between(before, drawSketch(sketch, random)), Words{}) << "seed " << seed;

        SketchedNode& node = sketch[random() % sketch.size()];
        if (seed % 4 == 0)
            node.type = "Subtract";
        else if (seed % 4 == 1)
            node = {node.type, -1, node.constant + 0.001};
        else if (seed % 4 == 2)
            sketch.back().source = sketch.back().source == 0 ? -1 : 0;
        else
            sketch.pop_back();
        EXPECT_NE(between(before, drawSketch(sketch, random)), Words{}) << "seed " << seed;
    }
}

} // namespace
} // namespace shadery::test
