// Typed values from YAML. Every function throws InputError at the place of a value that does not fit.
#pragma once

#include "lang/yaml/document.h"

#include <glm/glm.hpp>

#include <initializer_list>
#include <optional>

namespace shadery::loaders {

using yaml::Node;
using yaml::YamlDocument;

/// Both ends are allowed.
struct Range {
    double low = -1e30;
    double high = 1e30;
};

inline constexpr Range kNotNegative{0};
inline constexpr Range kPositive{1e-6};
inline constexpr Range kSeeds{0, 2'147'483'647};

/// "expected `what`, not" what is there.
[[noreturn]] void failExpecting(const Node& node, std::string_view what, std::string help = {});

/// A suggestion if one is near, else all the names.
std::string nameHelp(std::string_view name, std::span<const std::string> names);

std::optional<bool> parseFlag(const Node& node);
bool readFlag(const Node& node);
double readNumber(const Node& node, Range range = {});
int readInteger(const Node& node, Range range);
const std::string& readString(const Node& node);

/// An empty value counts as an empty list or map.
std::span<const Node* const> readList(const Node& node);
std::span<const Node* const> readKeys(const Node& node);

/// A list's elements, or else the value alone.
std::vector<const Node*> oneOrMany(const Node& node);

template <int Length>
glm::vec<Length, float> readVector(const Node& node, Range range = {}) {
    if (!node.isList() || node.items.size() != Length)
        failExpecting(node, "a list of " + std::to_string(Length) + " numbers");
    glm::vec<Length, float> vector;
    for (int index = 0; index < Length; ++index)
        vector[index] = static_cast<float>(readNumber(*node.items[index], range));
    return vector;
}

/// One number stands for all.
template <int Length>
glm::vec<Length, float> readFactors(const Node& node, Range range = {}) {
    return node.isList() ? readVector<Length>(node, range) : glm::vec<Length, float>(readNumber(node, range));
}

glm::uvec2 readIntegerPair(const Node& node, Range range);

/// Whether it starts with '#' or is a list that starts with a number.
bool looksLikeColor(const Node& node);

/// "#rgb", "#rgba", "#rrggbb", "#rrggbbaa", or three or four numbers. Unconverted.
glm::vec4 readColor(const Node& node);

using Names = std::initializer_list<std::string_view>;

/// The index of the name.
std::size_t readChoice(const Node& node, const std::vector<std::string_view>& names);

/// A map whose keys are all known.
class Fields {
public:
    Fields(const Node& node, std::vector<std::string_view> keys);

    /// Null if absent.
    const Node* operator[](std::string_view key) const;
    const Node& require(std::string_view key) const;
    void forbidTogether(std::string_view first, std::string_view second) const;

    // Each leaves its target alone if the key is absent. The help for a bad number, flag or choice gives that default,
    // and a test holds the manual to it.
    void read(std::string_view key, bool& target) const;
    void read(std::string_view key, std::string& target) const;
    void read(std::string_view key, float& target, Range range = {}) const;
    void read(std::string_view key, double& target, Range range = {}) const;
    void read(std::string_view key, int& target, Range range) const;
    void read(std::string_view key, glm::vec3& target) const;
    void color(std::string_view key, glm::vec3& target) const;

    /// `names` are in the order of the enumerators.
    template <typename Enum>
    void choose(std::string_view key, Enum& target, Names names) const {
        target = static_cast<Enum>(chosenIndex(key, static_cast<std::size_t>(target), names));
    }

    const Node& node() const { return node_; }

private:
    std::size_t chosenIndex(std::string_view key, std::size_t usual, Names names) const;
    const Node& node_;
    std::vector<std::string_view> keys_;
};

struct Pose {
    glm::vec3 position{0};
    glm::mat3 rotation{1};
};

/// From `position` and either `rotation` or `look_at`.
Pose readPose(const Fields& fields);

} // namespace shadery::loaders
