#include "apps/cli/common/common_options.h"

#include "apps/cli/common/cache_folder.h"
#include "base/text.h"
#include "base/windows_paths.h"
#include "diagnostics/diagnostic.h"

#include <filesystem>

namespace shadery::cli {
namespace {

void addInputs(CommandLine& line, std::vector<Path>& inputs, Inputs kind) {
    if (kind == Inputs::BaseAndPaths) {
        line.add("BASE_AND_PATHS [BASE] [--] [PATH...]", inputs,
                 "BASE is what you compare with: a git revision, or a folder outside the repository. The default is "
                 "`HEAD`. Each PATH limits the comparison to the assets there, or for an include file to the assets "
                 "that use it. If a word could be either a revision or a path, put `--` before the paths.");
        return;
    }
    if (kind == Inputs::OneFile || kind == Inputs::OneFileOrFolder)
        line.add("INPUT", inputs).required().onlyOne();
    else
        line.add("PATH", inputs).required(kind == Inputs::Paths);
    line.afterParsing([&inputs, kind] {
        for (const Path& input : inputs)
            if (!std::filesystem::exists(input))
                throw RunError("no such file or folder: " + textOfPath(input));
        if (kind == Inputs::OneFile && std::filesystem::is_directory(inputs.front()))
            throw RunError(textOfPath(inputs.front()) + " is a folder; name a file");
    });
}

void addPrecision(CommandLine& line, CommonOptions& options, bool canCompare) {
    std::vector<Choice<Precision>> choices = {{"float", Precision::Float}, {"half", Precision::Half}};
    std::string help =
        "With `half`, shaders are compiled as for a phone, and every `half` value is rounded to 16 bits. "
        "The default is `half` for a phone's `--platform`, and otherwise `float`.";
    if (canCompare) {
        choices.push_back({"compare", Precision::Compare});
        help += " With `compare`, the picture shows both side by side, and their difference.";
    }
    line.addChoice("--precision", options.precision, choices, help);
    line.afterParsing([&options] {
        if (options.precision != Precision::NotGiven)
            options.compiler.halfPrecision = options.precision == Precision::Half;
    });
}

} // namespace

void addCommonOptions(CommandLine& line, CommonOptions& options, const Accepted& accepted) {
    addInputs(line, options.inputs, accepted.inputs);
    line.startGroup(OptionGroup::Common);
    addLibraryOptions(line, options.compiler);
    line.addFormat(options.format, accepted.formats);
    addPrecision(line, options, accepted.comparesPrecisions);
    line.addFlag("--no-cache", options.noCache,
                 "Do not read or write the disk cache. The cache is in the folder that `SHADERY_CACHE` names, or else "
                 "in `shadery` in your user's cache folder.");
    line.addFlag("--strict", options.strict,
                 "Exit with status 1 if there are warnings, and not only if there are errors.");
    line.addFlag("-v,--verbose", options.verbose,
                 "Print which shader library and Unity version are used, and which device draws for how long.");
    line.startGroup(OptionGroup::Own);
    line.afterParsing([&options] { openCache(options); });
}

void addLibraryOptions(CommandLine& line, compiler::Options& options) {
    line.add("--packages DIR", options.packages,
             "Use the packages in this folder, such as Unity's own URP and Core packages, before those of the project "
             "and Shadery's own shader library. Each package is a subfolder.")
        .existingFolder();
    line.add("--unity-version VERSION", options.unityVersion,
             "Work as this Unity version does, such as `2022.3.29`. By default, the version comes from shadery.yaml, "
             "then from the URP in `--packages`, and then from the project.");
}

std::string platformChoicesHelp() {
    const std::vector<std::string> names = urp::namesOf(urp::everyPlatform());
    return "The platforms are `" + join(std::span(names).first(names.size() - 1), "`, `") + "` and `" + names.back() +
           "`.";
}

void addKeywordOption(CommandLine& line, std::vector<std::string>& keywords) {
    line.addRepeated(
        "--keyword KEYWORD", keywords,
        "Enable this shader keyword, and disable the others in its keyword set. You can repeat this option.");
}

void addPlatformOption(CommandLine& line, CommonOptions& options) {
    std::vector<Choice<urp::Platform>> choices;
    for (const urp::PlatformFacts& facts : urp::platformTable())
        choices.push_back({facts.name, facts.platform});
    line.addChoice("--platform NAME", options.compiler.platform, choices,
                   "Use the macros and the SubShader of this platform. " + platformChoicesHelp())
        .showDefault();
}

void addPlatformsOption(CommandLine& line, urp::Platforms& platforms) {
    const std::string choices = join(urp::namesOf(urp::everyPlatform()), ", ") + " or all";
    const auto names = std::make_shared<std::vector<std::string>>();
    line.addRepeated(
        "--platform NAME", *names,
        "Check for this platform, or for `all`. You can repeat this option. By default, the platforms come from "
        "shadery.yaml, or else are `d3d11`, `vulkan` and those that the project's settings name. " +
            platformChoicesHelp());
    line.afterParsing([names, choices, &platforms] {
        for (const std::string& name : *names) {
            if (const std::optional<urp::Platform> platform = urp::findPlatform(name))
                platforms.insert(*platform);
            else if (name == "all")
                platforms = urp::everyPlatform();
            else
                throw RunError("--platform: '" + name + "' is not a platform", "write " + choices);
        }
    });
}

void addPassOption(CommandLine& line, std::string& pass) {
    line.add("--pass PASS", pass, "Use only the pass with this name, or with this number, counting from 0.");
}

void addShardOption(CommandLine& line, std::string& shard) {
    line.add("--shard I/N", shard,
             "Split the work between N CI jobs, and do only part I, counting from 1. The files are sorted by path and "
             "dealt out in turn.");
}

} // namespace shadery::cli
