#include "ide/completion/offers.h"

#include "base/text.h"

#include <algorithm>
#include <set>

namespace shadery::ide::completion {
namespace {

constexpr std::size_t kMostCompletions = 200;

bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

char smallLetter(char c) {
    return isCapital(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

/// As the `W` of `positionWS` and the `M` of `UNITY_MATRIX` do.
bool startsPart(std::string_view label, std::size_t at) {
    return at == 0 || !isNameStart(label[at - 1]) || label[at - 1] == '_' ||
           (isCapital(label[at]) && !isCapital(label[at - 1]));
}

bool holdsInOrder(std::string_view text, std::string_view letters) {
    std::size_t found = 0;
    for (const char c : text)
        if (found < letters.size() && smallLetter(c) == smallLetter(letters[found]))
            ++found;
    return found == letters.size();
}

} // namespace

Offers::Fit Offers::fitOf(std::string_view label) const {
    const std::string_view word = typed();
    if (label.starts_with(word))
        return Fit::Start;
    Fit best = Fit::None;
    for (std::size_t at = 0; at < label.size(); ++at) {
        if (smallLetter(label[at]) != smallLetter(word.front()) || !startsPart(label, at))
            continue;
        if (equalsIgnoringCase(label.substr(at, word.size()), word))
            return at <= label.find_first_not_of('_') ? Fit::StartInOtherCase : Fit::Inside;
        // Nearly every long name holds any two letters.
        if (word.size() > 2 && holdsInOrder(label.substr(at), word))
            best = Fit::Scattered;
    }
    return best;
}

void Offers::add(std::string_view label, CompletionKind kind, Rank rank, Describe describe) {
    if (const Fit fit = label.empty() ? Fit::None : fitOf(label); fit != Fit::None)
        offers_.push_back({{std::string(label), kind}, fit, rank, std::move(describe)});
}

void Offers::addDescribed(std::string_view label, CompletionKind kind, Rank rank, std::string detail) {
    add(label, kind, rank, [detail = std::move(detail)](Completion& item) { item.detail = detail; });
}

void Offers::addAll(std::span<const std::string> labels, CompletionKind kind, Rank rank) {
    for (const std::string& label : labels)
        add(label, kind, rank);
}

Completions Offers::finish() {
    std::vector<Offer*> order;
    for (Offer& offer : offers_)
        order.push_back(&offer);
    std::ranges::stable_sort(order, {}, [](const Offer* offer) { return std::pair(offer->fit, offer->rank); });
    Completions result{.begin = begin_, .end = end_, .isIncomplete = isIncomplete_};
    // One or two letters have left out what they fit only loosely.
    result.isIncomplete |= !typed().empty() && typed().size() <= 2;
    std::set<std::string_view> labels;
    for (const Offer* offer : order) {
        if (!labels.insert(offer->item.label).second)
            continue;
        if (result.items.size() == kMostCompletions) {
            result.isIncomplete = true;
            break;
        }
        result.items.push_back(offer->item);
        if (offer->describe)
            offer->describe(result.items.back());
    }
    return result;
}

std::size_t wordStart(std::string_view text, std::size_t offset) {
    while (offset > 0 && isNameCharacter(text[offset - 1]))
        --offset;
    return offset;
}

} // namespace shadery::ide::completion
