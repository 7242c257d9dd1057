// The rules' own examples, and the shaders that come with Shadery.
#include "graph/graph_builder.h"
#include "lint/excerpt.h"
#include "lint/rule.h"
#include "platform/files.h"
#include "project/packages.h"
#include "support/run_program.h"

namespace shadery::test {
namespace {

TEST(RuleExamples, TheBadOneHasThatFindingAndTheGoodOneNone) {
    for (const lint::Rule* rule : lint::allRules()) {
        const Diagnostics bad = ExcerptProject(rule->bad).check().diagnostics;
        EXPECT_TRUE(bad.size() == 1 && bad[0].rule == rule->id && bad[0].severity == Severity::Warning)
            << nameOf(rule->id) << " gives:\n"
            << summaryOf(bad);
        EXPECT_TRUE(isClean(ExcerptProject(rule->good).check())) << nameOf(rule->id);
    }
}

TEST(Graphs, HaveOnlyTheFindingsOfTheirNodes) {
    GraphBuilder graph;
    const std::string modulo = graph.addNode("ModuloNode", "'m_Name': 'Modulo'");
    graph.connect({graph.addNode("PositionNode", "'m_SGVersion': 1, 'm_Space': 2")}, modulo, 0);
    graph.feed("SurfaceDescription.BaseColor", {modulo, 2});
    const TemporaryFolder folder;
    compiler::Compiler compiler{nativeHost()};
    const Diagnostics all =
        lint::Linter(compiler).check(folder.write("Tiles.shadergraph", graph.text()), {}).diagnostics;
    ASSERT_EQ(all.size(), 1U) << summaryOf(all);
    EXPECT_TRUE(all[0].rule == "fmod-repetition"_rule && all[0].message.starts_with("in the node 'Modulo'"))
        << summaryOf(all);
    EXPECT_TRUE(split(graph.text(), '\n').at(all[0].span.line()).contains("ModuloNode"));
}

TEST(OwnShaders, HaveNoWarnings) {
    compiler::Compiler compiler{nativeHost()};
    lint::Linter linter(compiler);
    for (const char* folder : {"examples", "stages", "shaderlib"}) {
        const std::vector<Path> files = project::findFiles(diskFiles(), folder, {".shader", ".shadergraph"});
        EXPECT_FALSE(files.empty());
        for (const Path& file : files)
            EXPECT_EQ(summaryOf(linter.check(file, {}).diagnostics), "") << file;
    }
}

} // namespace
} // namespace shadery::test
