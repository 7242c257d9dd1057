// Git LFS stores a short text in place of a file, which names the contents by their SHA-256.
#pragma once

#include "base/paths.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace shadery::revision {

inline constexpr std::size_t kLongestLfsPointer = 1024;

struct LfsPointer {
    std::string sha256;
    std::uintmax_t bytes = 0;
};

std::optional<LfsPointer> parseLfsPointer(std::string_view text);
std::optional<LfsPointer> lfsPointerIn(const Path& file);

/// In lower-case hexadecimal digits.
std::string sha256Of(std::string_view bytes);
/// Empty if it cannot be read.
std::string sha256OfFile(const Path& file);

} // namespace shadery::revision
