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
        line.add("BASE_AND_PATHS", inputs,
                 "[BASE] [--] [PATH...]: a git revision or a folder, by default HEAD; then where to look");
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
    std::string help = "half compiles as for a phone, and rounds each half to 16 bits";
    if (canCompare) {
        choices.push_back({"compare", Precision::Compare});
        help += "; compare draws both and their difference";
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
    line.add("--packages", options.compiler.packages, "A folder of package folders, such as Unity's own URP")
        .existingFolder();
    line.add("--unity-version", options.compiler.unityVersion, "Such as 2022.3.29; by default the project's");
    line.addFormat(options.format, accepted.formats);
    addPrecision(line, options, accepted.comparesPrecisions);
    line.addFlag("--no-cache", options.noCache, "Neither read nor write the disk cache");
    line.addFlag("--strict", options.strict, "Exit with status 1 on warnings too");
    line.addFlag("-v,--verbose", options.verbose, "Say which shader library and Unity version are used");
    line.afterParsing([&options] { openCache(options); });
}

void addKeywordOption(CommandLine& line, std::vector<std::string>& keywords) {
    line.addRepeated("--keyword", keywords, "Turn a keyword on; may be repeated");
}

void addPlatformOption(CommandLine& line, CommonOptions& options) {
    std::vector<Choice<urp::Platform>> choices;
    for (const urp::PlatformFacts& facts : urp::platformTable())
        choices.push_back({facts.name, facts.platform});
    line.addChoice("--platform", options.compiler.platform, choices, "Whose macros and SubShader to take")
        .showDefault();
}

void addPlatformsOption(CommandLine& line, urp::Platforms& platforms) {
    const std::string choices = join(urp::namesOf(urp::everyPlatform()), ", ") + " or all";
    const auto names = std::make_shared<std::vector<std::string>>();
    line.addRepeated("--platform", *names, choices + "; may be repeated. By default the project's");
    line.afterParsing([names, choices, &platforms] {
        for (const std::string& name : *names) {
            if (const std::optional<urp::Platform> platform = urp::findPlatform(name))
                platforms.insert(*platform);
            else if (name == "all")
                platforms = urp::everyPlatform();
            else
                throw RunError("--platform: '" + name + "' is no platform", "write " + choices);
        }
    });
}

void addPassOption(CommandLine& line, std::string& pass) {
    line.add("--pass", pass, "Only the pass with this name or number");
}

void addShardOption(CommandLine& line, std::string& shard) {
    line.add("--shard", shard, "I/N takes the Ith of N parts of the files");
}

} // namespace shadery::cli
