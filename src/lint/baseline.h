// The findings that a project had when it adopted the check, so that only new ones are reported.
#pragma once

#include "diagnostics/diagnostic.h"
#include "diagnostics/reading.h"

#include <functional>

#include <array>
#include <map>

namespace shadery::lint {

/// Without comment, spaces and what is not ASCII, so that neither reformatting nor a change of encoding matters.
std::string essenceOf(std::string_view line);

/// A finding is known by its file, its rule and the text of its line, so it may move within the file.
class Baseline {
public:
    /// Empty if there is no such file. Throws InputError.
    Baseline(const FileSystem& files, const Path& file);

    /// Removes the findings that it lists, and gives their number.
    std::size_t subtractFrom(Diagnostics& diagnostics) const;

    /// As its file holds it.
    std::string text() const;

    /// Adds these findings. Of the earlier ones, those in a file that `isSettled` are dropped.
    void update(std::span<const Diagnostic> diagnostics, const std::function<bool(const Path& file)>& isSettled);

private:
    using Key = std::array<std::string, 3>;

    Key keyOf(const Diagnostic& diagnostic) const;

    Path file_;
    std::map<Key, std::size_t> counts_;
};

} // namespace shadery::lint
