#include "lint/manual.h"

#include "base/text.h"

#include <fmt/format.h>

namespace shadery::lint {
namespace {

std::string indented(std::string_view text) {
    std::string result;
    for (const std::string& line : split(trim(text), '\n'))
        result += line.empty() ? "\n" : "    " + line + "\n";
    return result;
}

std::string describeRule(const Rule& rule) {
    return fmt::format("{}{}\n\nBad:\n\n{}\nGood:\n\n{}", trim(rule.reason),
                       rule.isAdvice ? "\n\nThis is cost advice, and off unless `shadery.yaml` turns it on." : "",
                       indented(rule.bad), indented(rule.good));
}

} // namespace

std::string explain(const Rule& rule) {
    return fmt::format("{}: {}\n\n{}", rule.name, rule.summary, describeRule(rule));
}

std::string listRules() {
    std::string text;
    for (const Rule* rule : allRules())
        text += fmt::format("{:22}{}{}\n", rule->name, rule->summary, rule->isAdvice ? " (off by default)" : "");
    return text;
}

std::string rulesManual() {
    std::string text = "# Lint rules\n\n"
                       "<!-- Written by `shadery explain --format markdown` from src/lint/rules. -->\n\n"
                       "[`check`](check.md#lint) applies these rules, and `shadery explain RULE` prints a section of "
                       "this page. The examples are\nexcerpts, and run as tests.\n\n"
                       "| Rule | Finds | Default | For graphs |\n|---|---|---|---|\n";
    for (const Rule* rule : allRules())
        text += fmt::format("| [`{0}`](#{0}) | {1} | {2} | {3} |\n", rule->name, rule->summary,
                            rule->isAdvice ? "off" : "warning", rule->appliesToGraphs ? "yes" : "no");
    for (const Rule* rule : allRules())
        text += fmt::format("\n## {}\n\n{}", rule->name, describeRule(*rule));
    return text;
}

} // namespace shadery::lint
