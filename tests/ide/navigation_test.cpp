// Hover, definition and references.
#include "ide/definition.h"
#include "ide/hover.h"
#include "ide/marked_project.h"
#include "ide/references.h"

namespace shadery::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Navigation : public MarkedProject {
protected:
    std::string hover() { return ide::hoverAt(reader(), file, cursor).value_or(ide::Hover()).markdown; }

    std::string hoverIn(const std::string& code, const std::string& body, const std::string& properties = "") {
        set("A.shader", shaderOf(passOf(code, body), properties));
        return hover();
    }

    std::set<std::string> definitions() {
        std::set<std::string> places;
        for (const Span& span : ide::definitionsAt(reader(), file, cursor))
            places.insert(placeOf(span));
        return places;
    }

    void expectDefinition(const std::string& code, const std::string& body, const std::string& properties = "",
                          const std::string& states = "") {
        set("A.shader", shaderOf(passOf(code, body, states), properties));
        EXPECT_EQ(definitions(), expected) << code << "\n" << body;
    }

    std::set<std::string> references() {
        std::set<std::string> places;
        for (const ide::Reference& reference : ide::referencesAt(reader(), file, cursor))
            places.insert(placeOf(reference.span));
        return places;
    }
};

TEST_F(Navigation, HoverGivesTheDeclarationAndItsComment) {
    EXPECT_EQ(
        hoverIn("// Far away.\n\n// Twice a * b.\nfloat3 Twice(float3 a, out half b, int c = 2) { b = 0; return a; }",
                "half h; return @Twice(1, h).xyzz;"),
        "```hlsl\nfloat3 Twice(float3 a, out half b, int c = 2)\n```\n\nTwice a \\* b.");
    EXPECT_THAT(
        hoverIn("cbuffer Mine {\nfloat _Gain; // In stops.\n}", "return _Ga@in;", "_Gain (\"Gain\", Range(0, 2)) = 1"),
        AllOf(HasSubstr("float _Gain"), HasSubstr("In stops."), HasSubstr("`Mine`"), HasSubstr("Range(0, 2)")));
    EXPECT_THAT(hoverIn("struct S { float2 uv[2] : UV; };", "@S s; return 1;"),
                HasSubstr("{\n    float2 uv[2] : UV;\n}"));
    EXPECT_THAT(hoverIn("", "return @saturate(2);"), HasSubstr("saturate("));
    EXPECT_THAT(hoverIn("#pragma multi_compile _ _FOG\n#if @_FOG\n#endif", "return 1;"), HasSubstr("It is off"));
    EXPECT_EQ(hoverIn("float gain;", "return 1; // @gain"), "");
}

TEST_F(Navigation, HoverExpandsAMacroWhereItStands) {
    EXPECT_THAT(hoverIn("#define K 3\n#define SCALE(x) ((x) * K)\n#define PLUS(x) x + 1", "return PLUS(@SCALE(2));"),
                AllOf(HasSubstr("#define SCALE(x) ((x) * K)"), HasSubstr("\n((2) * 3)\n")));
}

TEST_F(Navigation, DefinitionFollowsScopesOverloadsAndMacros) {
    expectDefinition("float a;", "{ float a = 1; } float $a = 2; return @a;");
    expectDefinition("float F(float x) { return x; }\nfloat $F(float2 x) { return x.x; }", "return @F(float2(1, 2));");
    expectDefinition("struct A { float v; }; struct B { float $v; };", "B b = (B)0; return b.@v;");
    expectDefinition("namespace N { float $F() { return 1; } }", "return N::@F();");
    expectDefinition("typedef float3 $Colour;", "@Colour c = 1; return c.x;");
    expectDefinition("float $_G;\n#define GET (@_G * 2)", "return GET;");
    expectDefinition("float x;\n#define TWICE($x) (@x * 2)", "return TWICE(1);");
    expectDefinition(kCoreInclude + "TEXTURE2D($_Map); float4 $_Map_ST;",
                     "return TRANSFORM_TEX(float2(1, 1), @_Map).x;");
    expectDefinition("#if defined(UNITY_NEVER) && 0\nfloat $hidden;\nfloat Get() { return @hidden; }\n#endif",
                     "return 1;");
    expectDefinition("", "float $a = 1; float b = @a +; return b;");
}

