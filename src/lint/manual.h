// The registry's rules in words. A lint rule has its reason and examples from beside its check.
#pragma once

#include "diagnostics/rule.h"

namespace shadery::lint {

std::string_view explanationOf(RuleId rule);

/// "error", "warning", "off" and so on.
std::string_view defaultOf(RuleId rule);

/// Its explanation and examples, for a terminal.
std::string explain(RuleId rule);

/// A line for each rule.
std::string listRules();

/// All rules as Markdown: the text of docs/reference/diagnostics.md.
std::string rulesManual();

} // namespace shadery::lint
