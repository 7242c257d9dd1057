#include "apps/cli/main/check_options.h"

#include "diagnostics/needs_native.h"

namespace shadery::cli {

void addVariantsOption(CommandLine& line, compiler::Coverage& coverage) {
    using enum compiler::Coverage;
    line.addChoice("--variants", coverage, {{"first", First}, {"cover", Cover}, {"all", All}},
                   "Which keyword variants to compile")
        .showDefault();
}

CheckOptions parseCheckOptions(CommandLine& line) {
    CheckOptions options;
    addCommonOptions(line, options, {.inputs = Inputs::Paths, .formats = {Format::Sarif, Format::Github}});
    addVariantsOption(line, options.coverage);
    addKeywordOption(line, options.keywords);
    addPlatformsOption(line, options.platforms);
    line.addFlag("--validate", options.validate, "Also run the SPIR-V validator on each module; slow");
    line.addFlag("--fix", options.fixes, "First mend, in your files, what can be mended in only one way");
    addShardOption(line, options.shard);
    line.add("--config", options.compiler.config, "Use this instead of the nearest shadery.yaml").existingFile();
    line.add("--baseline", options.baseline, "Leave out the findings that this file lists");
    line.addFlag("--update-baseline", options.updatesBaseline, "Write the findings to the baseline file");
    line.parse();
    if (options.validate && !kIsNativeProgram)
        throw needsNativeProgram("--validate");
    return options;
}

} // namespace shadery::cli
