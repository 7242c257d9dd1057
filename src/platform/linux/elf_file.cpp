#include "platform/linux/elf_file.h"

#include <algorithm>
#include <cstring>

#include <elf.h>

namespace shadery::platform {
namespace {

std::string_view elfBytesAt(std::string_view bytes, std::uint64_t offset, std::uint64_t size = UINT64_MAX) {
    return offset < bytes.size() ? bytes.substr(offset, size) : std::string_view();
}

/// Zeros, if it does not lie wholly inside.
template <typename Record>
Record elfRecordAt(std::string_view bytes, std::uint64_t offset) {
    Record record{};
    if (const std::string_view part = elfBytesAt(bytes, offset, sizeof record); part.size() == sizeof record)
        std::memcpy(&record, part.data(), part.size());
    return record;
}

std::string_view elfStringAt(std::string_view strings, std::uint64_t offset) {
    constexpr std::uint64_t kLongest = 4096;
    const std::string_view rest = elfBytesAt(strings, offset, kLongest);
    return rest.substr(0, rest.find('\0'));
}

} // namespace

ElfFile::ElfFile(std::string_view bytes) {
    const auto header = elfRecordAt<Elf64_Ehdr>(bytes, 0);
    if (!bytes.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64)
        return;
    machine_ = header.e_machine;
    const std::string_view table = elfBytesAt(bytes, header.e_shoff);
    const auto sectionAt = [&](std::uint64_t index) {
        return elfRecordAt<Elf64_Shdr>(table, index * sizeof(Elf64_Shdr));
    };
    for (std::uint64_t index = 0; index < header.e_shnum; ++index) {
        const Elf64_Shdr own = sectionAt(index), strings = sectionAt(own.sh_link);
        const Section section{elfBytesAt(bytes, own.sh_offset, own.sh_size),
                              elfBytesAt(bytes, strings.sh_offset, strings.sh_size)};
        if (own.sh_type == SHT_DYNAMIC)
            dynamic_ = section;
        else if (own.sh_type == SHT_DYNSYM)
            symbols_ = section;
        else if (own.sh_type == SHT_GNU_verdef)
            versions_ = section;
    }
}

std::vector<std::string_view> ElfFile::dynamicStrings(std::int64_t tag) const {
    std::vector<std::string_view> strings;
    for (std::size_t at = 0; at < dynamic_.entries.size(); at += sizeof(Elf64_Dyn))
        if (const auto entry = elfRecordAt<Elf64_Dyn>(dynamic_.entries, at); entry.d_tag == tag)
            strings.push_back(elfStringAt(dynamic_.strings, entry.d_un.d_val));
    return strings;
}

std::vector<std::string_view> ElfFile::needed() const {
    return dynamicStrings(DT_NEEDED);
}

std::string_view ElfFile::searchPath() const {
    for (const std::int64_t tag : {DT_RUNPATH, DT_RPATH})
        if (const std::vector<std::string_view> paths = dynamicStrings(tag); !paths.empty())
            return paths.front();
    return {};
}

std::set<std::string_view> ElfFile::versions() const {
    std::set<std::string_view> names;
    for (std::size_t at = 0; at < versions_.entries.size();) {
        const auto version = elfRecordAt<Elf64_Verdef>(versions_.entries, at);
        if ((version.vd_flags & VER_FLG_BASE) == 0)
            names.insert(elfStringAt(versions_.strings,
                                     elfRecordAt<Elf64_Verdaux>(versions_.entries, at + version.vd_aux).vda_name));
        at += version.vd_next == 0 ? versions_.entries.size() : version.vd_next;
    }
    return names;
}

std::set<std::string_view> ElfFile::functions(bool withMangled) const {
    std::set<std::string_view> names;
    for (std::size_t at = 0; at < symbols_.entries.size(); at += sizeof(Elf64_Sym)) {
        const auto symbol = elfRecordAt<Elf64_Sym>(symbols_.entries, at);
        const unsigned type = ELF64_ST_TYPE(symbol.st_info);
        if (symbol.st_shndx == SHN_UNDEF || ELF64_ST_BIND(symbol.st_info) != STB_GLOBAL ||
            (type != STT_FUNC && type != STT_GNU_IFUNC))
            continue;
        // Only some linkers export the two hooks.
        if (const std::string_view name = elfStringAt(symbols_.strings, symbol.st_name);
            name != "_init" && name != "_fini" && (withMangled || !name.starts_with("_Z")))
            names.insert(name);
    }
    return names;
}

bool ElfFile::covers(const ElfFile& other) const {
    const std::set<std::string_view> wanted = other.versions();
    // Two builds of one C++ library export different inner functions, so its versions say more.
    const bool withMangled = wanted.empty();
    return machine_ == other.machine_ && std::ranges::includes(versions(), wanted) &&
           std::ranges::includes(functions(withMangled), other.functions(withMangled));
}

} // namespace shadery::platform
