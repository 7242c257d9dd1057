#include "session/diff/lacks.h"

#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace shadery::session::diff {
namespace {

std::vector<std::string> omittedKindsOf(const Look& before, const Look& after) {
    scene::Omissions all = before.omissions;
    all.unite(after.omissions);
    return {std::from_range, all.list() | std::views::transform(&scene::Omission::kind)};
}

} // namespace

void noteWhatIsLacking(const Look& before, const Look& after, Item& item) {
    if (!after.refusal.empty())
        item.notes.push_back("cannot be drawn: " + after.refusal);
    if (!before.refusal.empty() && before.refusal != after.refusal)
        item.notes.push_back("the old version cannot be drawn: " + before.refusal);
    if (const std::vector<std::string> kinds = omittedKindsOf(before, after); !kinds.empty())
        item.notes.push_back("the picture leaves out these kinds of thing: " + join(kinds, ", "));
    if (after.isSubjectUnseen)
        item.notes.emplace_back(before.picture && !before.isSubjectUnseen ? "it no longer draws any pixel on the stage"
                                                                          : "it draws no pixel on the stage");
}

/// Nearly every scene has scripts and animation, which bring no asset of their own into view.
bool mayHideChanges(const Look& before, const Look& after) {
    return std::ranges::any_of(omittedKindsOf(before, after),
                               [](const std::string& kind) { return kind != "script" && kind != "animation"; });
}

Diagnostics notesOnGaps(const Reach& reach) {
    std::set<std::size_t> reaching;
    for (const Reached& item : reach.items)
        reaching.insert_range(item.routes | std::views::transform(&Route::cause));
    Diagnostics notes;
    for (std::size_t cause = 0; cause < reach.causes.size(); ++cause)
        if (const revision::IncomparableFile* gap = reach.causes[cause].gap)
            if (reaching.contains(cause) || isItemFile(gap->path) || diskFiles().isFolder(gap->path) ||
                !gap->path.has_extension())
                notes.push_back({.severity = Severity::Warning,
                                 .rule = "missing-asset"_rule,
                                 .message = "this cannot be compared: " + gap->reason,
                                 .span = wholeFile(gap->path),
                                 .help = gap->remedy});
    return notes;
}

} // namespace shadery::session::diff
