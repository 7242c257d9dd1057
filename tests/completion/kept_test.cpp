// A reader that has followed the keystrokes must answer as one that starts afresh.
#include "completion/cursor.h"

#include "ide/completion/kept_known.h"

#include <fmt/format.h>

#include <random>

namespace shadery::test {
namespace {

class KeptCompletion : public Cursor {
protected:
    ide::Reader& follow() {
        reader = std::make_unique<ide::Reader>(workspace.snapshot(), choice, reader.get());
        return *reader;
    }

    static Labels answersOf(ide::Reader& asked, const std::string& name, std::size_t offset) {
        Labels answers;
        for (const ide::Completion& item : ide::completionsAt(asked, path(name), offset).items)
            answers.push_back(fmt::format("{}|{}|{}", item.label, item.detail, item.documentation));
        return answers;
    }

    Labels type(const std::string& name, const std::string& text) {
        const std::size_t offset = open(name, text);
        Labels answers = answersOf(follow(), name, offset);
        ide::Reader fresh(workspace.snapshot(), choice);
        EXPECT_EQ(answers, answersOf(fresh, name, offset)) << text;
        return answers;
    }

    /// The text that was compiled for the place. Holding it keeps its address from being used again.
    SourcePointer compiledFor(const std::string& text) {
        const std::size_t offset = open("A.compute", text);
        const SourcePointer file = follow().textOf(path("A.compute"));
        const std::size_t start = ide::completion::wordStart(file->text, offset);
        return ide::completion::knownAt(*reader, {file, {.end = file->text.size()}},
                                        ide::completion::codePlaceAt(file, 0, start), start)
            .source()
            .file;
    }

    ide::Choice choice;
    std::unique_ptr<ide::Reader> reader;
};

TEST_F(KeptCompletion, TypingAWordOrArgumentsCompilesOnce) {
    const SourcePointer first = compiledFor("void f() { float a = 1 + s$ }");
    EXPECT_EQ(compiledFor("void f() { float a = 1 + sa$; a = 2; }"), first);
    const SourcePointer call = compiledFor("void f() { float a = max($) }");
    EXPECT_NE(call, first);
    EXPECT_EQ(compiledFor("void f() { float a = max(1, b$) }"), call);
}

TEST_F(KeptCompletion, ALaterPragmaOrCommentIsSeen) {
    EXPECT_THAT(type("A.shader", inPass("void f() { float zqa; zq$ }")), ElementsAre("zqa|float zqa|"));
    EXPECT_THAT(type("A.shader", inPass("void f() { float zqa; zq$ } // Wet")), ElementsAre("zqa|float zqa|Wet"));
    EXPECT_THAT(type("A.shader", inPass("void f() { float zqa; zq$ }\n#pragma multi_compile _ ZQ_ON")),
                Contains(testing::StartsWith("ZQ_ON|")));
}

TEST_F(KeptCompletion, AChangeInASnapshotThatNoReaderSawIsSeen) {
    const std::string shader = inPass("#include \"B.hlsl\"\nvoid f() { zq$ }");
    set("B.hlsl", "float zqOld;");
    EXPECT_THAT(type("A.shader", shader), ElementsAre("zqOld|float zqOld|"));
    set("B.hlsl", "float zqNew;");
    workspace.snapshot();
    EXPECT_THAT(type("A.shader", shader), ElementsAre("zqNew|float zqNew|"));
}

TEST_F(KeptCompletion, SeededEditsGiveTheAnswersOfAFreshReader) {
    // Each part of the texts has some forms, of which a turn changes one. Those of the word come up most.
    const std::vector<Labels> parts = {
        {"", "float zqFirst;", "// One\nfloat zqFirst;", "// Two\nfloat zqFirst;", "#define ZQ_PICK"},
        {"", "zq", "max(", "max(1, ", "v.", "w.", "\n", "\n#ifdef ZQ_A\n", "\n#ifndef ZQ_A\n", "\n#if ", "int zqb; "},
        {"", " // Why", " // How", ");", "\nENDHLSL"},
        {"", "#pragma multi_compile ZQ_A ZQ_B", "#pragma multi_compile ZQ_B ZQ_A", "// #pragma multi_compile ZQ_A",
         "#ifdef ZQ_PICK\n#pragma multi_compile ZQ_A\n#endif", "#include_with_pragmas \"P.hlsl\""},
        {"float zqShared;", "half zqShared;", "#ifdef ZQ_A\nint zqA;\n#else\nint zqOther;\n#endif"},
        {"", "#pragma multi_compile ZQ_A ZQ_C"},
        {"", "ZQ_A", "ZQ_B"},
        {"z", "zq", "zqS", "ZQ_", "x", "zq "},
    };
    for (const bool isInInclude : {false, true}) {
        std::mt19937 random(isInInclude ? 1 : 2);
        Labels now(parts.size());
        for (int turn = 0; turn < 250; ++turn) {
            const std::size_t part = std::min<std::size_t>(random() % (parts.size() + 3), parts.size() - 1);
            now[part] = parts[part][random() % parts[part].size()];
            if (part == 4 || turn == 0)
                set("B.hlsl", now[4]);
            if (part == 5 || turn == 0)
                set("P.hlsl", now[5]);
            choice.keywords = {now[6]};
            const std::string code =
                fmt::format("{}\n#include \"B.hlsl\"\nvoid f(float2 v, float w) {{ float zqa; {}{}${}\n}}\n{}\n",
                            now[0], now[1], now[7], now[2], now[3]);
            if (isInInclude && turn == 0)
                set("A.shader", inPass("#include_with_pragmas \"C.hlsl\""));
            type(isInInclude ? "C.hlsl" : "A.shader", isInInclude ? code : inPass(code));
        }
    }
}

} // namespace
} // namespace shadery::test
