// Messages as bytes: a `Content-Length` header, an empty line, and a body.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace shadery::lsp {

inline constexpr std::size_t kMostMessageBytes = std::size_t{64} << 20;

std::string framed(std::string_view body);

/// No JSON holds a line that ends as a length header does. So such a line starts a message wherever it stands, and a
/// wrong length or stray bytes cost at most the message that has them.
class FrameReader {
public:
    /// The bodies that these bytes complete. A message whose length is no number, or over the limit, has an empty one.
    std::vector<std::string> take(std::string_view bytes);

private:
    enum class Part : std::uint8_t { Between, Headers, Body };

    void endLine(std::vector<std::string>& bodies);

    Part part_ = Part::Between;
    /// The end of the current line, whichever part that is in.
    std::string line_;
    std::size_t length_ = 0;
    std::string body_;
};

} // namespace shadery::lsp
