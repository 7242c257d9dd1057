#pragma once

#include "diagnostics/diagnostic.h"
#include "source/source_map.h"

namespace shadery {

/// A diagnostic at the nearest line of the user's own, with the macros and includes between as notes.
Diagnostic describe(const SourceMap& sources, Location location, RuleId rule, std::string message);

/// Collects the diagnostics of one compilation.
class Reporter {
public:
    Reporter(const SourceMap& sources, Diagnostics& diagnostics) : sources_(sources), diagnostics_(diagnostics) {}

    /// The reference lasts until the next report. Throws InputError, with all of them, once there are too many.
    Diagnostic& error(Location location, RuleId rule, std::string message);
    void warning(Location location, RuleId rule, std::string message);

    /// Throws InputError with everything reported so far, and this.
    [[noreturn]] void fatal(Location location, RuleId rule, std::string message, std::string help = {});

    /// Adds a note to the latest report.
    void note(Location location, std::string message);

    /// Gives the latest report a fix, unless the place is in a macro or a library, where an edit would reach others.
    /// Null then.
    Fix* fix(Location location, std::string text, bool isSafe);
    /// A warning that has such a fix, which is safe.
    Fix* warnAndFix(Location location, RuleId rule, std::string message, std::string text);
    /// Gives the latest report help and a fix, if one of the candidates is near the misspelt name.
    void suggest(Location location, std::string_view name, std::span<const std::string> candidates);
    /// Takes over the errors that something else has thrown, unless they are its own.
    void adopt(const InputError& error);
    void throwIfErrors() const;
    const SourceMap& sources() const { return sources_; }
    bool hasErrors() const { return errorCount_ > 0; }
    /// Of errors and warnings, also those that were not kept.
    std::size_t reportCount() const { return errorCount_ + warningCount_; }

private:
    const SourceMap& sources_;
    Diagnostics& diagnostics_;
    std::size_t errorCount_ = 0;
    std::size_t warningCount_ = 0;
};

} // namespace shadery
