#include "lint/manual.h"

#include "base/text.h"
#include "lint/rule.h"

#include <fmt/format.h>

namespace shadery::lint {
namespace {

constexpr std::string_view kManualIntroduction = R"(# Diagnostics

<!-- Made from src/diagnostics/rule_table.h and src/lint/rules. Edit those, and run ./dev docs. -->

Every message from Shadery names its rule in square brackets, as in `warning[srp-batcher]`. Look the name up on this
page, or run `shadery explain srp-batcher` to read the same text in your terminal.
)";

constexpr std::string_view kLintIntroduction =
    R"([`shadery check`](../using/check.md) applies these rules to shaders that compile. You can turn a rule off, or make it an
error, with [`rules`](settings.md#rules) in `shadery.yaml`. The examples are excerpts from a shader.
)";

std::string_view severityInWords(RuleId rule) {
    constexpr std::string_view kWords[] = {"Error.", "Severity depends on the case.", "Warning.", "Note.", "Off."};
    return kWords[static_cast<int>(entryOf(rule).severity)];
}

std::string indented(std::string_view text) {
    std::string result;
    for (const std::string& line : split(trim(text), '\n'))
        result += line.empty() ? "\n" : "    " + line + "\n";
    return result;
}

bool isAdvice(RuleId rule) {
    return entryOf(rule).severity == Usually::Off;
}

std::string describeRule(const Rule& rule) {
    return fmt::format("{}{}\n\nBad:\n\n{}\nGood:\n\n{}", trim(rule.reason),
                       isAdvice(rule.id)
                           ? "\n\nThis rule is performance advice. It is off unless you turn it on in `shadery.yaml`."
                           : "",
                       indented(rule.bad), indented(rule.good));
}

std::vector<RuleId> otherRules() {
    std::vector<RuleId> rules = allRuleIds();
    std::erase_if(rules, [](RuleId rule) { return findRule(rule) != nullptr; });
    return rules;
}

} // namespace

std::string_view explanationOf(RuleId rule) {
    const Rule* lint = findRule(rule);
    return lint != nullptr ? trim(lint->reason) : entryOf(rule).explanation;
}

std::string_view defaultOf(RuleId rule) {
    constexpr std::string_view kNames[] = {"error", "varies", "warning", "note", "off"};
    return kNames[static_cast<int>(entryOf(rule).severity)];
}

std::string explain(RuleId rule) {
    const Rule* lint = findRule(rule);
    return fmt::format("{}: {}\n\n{}", nameOf(rule), entryOf(rule).summary,
                       lint != nullptr ? describeRule(*lint) : fmt::format("{}\n", explanationOf(rule)));
}

std::string listRules() {
    const auto lineOf = [](RuleId rule) {
        return fmt::format("{:22}{}{}\n", nameOf(rule), entryOf(rule).summary,
                           isAdvice(rule) ? " (off by default)" : "");
    };
    std::string text;
    for (const Rule* rule : allRules())
        text += lineOf(rule->id);
    text += "\nOther messages:\n";
    for (const RuleId rule : otherRules())
        text += lineOf(rule);
    return text;
}

std::string rulesManual() {
    std::string text = fmt::format("{}\n## Lint rules\n\n{}\n", kManualIntroduction, kLintIntroduction);
    text += "| Rule | What it finds | Default | Shader Graphs too |\n|---|---|---|---|\n";
    for (const Rule* rule : allRules())
        text += fmt::format("| [`{0}`](#{0}) | {1} | {2} | {3} |\n", nameOf(rule->id), entryOf(rule->id).summary,
                            defaultOf(rule->id), rule->appliesToGraphs ? "yes" : "no");
    for (const Rule* rule : allRules())
        text += fmt::format("\n### {}\n\n{}\n\n{}", nameOf(rule->id), entryOf(rule->id).summary, describeRule(*rule));
    text += "\n## Other messages\n\nThese come from compiling, loading and drawing.\n";
    for (const RuleId rule : otherRules())
        text += fmt::format("\n### {}\n\n*{}* {}\n\n{}\n", nameOf(rule), severityInWords(rule), entryOf(rule).summary,
                            explanationOf(rule));
    return text;
}

} // namespace shadery::lint
