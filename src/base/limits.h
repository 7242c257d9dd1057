// Input past these limits is refused at once, with a message that names the limit.
#pragma once

#include <cstddef>

namespace shadery::limits {

inline constexpr std::size_t kSourceBytes = std::size_t{16} << 20;
inline constexpr std::size_t kUnityFileBytes = std::size_t{512} << 20;
inline constexpr std::size_t kUnityDocumentBytes = std::size_t{16} << 20;
inline constexpr std::size_t kIncludeDepth = 200;
inline constexpr std::size_t kNesting = 256;
inline constexpr std::size_t kArrayElements = 65'536;
inline constexpr std::size_t kExpandedTokens = 5'000'000;
inline constexpr std::size_t kVariants = 100'000;
inline constexpr std::size_t kPictureSide = 16'384;
inline constexpr std::size_t kObjects = 1'000'000;

} // namespace shadery::limits
