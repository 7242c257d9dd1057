// An entry holds the size of a record, that record of the header and the levels' sizes, and then the levels.
#include "image/cached_image.h"

#include "base/digest.h"
#include "diagnostics/record.h"
#include "platform/cache_files.h"
#include "platform/import_cache.h"

namespace shadery::image {
namespace {

std::string_view textOfLevel(const Level& level) {
    return {reinterpret_cast<const char*>(level.data()), level.size()};
}

std::string packedHeader(const Image& image) {
    const auto& [name, shape, format, width, height, layers, levels] = image;
    std::vector<std::size_t> sizes;
    sizes.reserve(levels.size());
    for (const Level& level : levels)
        sizes.push_back(level.size());
    return Record::pack(name, shape, format, width, height, layers, sizes);
}

std::string packedImage(const Image& image) {
    const std::string header = packedHeader(image);
    std::string bytes = Record::pack(header.size()) + header;
    std::size_t size = bytes.size() + cache::kDigestLength;
    for (const Level& level : image.levels)
        size += level.size();
    bytes.reserve(size);
    for (const Level& level : image.levels)
        bytes += textOfLevel(level);
    return bytes;
}

Image mappedImage(const import_cache::Entry& entry) {
    Image image;
    std::size_t headerSize = 0;
    std::vector<std::size_t> sizes;
    Record::unpack(entry.bytes, headerSize, image.name, image.shape, image.format, image.width, image.height,
                   image.layers, sizes);
    const auto* next = reinterpret_cast<const std::uint8_t*>(entry.bytes.data()) + sizeof headerSize + headerSize;
    for (const std::size_t size : sizes) {
        image.levels.emplace_back(entry.file, std::span(next, size));
        next += size;
    }
    return image;
}

} // namespace

Image cachedImage(std::string_view key, const std::function<Image()>& make) {
    return cachedImage([key] { return std::string(key); }, make);
}

Image cachedImage(const std::function<std::string()>& keyNow, const std::function<Image()>& make) {
    const std::string key = import_cache::isOn() ? keyNow() : "";
    if (key.empty())
        return make();
    if (const std::optional<import_cache::Entry> entry = import_cache::find(key))
        return mappedImage(*entry);
    Image image = make();
    if (keyNow() != key)
        return image;
    // The file's bytes take the place of these, since their memory can be given back.
    if (const std::optional<import_cache::Entry> entry = import_cache::store(key, packedImage(image)))
        return mappedImage(*entry);
    return image;
}

std::string digestOfImage(const Image& image) {
    std::string parts = packedHeader(image);
    for (const Level& level : image.levels)
        parts += digestOf(textOfLevel(level));
    return digestOf(parts);
}

} // namespace shadery::image
