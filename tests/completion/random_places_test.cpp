#include "completion/cursor.h"
#include "diagnostics/reading.h"

#include <random>
#include <set>

namespace shadery::test {
namespace {

std::vector<Path> exampleSources() {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("examples"))
        if (std::set<std::string>{".shader", ".hlsl", ".compute"}.contains(extensionOf(entry.path())))
            files.push_back(absolutePath(entry.path()));
    std::ranges::sort(files);
    return files;
}

/// Gives the cursor, which mostly follows the last edit.
std::size_t mangle(std::string& text, std::mt19937& random) {
    constexpr std::string_view kTyped[] = {".",
                                           "(",
                                           ")",
                                           "[",
                                           "]",
                                           "{",
                                           "}",
                                           ";",
                                           ",",
                                           ":",
                                           "::",
                                           "\"",
                                           "/*",
                                           "\\\n",
                                           "\n#",
                                           "\n#if ",
                                           "for (",
                                           "do {",
                                           "\n#else\n",
                                           "\n#endif\n",
                                           "switch (",
                                           "struct ",
                                           "ENDHLSL ",
                                           "\n#pragma vertex ",
                                           "= {",
                                           "lerp(",
                                           "\xC3",
                                           "\r\n",
                                           "HLSLINCLUDE ",
                                           "Blend ",
                                           "\n#define A(b) b.",
                                           "\n#include \"../"};
    std::size_t at = 0;
    for (std::size_t edits = 1 + random() % 4; edits > 0; --edits) {
        at = random() % (text.size() + 1);
        const std::string_view typed = kTyped[random() % std::size(kTyped)];
        text.replace(at, random() % 3 == 0 ? random() % 60 : 0, typed);
        at += typed.size();
    }
    if (random() % 3 == 0)
        text.resize(at);
    return random() % 4 == 0 ? random() % (text.size() + 1) : at;
}

using RandomPlaces = Cursor;

TEST_F(RandomPlaces, EveryAnswerIsWellFormed) {
    const std::vector<Path> files = exampleSources();
    ASSERT_FALSE(files.empty());
    std::mt19937 random(testing::UnitTest::GetInstance()->random_seed() * GTEST_FLAG_GET(shuffle) + 1);
    std::size_t answers = 0;
    for (int round = 0; round < 250; ++round) {
        const Path& file = files[random() % files.size()];
        std::string text = readSourceFile(*nativeHost().files, file)->text;
        const std::size_t offset = mangle(text, random);
        SCOPED_TRACE(text.substr(0, offset));
        workspace.setText(file, text);
        ide::Reader reader(workspace.snapshot(), {});
        const ide::Completions found = ide::completionsAt(reader, file, offset, round % 8 == 0);
        ASSERT_LE(found.begin, offset);
        ASSERT_EQ(found.end, offset);
        EXPECT_FALSE(text.substr(found.begin, offset - found.begin).contains('\n'));
        std::set<std::string> labels;
        for (const ide::Completion& item : found.items)
            EXPECT_TRUE(!item.label.empty() && labels.insert(item.label).second) << item.label;
        if (const std::optional<ide::SignatureHelp> help = ide::signatureHelpAt(reader, file, offset)) {
            for (const auto& [begin, end] : help->forms.at(help->activeForm).parameters)
                EXPECT_TRUE(begin < end && end < help->forms[help->activeForm].label.size());
        }
        answers += labels.empty() ? 0 : 1;
        workspace.dropText(file);
    }
    EXPECT_GT(answers, 50U);
}

} // namespace
} // namespace shadery::test
