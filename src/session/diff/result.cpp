#include "session/diff/result.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::session::diff {

std::string summarise(const Result& result) {
    if (result.items.empty())
        return "no change affects a shader, material, prefab or scene";
    std::vector<std::string> parts;
    for (std::size_t status = 0; status < kStatusNames.size(); ++status)
        if (const auto count = std::ranges::count(result.items, static_cast<Status>(status), &Item::status))
            parts.push_back(fmt::format("{} {}", count, kStatusNames[status]));
    return fmt::format("{} item{}: {}", result.items.size(), result.items.size() == 1 ? "" : "s", join(parts, ", "));
}

Diagnostics newFindingsOf(const Result& result) {
    DiagnosticSet findings;
    for (const Item& item : result.items)
        findings.addAll(item.newFindings);
    return findings.list();
}

} // namespace shadery::session::diff
