#pragma once

#include <string>
#include <string_view>

namespace shadery {

/// As text or a quoted attribute's value in HTML or XML. What XML forbids, such as control characters and bytes that
/// are not UTF-8, becomes U+FFFD.
std::string escapeMarkup(std::string_view text);

} // namespace shadery
