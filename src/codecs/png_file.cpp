#include "codecs/png_file.h"

#include <png.h>
#include <zlib.h>

#include <stdexcept>

namespace shadery::codecs {
namespace {

struct PngError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class PngWriter {
public:
    PngWriter() {
        if (info_ == nullptr)
            throw std::bad_alloc();
        png_set_write_fn(png_, &bytes_, append, [](png_structp) {});
    }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

    void addText(NamedText named) {
        const png_text text{
            .compression = PNG_TEXT_COMPRESSION_NONE, .key = named.name.data(), .text = named.text.data()};
        png_set_text(png_, info_, &text, 1);
    }

    /// For the programs that look only at Exif: a big-endian header, the name, and a directory with its one entry.
    void addExifSoftware(const std::string& name) {
        using namespace std::string_literals;
        const auto length = static_cast<char>(name.size() + 1);
        std::string exif = "MM\0*\0\0\0"s + static_cast<char>(8 + length) + name + "\0"s + "\0\1"s +
                           "\1\x31\0\2\0\0\0"s + length + "\0\0\0\x08"s + "\0\0\0\0"s;
        png_set_eXIf_1(png_, info_, static_cast<png_uint_32>(exif.size()), reinterpret_cast<png_bytep>(exif.data()));
    }

    std::string write(glm::uvec2 size, std::span<const std::uint8_t> pixels, bool withAlpha) {
        png_set_IHDR(png_, info_, size.x, size.y, 8, withAlpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_sRGB_gAMA_and_cHRM(png_, info_, PNG_sRGB_INTENT_ABSOLUTE);
        png_set_oFFs(png_, info_, 0, 0, PNG_OFFSET_PIXEL);
        png_set_filter(png_, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_SUB);
        png_set_compression_level(png_, 3);
        png_set_compression_strategy(png_, Z_DEFAULT_STRATEGY);
        png_write_info(png_, info_);
        if (!withAlpha)
            png_set_filler(png_, 0, PNG_FILLER_AFTER);
        for (std::size_t y = 0; y < size.y; ++y)
            png_write_row(png_, &pixels[4 * y * size.x]);
        png_write_end(png_, nullptr);
        return std::move(bytes_);
    }

private:
    static void append(png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(bytes), count);
    }

    static void fail(png_structp /*png*/, const char* cause) { throw PngError(cause); }

    std::string bytes_;
    png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

LibraryResult<std::string> encodePng(glm::uvec2 size, std::span<const std::uint8_t> pixels, bool withAlpha,
                                     std::span<const NamedText> texts) {
    try {
        PngWriter writer;
        writer.addExifSoftware(texts.front().text);
        for (const NamedText& text : texts)
            writer.addText(text);
        return writer.write(size, pixels, withAlpha);
    } catch (const PngError& error) {
        return std::unexpected(error.what());
    }
}

} // namespace shadery::codecs
