// Where a token came from, through includes and macros.
#pragma once

#include "source/source_file.h"

#include <ranges>
#include <span>

namespace shadery {

/// A token's bytes in the file of one of a SourceMap's origins. Every token has one, so it is kept to eight bytes.
struct Location {
    static constexpr std::size_t kLongest = 255;

    std::uint32_t offset = 0;
    std::uint32_t origin : 24 = 0;
    std::uint32_t length : 8 = 0;

    bool operator==(const Location&) const = default;
};

/// Tells places apart.
inline std::uint64_t placeKey(Location location) {
    return std::uint64_t{location.origin} << 32 | location.offset;
}

/// One inclusion of a file, or one expansion of a macro that the file defines.
struct Origin {
    /// Null for text that Shadery made up, such as a keyword's definition.
    const SourceFile* file = nullptr;
    /// The `#include` or the macro's use. Origin 0 means that there is none.
    Location parent;
    std::string_view macro;
    /// Whether the file belongs to a package, and not to the user.
    bool library = false;
};

/// It may serve several compilations in turn, so that the same token has the same Location in each.
class SourceMap {
public:
    std::uint32_t add(const Origin& origin);
    const Origin& originOf(Location location) const { return origins_[location.origin]; }

    /// The numbers of the present compilation's origins, in the order in which it met them.
    std::span<const std::uint32_t> numbers() const { return met_; }
    auto origins() const {
        return met_ | std::views::transform([this](std::uint32_t number) -> const Origin& { return origins_[number]; });
    }

    void startCompilation() { met_.clear(); }
    /// For origins of an earlier compilation that the present one has too.
    void meetAgain(std::span<const std::uint32_t> numbers) { met_.append_range(numbers); }
    void meetAgain(std::uint32_t number, Location parent);
    /// Of all compilations.
    std::size_t size() const { return origins_.size(); }

    /// The place in a file's own text: for a token of a macro's body, the outermost use of a macro.
    Location outsideMacros(Location location) const;
    bool inLibrary(Location location) const { return originOf(outsideMacros(location)).library; }

    Span spanOf(Location location) const;

private:
    std::vector<Origin> origins_{1};
    std::vector<std::uint32_t> met_;
};

} // namespace shadery
