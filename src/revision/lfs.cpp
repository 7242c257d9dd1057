#include "revision/lfs.h"

#include "platform/disk.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>
#include <charconv>
#include <fstream>
#include <memory>

namespace shadery::revision {
namespace {

constexpr std::size_t kSha256Bytes = 32;

class Sha256 {
public:
    Sha256() { EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr); }

    void add(std::string_view bytes) { EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()); }

    std::string finish() {
        std::array<unsigned char, kSha256Bytes> digest{};
        EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr);
        return fmt::format("{:02x}", fmt::join(digest, ""));
    }

private:
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

std::string_view restOfPointerLine(std::string_view text, std::string_view start) {
    const std::size_t at = text.find(start);
    if (at == text.npos)
        return {};
    text.remove_prefix(at + start.size());
    return text.substr(0, text.find_first_of("\r\n"));
}

} // namespace

std::optional<LfsPointer> parseLfsPointer(std::string_view text) {
    if (text.size() > kLongestLfsPointer || !text.starts_with("version https://git-lfs"))
        return std::nullopt;
    LfsPointer pointer{std::string(restOfPointerLine(text, "\noid sha256:"))};
    const std::string_view size = restOfPointerLine(text, "\nsize ");
    // The digits become a path, so they must be nothing else.
    if (pointer.sha256.size() != 2 * kSha256Bytes ||
        pointer.sha256.find_first_not_of("0123456789abcdef") != std::string::npos ||
        std::from_chars(size.data(), size.data() + size.size(), pointer.bytes).ec != std::errc())
        return std::nullopt;
    return pointer;
}

std::optional<LfsPointer> lfsPointerIn(const Path& file) {
    return parseLfsPointer(platform::readFileStart(file, kLongestLfsPointer + 1).value_or(""));
}

std::string sha256Of(std::string_view bytes) {
    Sha256 digest;
    digest.add(bytes);
    return digest.finish();
}

std::string sha256OfFile(const Path& file) {
    Sha256 digest;
    std::ifstream stream(file, std::ios::binary);
    std::string piece(std::size_t{1} << 16, '\0');
    while (stream.read(piece.data(), std::ssize(piece)) || stream.gcount() > 0)
        digest.add(std::string_view(piece).substr(0, stream.gcount()));
    return stream.eof() ? digest.finish() : "";
}

} // namespace shadery::revision
