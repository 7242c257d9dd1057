// What `check` finds, before it is put in any format.
#pragma once

#include "apps/cli/main/check_inputs.h"
#include "apps/cli/main/check_options.h"

namespace shadery::cli {

struct CheckedFile {
    /// As messages name it.
    std::string path;
    compiler::Status status = compiler::Status::Ok;
    std::size_t variants = 0;
    std::string library;
};

struct CheckReport {
    std::vector<CheckedFile> files;
    std::vector<std::string> platforms;
    Diagnostics diagnostics;
    /// How many findings the baseline has taken out of those.
    std::size_t heldBack = 0;
    /// Of each project whose URP package is not that of its Unity version.
    std::vector<std::string> libraryMismatches;
};

compiler::CheckOptions checkOptionsFor(const CheckOptions& options, const CheckInputs& inputs, const Path& file);

/// From the cache, if the same was asked before and no file that it rests on has changed. Writes the baseline if the
/// options say so. Throws InputError for the settings, and RunError.
CheckReport findCheckReport(const CheckOptions& options);

} // namespace shadery::cli
