#include "apps/lsp/framing.h"

#include "base/text.h"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace shadery::lsp {
namespace {

constexpr std::string_view kLengthHeader = "content-length:";
constexpr std::size_t kLongestHeader = 128;

} // namespace

std::string framed(std::string_view body) {
    return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

std::vector<std::string> FrameReader::take(std::string_view bytes) {
    std::vector<std::string> bodies;
    for (const char each : bytes) {
        if (part_ == Part::Body)
            body_ += each;
        if (line_.size() == 2 * kLongestHeader)
            line_.erase(0, kLongestHeader);
        line_ += each;
        if (each == '\n')
            endLine(bodies);
        if (part_ == Part::Body && body_.size() == length_) {
            bodies.push_back(std::exchange(body_, {}));
            part_ = Part::Between;
        }
    }
    return bodies;
}

void FrameReader::endLine(std::vector<std::string>& bodies) {
    const std::string line = toLower(std::exchange(line_, {}));
    const std::size_t header = line.rfind(kLengthHeader);
    // With a quote after it, it is a part of a string.
    if (header == std::string::npos || line.find('"', header) != std::string::npos) {
        if (part_ == Part::Headers && trim(line).empty())
            part_ = Part::Body;
        return;
    }
    if (part_ == Part::Body) {
        body_.resize(body_.size() - std::min(body_.size(), line.size() - header));
        bodies.push_back(std::exchange(body_, {}));
    }
    const std::string_view number = trim(std::string_view(line).substr(header + kLengthHeader.size()));
    const char* last = number.data() + number.size();
    const auto [end, error] = std::from_chars(std::to_address(number.begin()), last, length_);
    const bool isSound = error == std::errc() && end == last && length_ <= kMostMessageBytes;
    part_ = isSound ? Part::Headers : Part::Between;
    if (!isSound)
        bodies.emplace_back();
}

} // namespace shadery::lsp
