// The rules in words.
#pragma once

#include "lint/rule.h"

namespace shadery::lint {

/// Its reason and examples, for a terminal.
std::string explain(const Rule& rule);

/// A line for each rule.
std::string listRules();

/// All rules as Markdown: the text of docs/rules.md.
std::string rulesManual();

} // namespace shadery::lint
