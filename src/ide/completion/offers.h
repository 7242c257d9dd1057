// Gathers what fits the typed word, and puts it in order.
#pragma once

#include "ide/completion/completion.h"

#include <functional>

namespace shadery::ide::completion {

/// Nearest first.
enum class Rank : std::uint8_t { Local, OwnFile, Own, Language, Library, Rare };

class Offers {
public:
    /// Fills in the detail and documentation. It is called only for what is kept, by `finish`.
    using Describe = std::function<void(Completion&)>;

    /// The typed word runs from `begin` to `end`.
    Offers(std::string_view text, std::size_t begin, std::size_t end) : text_(text), begin_(begin), end_(end) {}

    std::string_view typed() const { return text_.substr(begin_, end_ - begin_); }
    /// For a word with other characters than a name's. Before anything is added.
    void startAt(std::size_t begin) { begin_ = begin; }
    void markIncomplete() { isIncomplete_ = true; }

    /// Within a rank, the earlier comes first. Of those with one label, the nearest stays.
    void add(std::string_view label, CompletionKind kind, Rank rank = Rank::Language, Describe describe = {});
    void addDescribed(std::string_view label, CompletionKind kind, Rank rank, std::string detail);
    void addAll(std::span<const std::string> labels, CompletionKind kind, Rank rank = Rank::Language);

    Completions finish();

private:
    enum class Fit : std::uint8_t { Start, StartInOtherCase, Inside, Scattered, None };

    struct Offer {
        Completion item;
        Fit fit = Fit::None;
        Rank rank = Rank::Language;
        Describe describe;
    };

    Fit fitOf(std::string_view label) const;

    std::string_view text_;
    std::size_t begin_;
    std::size_t end_;
    bool isIncomplete_ = false;
    std::vector<Offer> offers_;
};

/// Where the name that ends at `offset` starts.
std::size_t wordStart(std::string_view text, std::size_t offset);

} // namespace shadery::ide::completion
