// Every question at random places of randomly damaged code.
#include "ide/definition.h"
#include "ide/hover.h"
#include "ide/lenses.h"
#include "ide/marked_project.h"
#include "ide/rename.h"
#include "ide/symbols.h"
#include "ide/variants.h"

#include <random>

namespace shadery::test {
namespace {

using DamagedCode = MarkedProject;

void expectNested(const std::vector<ide::Symbol>& symbols, const Span& parent) {
    for (const ide::Symbol& symbol : symbols) {
        EXPECT_FALSE(symbol.name.empty());
        EXPECT_TRUE(parent.begin <= symbol.span.begin && symbol.span.end <= parent.end);
        EXPECT_TRUE(symbol.span.begin <= symbol.nameSpan.begin && symbol.nameSpan.end <= symbol.span.end);
        expectNested(symbol.children, symbol.span);
    }
}

TEST_F(DamagedCode, GivesAnswersThatLieInTheText) {
    const std::string code = "#define CAT(a, b) a##b\nstruct S { float v; float Get() { return v; } };\n"
                             "cbuffer B { float _Gain; }\n#if _ON\nfloat F(float x[2]) { return x[0]; }\n#else\n"
                             "float F(float x) { for (int i = 0; i < 2; ++i) x += CAT(_Ga, in); return x; }\n#endif\n";
    const std::string whole =
        shaderOf(passOf("#pragma multi_compile _ _ON\n" + code, "S s = (S)0; return F(s.Get());", "Cull [_Gain]"),
                 "[Toggle(_ON)] _Gain (\"\", Float) = 0");
    constexpr std::string_view kPieces[] = {"(",
                                            ")",
                                            "{",
                                            "}",
                                            "[",
                                            "\"",
                                            "/*",
                                            "\n#",
                                            "\n#if A\n",
                                            "\n#else\n",
                                            "##",
                                            "::",
                                            ".",
                                            "\nENDHLSL\n",
                                            "\nHLSLINCLUDE\n",
                                            "\n#include \"A.hlsl\"\n",
                                            "\n#define ",
                                            "\xC3\xA9"};
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
    for (int round = 0; round < 300; ++round) {
        const std::string name = round % 3 == 0 ? "A.hlsl" : "A.shader";
        std::string text = round % 3 == 0 ? code : whole;
        for (int edit = 0; edit < 3; ++edit) {
            const std::size_t at = random() % text.size();
            const std::size_t length = random() % 8;
            text.replace(at, length, kPieces[random() % std::size(kPieces)]);
        }
        SCOPED_TRACE(text);
        set(name, text);
        ide::Reader& now = reader();
        expectNested(ide::documentSymbols(now, path(name)), now.textOf(path(name))->spanAt(0, text.size()));
        for (const Span& span : ide::inactiveRanges(now, path(name)))
            EXPECT_TRUE(ide::textIn(span).ends_with('\n'));
        for (const ide::Lens& lens : ide::lensesOf(now, path(name)))
            EXPECT_EQ(ide::textIn(lens.span), "Pass");
        const std::size_t offset = random() % (text.size() + 1);
        if (const auto hover = ide::hoverAt(now, path(name), offset)) {
            EXPECT_TRUE(hover->span.begin <= offset && offset <= hover->span.end);
        }
        for (const Span& span : ide::definitionsAt(now, path(name), offset))
            EXPECT_TRUE(span);
        if (const auto renaming = ide::renameAt(now, path(name), offset, "fresh")) {
            for (const ide::Edit& edit : renaming->edits)
                EXPECT_EQ(ide::textIn(edit.span), ide::textIn(renaming->edits.front().span));
        }
    }
}

} // namespace
} // namespace shadery::test
