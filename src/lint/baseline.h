// The findings that a project had when it adopted the check, so that only new ones are reported.
#pragma once

#include "base/diagnostic.h"
#include "base/files.h"

#include <array>
#include <map>

namespace shadery::lint {

/// A finding is known by its file, its rule and the text of its line, so it may move within the file.
class Baseline {
public:
    /// Empty if there is no such file. Throws InputError.
    explicit Baseline(const Path& file);

    /// Removes the findings that it lists, and gives their number.
    std::size_t subtractFrom(Diagnostics& diagnostics) const;

    /// Lists these findings instead of those within the `checked` paths, and writes the file.
    void update(std::span<const Diagnostic> diagnostics, std::span<const Path> checked);

private:
    using Key = std::array<std::string, 3>;

    Key keyOf(const Diagnostic& diagnostic) const;

    Path file_;
    std::map<Key, std::size_t> counts_;
};

} // namespace shadery::lint
