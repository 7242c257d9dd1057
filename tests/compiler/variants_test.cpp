#include "compiler/variant_count.h"
#include "support/compile.h"

namespace shadery::test {
namespace {

using Words = std::vector<std::string>;

std::vector<shaderlab::KeywordSet> setsOf(const std::string& pragmas) {
    compiler::Compiler compiler;
    return compiler.loadText(fragmentWith("return 1;", pragmas + "\n"), "T.shader")->passes.at(0).keywordSets;
}

TEST(Variants, AreCountedByArithmetic) {
    const auto sets = setsOf("#pragma multi_compile A B C\n#pragma multi_compile_fog\n#pragma shader_feature_local F\n"
                             "#pragma shader_feature_fragment _ G H\n#pragma dynamic_branch _ D\n"
                             "#pragma multi_compile_instancing\n#pragma skip_variants FOG_EXP C");
    EXPECT_EQ(compiler::countVariants(sets, {}).declared, 2 * 3 * 2 * 3 * 2);
    EXPECT_EQ(compiler::countVariants(sets, {}).kept, 2 * 3 * 2);
    EXPECT_EQ(compiler::countVariants(sets, {{"F"}, {"F", "UNRELATED"}, {"H"}}).kept, 2 * 3 * 2 * 2);
}

TEST(Variants, SelectionTakesTheFirstEnabledEntryElseTheFirst) {
    const auto sets = setsOf("#pragma multi_compile A B\n#pragma multi_compile_local _ L\n#pragma multi_compile _ G");
    EXPECT_EQ(shaderlab::selectVariant(sets, {}, {}), (shaderlab::Keywords{"A"}));
    EXPECT_EQ(shaderlab::selectVariant(sets, {"B"}, {"L", "G"}), (shaderlab::Keywords{"B", "G"}));
}

TEST(Variants, OnlyIncludeWithPragmasBringsPragmas) {
    const TemporaryFolder folder;
    folder.write("Keywords.hlsl", "#pragma multi_compile _ BAD\n#ifdef BAD\n#error reached\n#endif");
    const auto with = [&](const std::string& directive) {
        return checkPath(folder.write("A.shader", fragmentWith("return 1;", directive + " \"Keywords.hlsl\"\n")));
    };
    EXPECT_TRUE(isClean(with("#include")));
    EXPECT_TRUE(reports(with("#include_with_pragmas"), "error-directive", 3));
}

const std::string kKeywords = "#pragma multi_compile _ A\n#pragma multi_compile _ B\n#pragma shader_feature C\n"
                              "#pragma multi_compile _ UNUSED1 UNUSED2\n";

compiler::CheckResult checkUnder(const std::string& code, compiler::Coverage coverage) {
    return checkText(fragmentWith("\n" + code + "\nreturn 1;", kKeywords), "T.shader", coverage);
}

TEST(Variants, CoverFindsAnErrorOnceWithItsFewestKeywords) {
    const std::pair<const char*, Words> cases[] = {
        {"#ifdef B\nwrong;\n#endif", {"B"}},
        {"#if A && C && !B\nwrong;\n#endif", {"A", "C"}},
        {"#ifdef A\n#ifdef C\nwrong;\n#endif\n#endif", {"A", "C"}},
    };
    for (const auto& [code, keywords] : cases) {
        EXPECT_TRUE(isClean(checkUnder(code, compiler::Coverage::First)));
        const auto result = checkUnder(code, compiler::Coverage::Cover);
        ASSERT_EQ(result.diagnostics.size(), 1) << code;
        EXPECT_EQ(result.diagnostics[0].keywords, keywords);
    }
}

TEST(Variants, AllFindsWhatSeparateConditionsCauseTogether) {
    const std::string code = "#ifdef A\nfloat x;\n#endif\n#ifdef B\nfloat x;\n#endif";
    const auto result = checkUnder(code, compiler::Coverage::All);
    ASSERT_TRUE(reports(result, "redefinition", 11));
    EXPECT_EQ(result.diagnostics[0].keywords, (Words{"A", "B"}));
}

TEST(Variants, ThoseThatThePreprocessorCannotTellApartAreCompiledOnce) {
    EXPECT_EQ(checkUnder("", compiler::Coverage::All).variantsCompiled, 1);
    EXPECT_LE(checkUnder("#if A\n#endif\n#if B\n#endif", compiler::Coverage::All).variantsCompiled, 6);
}

TEST(Variants, AKeywordInAPlainIfIsAConstantOrAUniform) {
    compiler::Compiler compiler;
    const auto shader =
        compiler.loadText(fragmentWith("if (FIXED) return _Unread; if (LIVE) return 1; return 0;",
                                       "#pragma multi_compile _ FIXED\n#pragma dynamic_branch LIVE\nfloat _Unread;"),
                          "T.shader");
    const auto& members = compiler.compile(shader->passes.at(0), {})->resources.at(0).members;
    ASSERT_EQ(members.size(), 1);
    EXPECT_EQ(members[0].name, "LIVE");
}

} // namespace
} // namespace shadery::test
