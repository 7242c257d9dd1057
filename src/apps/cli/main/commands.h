// The commands that need no device. Each gives the exit status.
#pragma once

#include "apps/cli/common/command_line.h"
#include "compiler/compiler.h"

namespace shadery::cli {

int runCheck(CommandLine& line);
int runCompile(CommandLine& line);
int runExplain(CommandLine& line);
int runVariants(CommandLine& line);
int runUpgrade(CommandLine& line);
int runCost(CommandLine& line);
int runLsp(CommandLine& line);

/// Those with a program, or the one that --pass names. Throws RunError if there is no such pass.
std::vector<const compiler::Pass*> chosenPasses(const compiler::Shader& shader, const std::string& choice);

/// For a --keyword that is not among those declared.
Diagnostic unknownKeyword(const std::string& keyword, std::span<const std::string> declared = {});

struct ShaderWithKeywords {
    compiler::ShaderPointer shader;
    shaderlab::Keywords keywords;
};

/// A `.mat` file's shader and keywords, or a shader with those of a new material. Each change turns a keyword on, or
/// after a `-` off.
ShaderWithKeywords loadWithKeywords(compiler::Compiler& compiler, const Path& file,
                                    const std::vector<std::string>& changes, Diagnostics& warnings);

} // namespace shadery::cli
