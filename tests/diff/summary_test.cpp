#include "session/diff/markdown.h"
#include "session/diff/summary.h"

#include "base/text.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <regex>

namespace shadery::session::diff {
namespace {

using testing::HasSubstr;
using testing::Not;

Item& addLoneItem(Result& result, std::string path, Status status) {
    result.groups.push_back({.items = {result.items.size()}});
    return result.items.emplace_back(Item{.path = std::move(path), .status = status});
}

/// The user's text in every place that can hold any.
Result resultNamed(const std::string& name) {
    Result result{.base = name};
    const Diagnostic finding{.rule = "bad-value"_rule, .message = name, .span = wholeFile("A" + name), .help = name};
    for (const Status status : {Status::Broken, Status::Changed, Status::Changed, Status::Unknown, Status::Same}) {
        Item& item = addLoneItem(result, name, status);
        item.oldPath = item.shader = name;
        item.because = item.through = {"A" + name};
        item.words = item.notes = {name, "`" + name + "` is gone", "now " + name + "."};
        item.newFindings = item.mendedFindings = {finding};
    }
    result.groups[1] = {.title = "2 materials of " + name, .items = {1, 2}};
    result.groups.erase(result.groups.begin() + 2);
    result.notes = {finding};
    return result;
}

/// What a Markdown parser reads as more than text, less the summary's own marks at the start of a line.
void expectOnlyOwnMarkup(const std::string& summary) {
    static const std::regex kFold("(  )?(<details><summary>[A-Za-z0-9 ,()]+</summary>|</details>)");
    static const std::regex kOwnStart(R"(^(#{2,3} |(  )?- |\*\*[a-z0-9 :,]+\*\*$))");
    static const std::regex kCode("`[^`]+`");
    static const std::regex kMarkup(
        R"([^A-Za-z0-9 ,.:;()'%+\-…→]|^[-+ ]|^\d+[.)]|:\w|[A-Za-z][-.]?\d|[a-z]\.[a-z]|\d{7})");
    for (const std::string& line : split(summary, '\n')) {
        if (std::regex_match(line, kFold))
            continue;
        EXPECT_THAT(line, Not(HasSubstr("``")));
        const std::string prose = std::regex_replace(std::regex_replace(line, kOwnStart, ""), kCode, ";");
        EXPECT_TRUE(prose.starts_with('-') ? isDigit(prose[1]) : !std::regex_search(prose, kMarkup)) << line;
    }
}

TEST(DiffSummary, SaysWhatChangedWithTheBrokenFirst) {
    Result result{.base = "main", .changedFiles = 2};
    addLoneItem(result, "Ice.shader", Status::Broken).newFindings = {{.rule = "bad-value"_rule, .message = "no x"}};
    Item& water = addLoneItem(result, "Water.mat", Status::Changed);
    water.because = {"Water.mat", "Waves.hlsl"};
    water.through = {"Water.shader"};
    water.words = {"`_Smoothness` 0.5 to 0.8"};
    water.pictures = Pictures{.width = 10, .height = 20, .isCompared = true, .changedPixels = 25};
    water.cost = {Cost{.alu = 30, .textureSamples = 2}, Cost{.alu = 42, .textureSamples = 2}};
    water.variants = {16, 8};
    addLoneItem(result, "Rock.mat", Status::Unknown).notes = {"a texture is absent"};

    const std::string summary = summaryMarkdown(result);
    EXPECT_THAT(summary, HasSubstr("Reached by 2 changed files, compared with `main`.\n\n### Broken (1)\n\n"
                                   "- `Ice.shader`\n  - error `bad-value`: `no x`\n\n### New findings (1)\n"));
    EXPECT_THAT(summary, HasSubstr("- `Water.mat`: 12.5% of pixels, ALU 30 → 42 (+12), variants 16 → 8 (-8)\n"
                                   "  - `_Smoothness` 0.5 to 0.8\n"
                                   "  - Also reached by `Waves.hlsl`, through `Water.shader`\n"));
    EXPECT_THAT(summary, HasSubstr("### Could not be compared (1)\n\n- `Rock.mat`\n  - a texture is absent\n"));
    EXPECT_THAT(summary, Not(HasSubstr("left out")));
}

TEST(DiffSummary, QuotesOnlyTheWordsThatCouldBeMarkup) {
    EXPECT_EQ(markdownSentence("the node 'Hex Color' isn't 'here'."), "the node `'Hex Color'` isn't `'here'`.");
    EXPECT_EQ(markdownSentence("Multiply added before `Base Color` (1, -0.5)"),
              "Multiply added before `Base Color` (1, -0.5)");
    EXPECT_EQ(markdownSentence("ask @octocat, see #12 (www.example.com)."),
              "ask `@octocat`, see `#12` (`www.example.com`).");
    EXPECT_EQ(markdownSentence("1. GH-4 :tada: `a``b`"), "`1`. `GH-4` `:tada`: `a\\x60\\x60b`");
    EXPECT_EQ(markdownCode("a\nb\xFF"), "`a\\nb\uFFFD`");
}

TEST(DiffSummary, KeepsNamesAsText) {
    for (const char* name :
         {"<img src=x onerror=alert(1)>", "</details>", "a|b", "[x](https://example.com)", "@team/all", "#1", "`",
          "``` `", "x\n# Title", "**bold** _it_ ~~no~~", "$x$", "\\`<b>", "- x", "1) x", ""})
        expectOnlyOwnMarkup(summaryMarkdown(resultNamed(name)));

    constexpr std::string_view kAlphabet = "```   ((()).,:;aw19-_*<>[]@#|\\\n'%!&";
    std::mt19937 random(20); // NOLINT(bugprone-random-generator-seed): the same names in each run
    for (int round = 0; round < 100; ++round) {
        std::string name(random() % 12 + 1, ' ');
        for (char& each : name)
            each = kAlphabet[random() % kAlphabet.size()];
        expectOnlyOwnMarkup(summaryMarkdown(resultNamed(name)));
    }
}

TEST(DiffSummary, FitsACommentWithEndlessNames) {
    for (const char* piece : {"x", "\xFF", "` ", "é", ")"}) {
        std::string name;
        while (name.size() < 20'000)
            name += piece;
        EXPECT_LE(summaryMarkdown(resultNamed(name)).size(), kSummaryBytes);
    }
}

TEST(DiffSummary, AccountsForEachOfFiveThousandItems) {
    Result result;
    for (const Status status : {Status::Broken, Status::Changed, Status::Added, Status::Unknown, Status::Same})
        for (int index = 0; index < 1000; ++index)
            addLoneItem(result, fmt::format("Assets/Art/{}/Material {}.mat", nameOf(status), index), status).words = {
                "`_Smoothness` 0.5 to 0.8"};

    const std::string summary = summaryMarkdown(result);
    EXPECT_LE(summary.size(), kSummaryBytes);
    EXPECT_THAT(summary, HasSubstr("unknown/Material 0.mat"));
    std::size_t accounted = 0;
    for (const std::string& line : split(summary, '\n'))
        accounted += line.starts_with("- `") ? 1 : line.contains("left out") ? std::stoul(line) : 0;
    EXPECT_EQ(accounted, 5000U);
}

TEST(DiffSummary, FoldsAGroup) {
    Result result{.groups = {{.title = "50 materials of Custom/Deep Water"}}};
    for (std::size_t index = 0; index < 50; ++index) {
        result.items.push_back(
            {.path = fmt::format("{}.mat", index), .status = Status::Changed, .shader = "Custom/Deep Water"});
        result.groups[0].items.push_back(index);
    }
    const std::string summary = summaryMarkdown(result);
    EXPECT_THAT(summary, HasSubstr("### Changed (50)\n\n- 50 materials of `Custom/Deep Water`, such as `0.mat`\n"
                                   "  <details><summary>49 more like it</summary>\n\n  - `1.mat`\n"));
    EXPECT_THAT(summary, HasSubstr("  - `20.mat`\n  - and 29 more\n  </details>\n"));
}

} // namespace
} // namespace shadery::session::diff
