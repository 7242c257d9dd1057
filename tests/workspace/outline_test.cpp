// What an analysis keeps for an editor, also of code that is half typed.
#include "workspace/memory_project.h"

namespace shadery::test {
namespace {

class Outlines : public MemoryProject {
protected:
    Outlines() {
        set("A.shader", shaderWith("A", R"(#define GAIN 2
struct Surface { float3 albedo; };
float _Level;
float Shade(Surface surface) {
    { float _Level = 1; }
    return surface.albedo.x * _Level;
}
#if GAIN > 2
nonsense
#else
#endif)",
                                   "Surface s = (Surface)0; float a = s.; return Shade(s) * GAIN * a;"));
        compiler::Compiler& compiler = workspace.snapshot()->compiler();
        const compiler::Pass& pass = compiler.load(path("A.shader"))->passes.front();
        analysis.emplace(compiler::analyse(compiler.surroundingsOf(pass), pass, {}, compiler::Detail::WithOutline));
    }

    const hlsl::Outline& outline() const { return *analysis->stages.front().outline; }
    Span spanOf(Location location) const { return analysis->stages.front().sources->spanOf(location); }

    std::string textOf(Location location) const {
        const Span span = spanOf(location);
        return span ? span.source->text.substr(span.begin, span.end - span.begin) : "";
    }

    std::optional<compiler::Analysis> analysis;
};

TEST_F(Outlines, EachUseLeadsToItsOwnDeclaration) {
    ASSERT_EQ(analysis->diagnostics.size(), 1);
    EXPECT_FALSE(analysis->program);
    std::set<std::string> uses;
    for (const auto& [use, declaration, name] : outline().references) {
        EXPECT_EQ(textOf(use), name);
        EXPECT_EQ(textOf(use), textOf(declaration));
        uses.insert(fmt::format("{} {}>{}", textOf(use), spanOf(use).line(), spanOf(declaration).line()));
    }
    EXPECT_THAT(uses, testing::UnorderedElementsAre("Surface 8>6", "surface 10>8", "albedo 10>6", "_Level 10>7",
                                                    "GAIN 12>5", "p 16>16", "Surface 17>6", "s 17>17", "Shade 17>8",
                                                    "GAIN 17>5", "a 17>17"));
}

TEST_F(Outlines, ALocalEndsWithItsBlockAndKeepsItsTypeAfterAnError) {
    std::vector<std::string> variables;
    for (const hlsl::Outline::Declaration& each : outline().declarations)
        if (each.kind == hlsl::Outline::Kind::Variable)
            variables.push_back(fmt::format("{} {} to {}", each.type->name(), each.name, spanOf(each.scopeEnd).line()));
    EXPECT_THAT(variables,
                testing::UnorderedElementsAre("float _Level to 0", "Surface surface to 11", "float _Level to 9",
                                              "float4 p to 16", "Surface s to 17", "float a to 17"));
}

TEST_F(Outlines, ASkippedBranchLiesBetweenItsDirectives) {
    ASSERT_EQ(outline().skipped.size(), 1);
    const auto& [begin, end] = outline().skipped.front();
    EXPECT_EQ(spanOf(begin).source->text.substr(begin.offset, end.offset - begin.offset), "\nnonsense\n");
}

} // namespace
} // namespace shadery::test
