#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace shadery {

/// 32 hexadecimal digits that stand for the bytes.
std::string digestOf(std::string_view bytes);

/// The same on every system, as std::hash is not.
std::uint64_t hashOf(std::string_view bytes);

} // namespace shadery
