// Users' text in GitHub's Markdown. It makes no markup, link, mention or reference there, and stays on its line.
#pragma once

#include <string>
#include <string_view>

namespace shadery::session::diff {

/// A code span. A long text loses its middle.
std::string markdownCode(std::string_view text);

/// Names in backticks become code spans, and so does every word that is more than letters or a number.
std::string markdownSentence(std::string_view text);

} // namespace shadery::session::diff
