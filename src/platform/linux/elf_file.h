// What a program or shared library says of its linking.
#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

namespace shadery::platform {

/// A view of the file's bytes. Whatever is damaged or missing reads as empty.
class ElfFile {
public:
    explicit ElfFile(std::string_view bytes);

    /// 0 unless it is a 64-bit ELF file.
    std::uint16_t machine() const { return machine_; }

    /// The names of the libraries that it links.
    std::vector<std::string_view> needed() const;
    /// Its RUNPATH or RPATH: folders between colons.
    std::string_view searchPath() const;

    /// Whether whatever links `other` could link this: it defines all of that one's symbol versions and functions.
    bool covers(const ElfFile& other) const;

private:
    struct Section {
        std::string_view entries;
        std::string_view strings;
    };

    std::vector<std::string_view> dynamicStrings(std::int64_t tag) const;
    std::set<std::string_view> versions() const;
    std::set<std::string_view> functions(bool withMangled) const;

    std::uint16_t machine_ = 0;
    Section dynamic_, symbols_, versions_;
};

} // namespace shadery::platform
