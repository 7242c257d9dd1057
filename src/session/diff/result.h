// What a change does, as plain data: all that `diff` prints, and all that its page and summary show.
#pragma once

#include "diagnostics/diagnostic.h"

#include <array>
#include <optional>

namespace shadery::session::diff {

/// In the order in which a reviewer wants them. Unknown: the sides could not be compared, and `notes` says why.
enum class Status : std::uint8_t { Broken, Changed, Fixed, Added, Removed, Unknown, Same };

inline constexpr std::array<const char*, 7> kStatusNames = {"broken",  "changed", "fixed", "added",
                                                            "removed", "unknown", "same"};

/// Shader Graph's graphs are Graph. Scene is a `.unity` or a `.scene.yaml` file.
enum class Kind : std::uint8_t { Shader, Graph, Compute, Material, Prefab, Scene };

inline constexpr std::array<const char*, 6> kKindNames = {"shader", "graph", "compute", "material", "prefab", "scene"};

inline const char* nameOf(Status status) {
    return kStatusNames[static_cast<std::size_t>(status)];
}

inline const char* nameOf(Kind kind) {
    return kKindNames[static_cast<std::size_t>(kind)];
}

struct Shot {
    /// A PNG as a `data:` address. Empty if there is no such picture, or the page has no room for it.
    std::string address;
    /// The same picture as a file, from the report's folder. Empty if there is none.
    std::string file;
};

/// Where no pixel differs there is only `after`, and for an item that is the same not even that.
struct Pictures {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    Shot before;
    Shot after;
    /// `before` in dim grey, with the pixels that differ marked. Only if some do.
    Shot difference;
    /// Whether both sides were drawn, so that the numbers below mean something.
    bool isCompared = false;
    /// The pixels that differ at all in 8-bit sRGB.
    std::uint64_t changedPixels = 0;
    /// The largest distance in CIELAB. The eye sees about 2.3.
    double largestDifference = 0;

    double changedPercent() const {
        return changedPixels == 0 ? 0 : 100.0 * static_cast<double>(changedPixels) / width / height;
    }
};

/// The static cost of the variant that is drawn, as `cost` counts it.
struct Cost {
    int alu = 0;
    int transcendental = 0;
    int textureSamples = 0;
    int branches = 0;
    int loops = 0;

    bool operator==(const Cost&) const = default;
};

/// A side is empty if the item is absent or broken there, or has no such thing.
template <class Value>
struct Sides {
    std::optional<Value> before;
    std::optional<Value> after;

    bool differ() const { return before && after && *before != *after; }
};

/// Every path is as messages show it. Every text is plain, and may hold whatever a user wrote.
struct Item {
    std::string path;
    /// Empty unless it was renamed or moved.
    std::string oldPath;
    Kind kind = Kind::Shader;
    Status status = Status::Same;
    /// The name of a shader, or of a material's shader.
    std::string shader;
    /// The changed files that reach it, nearest first. Its own is among them if that changed.
    std::vector<std::string> because;
    /// The files that lie between it and the first of `because`, from its own side.
    std::vector<std::string> through;
    /// What changed in its own file, or in a parent material or sub graph, as sentences. Names stand in backticks.
    std::vector<std::string> words;
    /// Sentences on the verdict: "changed, not visible in the preview: ...", what was not drawn or not compared.
    std::vector<std::string> notes;
    std::optional<Pictures> pictures;
    Sides<Cost> cost;
    /// The variants that a build keeps, of a shader or graph. Whole numbers, which may be huge.
    Sides<double> variants;
    Diagnostics newFindings;
    /// Their places are in the old text.
    Diagnostics mendedFindings;
};

/// Items that change alike: materials with one shader, cause and status. Any other item is a group of one.
struct Group {
    /// Such as "14 materials of Custom/Water". Empty for a group of one.
    std::string title;
    /// Indices of `Result::items`. The first changes most, and stands for the rest.
    std::vector<std::size_t> items;
};

struct Result {
    /// What the working tree was compared with, such as "HEAD (1a2b3c4)" or a folder.
    std::string base;
    /// Empty if none was opened.
    std::string device;
    std::size_t changedFiles = 0;
    /// In the order of the groups.
    std::vector<Item> items;
    /// By status, then by how much they change. Each item is in one.
    std::vector<Group> groups;
    /// Of the run as a whole, such as an absent Git LFS object with its remedy.
    Diagnostics notes;
};

/// Such as "5 items: 1 broken, 3 changed, 1 same", or "no change reaches a shader, material, prefab or scene".
std::string summarise(const Result& result);

/// Those of all items, each once.
Diagnostics newFindingsOf(const Result& result);

} // namespace shadery::session::diff