TEST_F(Navigation, DefinitionCrossesBetweenShaderLabAndCode) {
    expectDefinition("float @_Gain;", "return _Gain;", "$_Gain (\"\", Float) = 1");
    expectDefinition("float $_Gain;", "return _Gain;", "@_Gain (\"\", Float) = 1");
    expectDefinition("", "return 1;", "$_Cull (\"\", Float) = 1", "Cull [@_Cull]");
    expectDefinition("#pragma shader_feature $_ON", "return 1;", "[Toggle(@_ON)] _On (\"\", Float) = 1");
    set("A.shader", "");
    set("K.compute", "#pragma kernel @Main\n[numthreads(1, 1, 1)] void $Main() {}");
    EXPECT_EQ(definitions(), expected);
}

TEST_F(Navigation, DefinitionGoesIntoTheLibraryAndOnWithinIt) {
    set("A.shader", shaderOf(passOf(kCoreInclude, "return @TransformObjectToHClip(float3(1, 2, 3));")));
    const std::vector<Span> spans = ide::definitionsAt(reader(), file, cursor);
    ASSERT_EQ(spans.size(), 1);
    EXPECT_EQ(spans[0].file().path().filename(), "SpaceTransforms.hlsl");
    EXPECT_EQ(ide::textIn(spans[0]), "TransformObjectToHClip");

    // A parameter's use, in a function that the shader does not call.
    const std::string& library = spans[0].source->text;
    const std::size_t parameter = library.find("(float3 ", library.find("float3 TransformWorldToObject(")) + 8;
    const std::string name = library.substr(parameter, library.find(')', parameter) - parameter);
    const std::vector<Span> inner =
        ide::definitionsAt(reader(), spans[0].file().path(), library.find(name, parameter + 1));
    ASSERT_EQ(inner.size(), 1);
    EXPECT_EQ(inner[0].begin, parameter);
}

TEST_F(Navigation, AnIncludeLeadsToItsFileEvenIfInactive) {
    set("Sub/B.hlsl", "$");
    expectDefinition("#if 0\n#include \"Sub/@B.hlsl\"\n#endif", "return 1;");
    EXPECT_THAT(hover(), HasSubstr("Sub/B.hlsl"));
}

TEST_F(Navigation, ReferencesReachOtherShadersAndInactiveCode) {
    set("Shared.hlsl", "float $@Wave(float x) { return x; }\nfloat Wave(float2 x) { return x.x; }\n");
    set("A.shader", shaderOf(passOf("#include \"Shared.hlsl\"", "return $Wave(1.0) + Wave(float2(1, 2));")));
    set("B.shader", shaderOf(passOf("#pragma shader_feature _W\n#include \"Shared.hlsl\"",
                                    "\n#ifdef _W\nreturn $Wave(2.0);\n#endif\nreturn 0;"),
                             "", "B"));
    set("C.shader", shaderOf(passOf("float Wave(float x) { return x; }", "return Wave(1.0);"), "", "C"));
    EXPECT_EQ(references(), expected);
}

TEST_F(Navigation, DeclarationsInTwoBranchesAreOneThing) {
    set("A.shader",
        shaderOf(passOf("#pragma multi_compile _ _HI\nstruct S {\n#if _HI\nfloat $@v;\n#else\nhalf $v;\n#endif\n};\n"
                        "struct T { float v; };",
                        "S s = (S)0; T t = (T)0; float v = t.v; return s.$v + v;")));
    EXPECT_EQ(references(), expected);
}

TEST_F(Navigation, AnEntryPointBelongsToItsPass) {
    set("A.shader",
        shaderOf(
            "Pass {\nHLSLPROGRAM\n#pragma vertex $@Vertex\nfloat4 $Vertex() : SV_Position { return 0; }\nENDHLSL\n}\n" +
            passOf("")));
    EXPECT_EQ(references(), expected);
}

} // namespace
} // namespace shadery::test
