#include "apps/cli/main/check_options.h"

#include "diagnostics/needs_native.h"

namespace shadery::cli {

void addVariantsOption(CommandLine& line, compiler::Coverage& coverage) {
    using enum compiler::Coverage;
    line.addChoice("--variants", coverage, {{"first", First}, {"cover", Cover}, {"all", All}},
                   "Choose which variants to compile. `first` compiles one variant, with the first entry of each "
                   "keyword set. `cover` also compiles each keyword that the code looks at, and the combinations that "
                   "one `#if` tests together: all of them for up to four keywords, and otherwise every pair. It adds "
                   "up to four variants with many keywords enabled at once, which find a name that is declared twice "
                   "or a 17th sampler. `all` compiles every variant whose code can differ.")
        .showDefault();
}

CheckOptions parseCheckOptions(CommandLine& line) {
    CheckOptions options;
    addCommonOptions(line, options, {.inputs = Inputs::Paths, .formats = {Format::Sarif, Format::Github}});
    line.describe("PATH", "These are the files and folders to check: shaders, Shader Graphs, Sub Graphs, compute "
                          "shaders and materials. An .hlsl or .cginc file is checked on its own only if you name it.");
    line.describe("--format", "Choose how the results are printed. `sarif` is SARIF 2.1.0, and `github` prints "
                              "annotations for GitHub Actions.");
    addVariantsOption(line, options.coverage);
    addKeywordOption(line, options.keywords);
    line.describe(
        "--keyword",
        "Enable this shader keyword in place of the first entry of its keyword set. You can repeat this option.");
    addPlatformsOption(line, options.platforms);
    line.addFlag("--validate", options.validate,
                 "Also compile to SPIR-V and validate it. This is slow, and it tests Shadery rather than your shader.");
    line.addFlag("--fix", options.fixes,
                 "Before checking, rewrite your files to fix the mistakes that have only one possible fix.");
    addShardOption(line, options.shard);
    line.add("--config FILE", options.compiler.config,
             "Read the settings from this file instead of the nearest shadery.yaml.")
        .existingFile();
    line.add("--baseline FILE", options.baseline,
             "Do not report the warnings that this baseline file lists. By default, the file is the `baseline` in the "
             "first PATH's shadery.yaml.");
    line.addFlag("--update-baseline", options.updatesBaseline,
                 "Write the current warnings to the baseline file, so that later runs report only new ones.");
    line.parse();
    if (options.validate && !kIsNativeProgram)
        throw needsNativeProgram("--validate");
    options.request = line.givenOptions({"--format", "--strict", "--verbose", "--fix"});
    options.request.emplace_back("--");
    for (const Path& input : options.inputs)
        options.request.push_back(input.string());
    return options;
}

} // namespace shadery::cli
