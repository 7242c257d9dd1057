// The rules' own examples, the manual, and the shaders that come with Shadery.
#include "lint/excerpt.h"
#include "lint/manual.h"
#include "project/packages.h"
#include "support/run_program.h"

namespace shadery::test {
namespace {

TEST(RuleExamples, TheBadOneHasThatFindingAndTheGoodOneNone) {
    for (const lint::Rule* rule : lint::allRules()) {
        const Diagnostics bad = ExcerptProject(rule->bad).check().diagnostics;
        EXPECT_TRUE(bad.size() == 1 && bad[0].rule == rule->name && bad[0].severity == Severity::Warning)
            << rule->name << " gives:\n"
            << summaryOf(bad);
        EXPECT_TRUE(isClean(ExcerptProject(rule->good).check())) << rule->name;
    }
}

TEST(RuleExamples, TheManualIsUpToDate) {
    EXPECT_TRUE(bytesIn("docs/rules.md") == lint::rulesManual())
        << "run: build/bin/shadery explain --format markdown > docs/rules.md";
}

TEST(OwnShaders, HaveNoWarnings) {
    compiler::Compiler compiler;
    lint::Linter linter(compiler);
    for (const char* folder : {"examples", "stages", "shaderlib"}) {
        const std::vector<Path> files = project::findFiles(folder, {".shader", ".shadergraph"});
        EXPECT_FALSE(files.empty());
        for (const Path& file : files)
            EXPECT_TRUE(isClean(linter.check(file, {}))) << file;
    }
}

} // namespace
} // namespace shadery::test
