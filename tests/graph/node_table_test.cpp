// The table as a whole: each row has device cases, and the manual lists it.
#include "graph/node_bench.h"

#include "compiler/check.h"
#include "lang/graph/graph.h"
#include "lang/graph/node_kind.h"
#include "platform/files.h"
#include "support/render_scene.h"

#include <cstdlib>
#include <set>

namespace shadery::test {
namespace {

// The tests of graphs go further into these.
const NodeSuite kStructure("Structure", [](NodeBench& b) {
    b.expect(b.node("RedirectNodeData", {b.node("PreviewNode", {{1, 2}})}), {1, 2});
    const Operand none;
    const std::string keyword = b.graph.addKeyword("_GLOW_ON", "'m_KeywordType': 0");
    b.expect({b.node("KeywordNode", {none, 3, 4}, "'m_Keyword': " + GraphBuilder::reference(keyword)).node}, 4);
    const std::string dropdown =
        b.graph.addObject("ShaderDropdown", "'m_DefaultReferenceName': '_Size', 'm_Value': 1, 'm_Entries': [{'id': 1, "
                                            "'displayName': 'S'}, {'id': 2, 'displayName': 'L'}]");
    b.expect({b.node("DropdownNode", {none, 5, 6}, "'m_Dropdown': " + GraphBuilder::reference(dropdown)).node}, 6);
    b.expect(b.node("BranchOnInputConnectionNode", {none, 7, 8}), 8);

    GraphBuilder part;
    part.connect(part.addVector({9}), part.addOutputs({{"Vector1", 0}}), 0);
    const std::string guid(32, 'a');
    b.folder.write("Assets/Part.shadersubgraph", part.text());
    b.folder.write("Assets/Part.shadersubgraph.meta", "guid: " + guid + "\n");
    b.expect(b.node("SubGraphNode", {}, fmt::format(R"('m_SerializedSubGraph': '{{\'guid\': \'{}\'}}')", guid)), 9);

    // Without an asset, a flat texture is white and the others are Unity's grey.
    const auto redOf = [&](const char* sampler, const char* asset) {
        return b.node("SplitNode", {b.node(sampler, {b.node(asset)})});
    };
    b.expect(redOf("SampleTexture2DNode", "Texture2DAssetNode"), 1);
    b.expect(redOf("SampleTexture2DNode", "LightTextureNode"), 1);
    b.tolerance = 3e-3;
    b.expect(redOf("SampleTexture2DArrayNode", "Texture2DArrayAssetNode"), 0.214);
    b.expect(redOf("SampleTexture3DNode", "Texture3DAssetNode"), 0.214);
    b.expect(redOf("SampleRawCubemapNode", "CubemapAssetNode"), 0.214);
});

/// Such as "AddNode", "AddNode slot 1" and "LogNode m_LogBase 2".
std::set<std::string> partsThatCasesUse() {
    std::set<std::string> used;
    for (const NodeSuite::Filler fill : NodeSuite::all()) {
        NodeBench bench;
        fill(bench);
        Diagnostics warnings;
        const graph::Graph cases(diskFiles(), bench.save(), {}, warnings);
        for (const graph::Node& node : cases.nodes())
            for (const auto& [slot, link] : node.links) {
                const graph::Object& source = link.node->object;
                used.insert({source.type, fmt::format("{} slot {}", source.type, link.slot),
                             fmt::format("{} slot {}", node.object.type, slot)});
                for (const graph::Setting& setting : graph::findNodeKind(source.type)->settings)
                    if (!setting.choices.empty())
                        used.insert(fmt::format("{} {} {}", source.type, setting.path,
                                                source[setting.path].integer(setting.fallback)));
            }
    }
    return used;
}

TEST(NodeTable, EveryRowSlotAndChoiceHasADeviceCase) {
    const std::set<std::string> used = partsThatCasesUse();
    const auto require = [&](const std::string& part) { EXPECT_TRUE(used.contains(part)) << part << " has no case"; };
    for (const graph::NodeCategory& category : graph::nodeCategories())
        for (const graph::NodeKind& kind : category.kinds) {
            EXPECT_EQ(graph::findNodeKind(kind.type), &kind) << kind.type << " has two rows";
            require(std::string(kind.type));
            for (const graph::SlotKind& slot : kind.slots)
                if (slot.role != graph::SlotKind::Local)
                    require(fmt::format("{} slot {}", kind.type, slot.id));
            for (const graph::Setting& setting : kind.settings)
                for (std::size_t value = 0; value < setting.choices.size(); ++value)
                    require(fmt::format("{} {} {}", kind.type, setting.path, value));
        }
}

/// What loading and compiling says about a graph that draws the output.
std::string messagesAbout(NodeBench& bench, const Port& output) {
    bench.expect(output, 0);
    const Path file = bench.save();
    compiler::CheckResult result = compiler::checkFile(sharedCompiler(), file, {});
    if (result.status == compiler::Status::Ok)
        result.diagnostics = sharedCompiler().load(file)->notes;
    std::string messages;
    for (const Diagnostic& diagnostic : result.diagnostics)
        messages += diagnostic.message + "\n";
    return messages;
}

TEST(NodeTable, WhatANodeCannotDoIsSaid) {
    struct Case {
        const char* type;
        const char* fields;
        bool isAtVertices;
        const char* words;
    };
    for (const Case& each : std::initializer_list<Case>{
             {"SampleTexture2DNode", "'m_MipSamplingMode': 3", true, "only in the fragment stage"},
             {"SampleVirtualTextureNode", "'m_LodCalculation': 1", true, "only in the fragment stage"},
             {"VertexIDNode", "", false, "only in the vertex stage"},
             {"SwizzleNode", "'m_SGVersion': 1, '_maskInput': 'x;'", false, "_maskInput"},
             {"SwizzleNode", "'m_SGVersion': 1, '_maskInput': 'z'", false, "in the node 'SwizzleNode'"},
             {"SwizzleNode", "'m_RedChannel': 4", false, "is not a channel"},
             {"TransformNode", "'m_Conversion': {'to': 6}", false, "unknown value 6"},
             {"BlendNode", "'m_BlendMode': 22", false, "unknown value 22"},
             {"NoiseNode", "", false, "from GPU to GPU"},
         }) {
        NodeBench bench;
        const Port node = bench.node(each.type, {}, each.fields);
        const std::string messages = messagesAbout(bench, each.isAtVertices ? bench.atVertices(node, 4) : node);
        EXPECT_TRUE(messages.contains(each.words)) << each.type << " gave: " << messages;
    }
}

TEST(NodeTable, AnApproximatedNodeWarnsOnceAndOnlyOfThePicture) {
    NodeBench bench;
    for (int copy = 0; copy < 2; ++copy)
        bench.expect(bench.node("UniversalSampleBufferNode", {}, choice("m_BufferType", 1)), {0, 0});
    const Path file = bench.save();
    const Diagnostics notes = sharedCompiler().load(file)->notes;
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_EQ(notes[0].severity, Severity::Warning);
    EXPECT_TRUE(compiler::checkFile(sharedCompiler(), file, {}).diagnostics.empty());
}

std::string listOfNodes() {
    std::string table = "| Category | Nodes |\n|---|---|\n";
    std::string caveats = "| Node | Note |\n|---|---|\n";
    std::size_t count = 0;
    for (const graph::NodeCategory& category : graph::nodeCategories()) {
        std::vector<std::string> titles;
        for (const graph::NodeKind& kind : category.kinds) {
            const char* stage = kind.stages == graph::Stages::Any      ? ""
                                : kind.stages == graph::Stages::Vertex ? " (V)"
                                                                       : " (F)";
            titles.push_back(std::string(kind.title) + stage);
            if (!kind.caveat.empty())
                caveats += fmt::format("| {} | {} |\n", kind.title, kind.caveat);
        }
        std::ranges::sort(titles);
        count += titles.size();
        table += fmt::format("| {} | {} |\n", category.name, join(titles, ", "));
    }
    return fmt::format("\nThere are {} nodes. (V) marks a vertex-only node, and (F) marks a fragment-only node.\n\n{}\n"
                       "These nodes get an `approximated` warning, or a note if the cause is a hash:\n\n{}\n",
                       count, table, caveats);
}

TEST(NodeTable, TheManualListsIt) {
    const Path page = "docs/unity/graph-nodes.md";
    const std::string text = readTextFile(diskFiles(), page, std::size_t{1} << 20U);
    const std::size_t start = text.find("-->\n") + 4;
    const std::size_t end = text.rfind("<!--");
    ASSERT_LT(start, end) << "the list stands between two comments";
    if (std::getenv("SHADERY_UPDATE_DOCS") != nullptr)
        writeFile(page, text.substr(0, start) + listOfNodes() + text.substr(end));
    else
        EXPECT_EQ(text.substr(start, end - start), listOfNodes()) << "the page is out of date: run ./dev docs";
}

} // namespace
} // namespace shadery::test
