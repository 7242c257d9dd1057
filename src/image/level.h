#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace shadery::platform {
class MappedFile;
} // namespace shadery::platform

namespace shadery::image {

/// The bytes of one mip level: its own, or part of a file in the cache, which any access that could write copies first.
class Level {
public:
    Level() = default;
    explicit Level(std::size_t bytes) : own_(bytes) {}
    Level(std::vector<std::uint8_t> bytes) : own_(std::move(bytes)) {}
    Level(std::initializer_list<std::uint8_t> bytes) : own_(bytes) {}
    Level(std::shared_ptr<const platform::MappedFile> file, std::span<const std::uint8_t> part)
        : file_(std::move(file)), mapped_(part) {}

    std::size_t size() const { return file_ ? mapped_.size() : own_.size(); }
    const std::uint8_t* data() const { return file_ ? mapped_.data() : own_.data(); }
    const std::uint8_t* begin() const { return data(); }
    const std::uint8_t* end() const { return data() + size(); }
    const std::uint8_t& operator[](std::size_t index) const { return data()[index]; }
    std::uint8_t& operator[](std::size_t index) { return edit()[index]; }

    std::vector<std::uint8_t>& edit() {
        if (file_)
            copyFromFile();
        return own_;
    }

    /// Gives back the memory of bytes that a file holds too. They can still be read.
    void pageOut() const;

    friend bool operator==(const Level& a, const Level& b);

private:
    void copyFromFile();

    std::vector<std::uint8_t> own_;
    std::shared_ptr<const platform::MappedFile> file_;
    std::span<const std::uint8_t> mapped_;
};

} // namespace shadery::image
