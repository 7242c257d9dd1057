#pragma once

#include "apps/cli/common/common_options.h"
#include "compiler/check.h"

namespace shadery::cli {

struct CheckOptions : CommonOptions {
    compiler::Coverage coverage = compiler::Coverage::Cover;
    std::vector<std::string> keywords;
    bool validate = false;
    urp::Platforms platforms;
    bool fixes = false;
    std::string shard = "1/1";
    Path baseline;
    bool updatesBaseline = false;
    /// For the cache: the words of the command line that bear on what is found.
    std::vector<std::string> request;
};

void addVariantsOption(CommandLine& line, compiler::Coverage& coverage);

CheckOptions parseCheckOptions(CommandLine& line);

} // namespace shadery::cli
