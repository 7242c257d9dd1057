// The pass and variant in which a place is read, and what is said of whole files.
#include "ide/lenses.h"
#include "ide/marked_project.h"
#include "ide/symbols.h"
#include "ide/variants.h"

namespace shadery::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Contexts : public MarkedProject {
protected:
    ide::Context context() { return reader().contextAt(file, cursor); }

    std::string inactiveText() {
        std::string text;
        for (const Span& span : ide::inactiveRanges(reader(), file))
            text += ide::textIn(span);
        return text;
    }

    static std::string treeOf(const std::vector<ide::Symbol>& symbols) {
        std::string text;
        for (const ide::Symbol& symbol : symbols) {
            EXPECT_TRUE(symbol.span.begin <= symbol.nameSpan.begin && symbol.nameSpan.end <= symbol.span.end);
            text += (text.empty() ? "" : " ") + symbol.name +
                    (symbol.children.empty() ? "" : "(" + treeOf(symbol.children) + ")");
        }
        return text;
    }
};

TEST_F(Contexts, AnIncludeIsReadInThePassWhereThePlaceIsActive) {
    set("Inner.hlsl", "#ifdef SHADOW\nfloat Bias() { return @_Bias; }\n#endif\n");
    set("Deep/Outer.hlsl", "#include \"../Inner.hlsl\"\n");
    set("Other.shader", shaderOf(passOf(""), "", "Other"));
    set("A.shader",
        shaderOf(passOf("#include \"Deep/Outer.hlsl\"", "return 1;", "Name \"Colour\"") +
                 passOf("#define SHADOW\nfloat _Bias;\n#include \"Deep/Outer.hlsl\"", "return 1;", "Name \"Shadow\"")));
    EXPECT_EQ(context().title, "A, pass Shadow");
    EXPECT_TRUE(context().analysis->diagnostics.empty());
}

TEST_F(Contexts, AnIncludeIsReadAloneOnceNothingIncludesIt) {
    set("Inner.hlsl", "float One() { return @1; }\n");
    set("A.shader", shaderOf(passOf("#pragma shader_feature _ON\n#ifdef _ON\n#include \"Inner.hlsl\"\n#endif")));
    EXPECT_EQ(context().title, "A, pass 1");
    EXPECT_THAT(context().analysis->keywords, ElementsAre("_ON"));
    set("A.shader", shaderOf(passOf("")));
    ASSERT_TRUE(context());
    EXPECT_EQ(context().title, "");
}

TEST_F(Contexts, OpenBracketsAreClosed) {
    set("A.shader", shaderOf(passOf("#define F(a, b) a\nfloat Half(float x)\n{\n    if (x > 0) {\n        x = F(@x, \n"
                                    "    float later = 2;\n    return x;\n}")));
    const ide::Context found = context();
    ASSERT_TRUE(found);
    std::set<std::string_view> names;
    for (const hlsl::Outline::Declaration& each : found.stage->outline->declarations)
        names.insert(each.name);
    EXPECT_THAT(names, testing::IsSupersetOf({"Half", "later", "Fragment"}));
}

TEST_F(Contexts, InactiveLinesFollowTheChoice) {
    set("A.shader",
        "@" + shaderOf(passOf("#pragma multi_compile _ _RED\n#if _RED // why\n// red\n#elif SHADER_API_GLES3\n"
                              "// gl\n#else\n// plain\n#endif\n#ifdef SHADER_STAGE_VERTEX\nfloat a;\n#endif")));
    EXPECT_EQ(inactiveText(), "// red\n// gl\n");
    choice.platform = urp::Platform::Gles3;
    EXPECT_EQ(inactiveText(), "// red\n// plain\n");
    choice.keywords = {"_RED"};
    EXPECT_EQ(inactiveText(), "// gl\n// plain\n");
    EXPECT_THAT(ide::variantChoices(reader(), file).keywordSets, ElementsAre(ElementsAre("_RED")));
}

TEST_F(Contexts, SharedCodeIsInactiveOnlyIfNoPassReadsIt) {
    set("Shared.hlsl",
        "@#ifndef GUARD\n#define GUARD\n#ifdef ONE\n// one\n#endif\n#ifdef NEVER\n// never\n#endif\n#endif\n");
    const std::string twice = "#include \"Shared.hlsl\"\n#include \"Shared.hlsl\"";
    set("A.shader", shaderOf(passOf(twice) + passOf("#define ONE\n" + twice)));
    EXPECT_EQ(inactiveText(), "// never\n");
}

TEST_F(Contexts, SymbolsNestAndIncludeInactiveCode) {
    set("A.shader",
        "@" +
            shaderOf("HLSLINCLUDE\n#define N 2\nTEXTURE2D(_Map);\nCBUFFER_START(UnityPerMaterial)\n"
                     "float4 _Tint, _Rim;\nCBUFFER_END\nENDHLSL\n" +
                         passOf("struct In {\nfloat2 uv : TEXCOORD0;\nUNITY_VERTEX_INPUT_INSTANCE_ID\nfloat w[N];\n};\n"
                                "#if 0\nstatic const float k = max(1, 2);\nTexture2D<float> t : register(t0);\n#endif",
                                "float local = 1; return local;", "Name \"Main\""),
                     "[HDR] _Tint (\"Tint\", Color) = (1, 1, 1, 1)"));
    EXPECT_EQ(treeOf(ide::documentSymbols(reader(), file)),
              "A(Properties(_Tint) SubShader(HLSLINCLUDE(N _Map UnityPerMaterial(_Tint _Rim)) "
              "Main(In(uv w) k t Vertex Fragment)))");
    const std::vector<Path> folders = {path("")};
    const std::vector<ide::FoundSymbol> found = ide::workspaceSymbols(reader(), folders, "rim");
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].symbol.name + " " + found[0].container, "_Rim UnityPerMaterial");
    EXPECT_EQ(ide::workspaceSymbols(reader(), folders, "upm").at(0).symbol.name, "UnityPerMaterial");
}

TEST_F(Contexts, ALensCountsEachCallAndTheVariantsThatABuildKeeps) {
    // Three calls of four multiplications, and two additions of four. No material has the feature.
    set("A.shader", shaderOf("$" + passOf("@#pragma multi_compile _A _B _C\n#pragma shader_feature _D\nfloat4 _V;\n"
                                          "float4 Square() { return _V * _V; }",
                                          "return Square() + Square() + Square();")));
    const std::vector<ide::Lens> plain = ide::lensesOf(reader(), file);
    ASSERT_EQ(plain.size(), 1);
    EXPECT_THAT(expected, ElementsAre(placeOf(plain[0].span)));
    EXPECT_THAT(plain[0].title, HasSubstr("fragment 20 ALU (before optimising) · 3 of 6 variants built"));
    EXPECT_THAT(ide::lensesOf(reader(), file, spirv::measureCost).at(0).title, testing::Not(HasSubstr("before")));
}

TEST_F(Contexts, EachKernelHasALensEvenWithErrors) {
    set("K.compute", "@#pragma kernel One\n#pragma kernel Two\n[numthreads(1, 1, 1)] void One() {}\n");
    const std::vector<ide::Lens> lenses = ide::lensesOf(reader(), file);
    ASSERT_EQ(lenses.size(), 2);
    EXPECT_THAT(lenses[0].title, HasSubstr("compute 0 ALU"));
    EXPECT_EQ(lenses[1].title, "1 of 1 variant built");
}

} // namespace
} // namespace shadery::test
