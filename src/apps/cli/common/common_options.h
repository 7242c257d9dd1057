// The options that several commands take.
#pragma once

#include "apps/cli/common/command_line.h"
#include "compiler/compiler.h"

namespace shadery::cli {

enum class Precision { NotGiven, Float, Half, Compare };

/// Of every command that reads shaders.
struct CommonOptions {
    /// Each exists, unless they are Inputs::BaseAndPaths.
    std::vector<Path> inputs;
    compiler::Options compiler;
    Format format = Format::Text;
    Precision precision = Precision::NotGiven;
    bool noCache = false;
    bool strict = false;
    bool verbose = false;
};

enum class Inputs { OneFile, OneFileOrFolder, Paths, OptionalPaths, BaseAndPaths };

/// What a command accepts as values of the common options.
struct Accepted {
    Inputs inputs = Inputs::OneFile;
    /// Beside text and JSON.
    std::vector<Format> formats;
    bool comparesPrecisions = false;
};

/// Parsing then checks the inputs, and opens the cache.
void addCommonOptions(CommandLine& line, CommonOptions& options, const Accepted& accepted = {});

/// `--packages` and `--unity-version`, which are among the common options.
void addLibraryOptions(CommandLine& line, compiler::Options& options);

/// A sentence that lists the platforms.
std::string platformChoicesHelp();

void addKeywordOption(CommandLine& line, std::vector<std::string>& keywords);

/// For a command that compiles for one platform.
void addPlatformOption(CommandLine& line, CommonOptions& options);

/// For one that takes several, or `all`.
void addPlatformsOption(CommandLine& line, urp::Platforms& platforms);

void addPassOption(CommandLine& line, std::string& pass);

/// For parseShard.
void addShardOption(CommandLine& line, std::string& shard);

} // namespace shadery::cli
