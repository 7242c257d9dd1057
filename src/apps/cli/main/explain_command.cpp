#include "apps/cli/common/report.h"
#include "apps/cli/main/commands.h"
#include "base/text.h"
#include "lint/manual.h"
#include "lint/rule.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

struct ExplainOptions {
    std::string rule;
    Format format = Format::Text;
};

ExplainOptions parseExplainOptions(CommandLine& line) {
    ExplainOptions options;
    line.add("RULE", options.rule, "This is the name of the rule to explain. Without it, all the rules are listed.");
    line.addFormat(options.format, {Format::Markdown});
    line.describe(
        "--format",
        "Choose how the results are printed. Without a RULE, `markdown` prints the manual's page of all rules.");
    line.parse();
    return options;
}

Json ruleToJson(RuleId rule) {
    const lint::Rule* lint = lint::findRule(rule);
    return {{"name", nameOf(rule)},
            {"summary", entryOf(rule).summary},
            {"default", lint::defaultOf(rule)},
            {"reason", lint::explanationOf(rule)},
            {"bad", lint != nullptr ? trim(lint->bad) : ""},
            {"good", lint != nullptr ? trim(lint->good) : ""}};
}

/// `rules` are those of lint, and `other` the rest.
Json allRulesToJson() {
    Json all = {{"rules", Json::array()}, {"other", Json::array()}};
    for (const RuleId rule : allRuleIds())
        all[lint::findRule(rule) != nullptr ? "rules" : "other"].push_back(ruleToJson(rule));
    return all;
}

RuleId requireRule(const std::string& name) {
    if (const std::optional<RuleId> rule = findRuleId(name))
        return *rule;
    std::vector<std::string> names;
    for (const RuleEntry& entry : kRuleTable)
        names.emplace_back(entry.name);
    const std::string suggestion = suggestName(name, names);
    throw RunError(fmt::format("there is no rule '{}'; {}", name,
                               suggestion.empty() ? "`shadery explain` lists them" : suggestion));
}

} // namespace

int runExplain(CommandLine& line) {
    const ExplainOptions options = parseExplainOptions(line);
    if (options.format == Format::Json)
        printJson(options.rule.empty() ? allRulesToJson() : ruleToJson(requireRule(options.rule)));
    else if (!options.rule.empty())
        fmt::print("{}", lint::explain(requireRule(options.rule)));
    else
        fmt::print("{}", options.format == Format::Markdown ? lint::rulesManual() : lint::listRules());
    return kExitFine;
}

} // namespace shadery::cli
