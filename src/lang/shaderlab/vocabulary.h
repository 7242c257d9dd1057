// ShaderLab's words, for an editor to offer. Each list is defined beside the parser that reads it.
#pragma once

#include "lang/shaderlab/shader_file.h"

namespace shadery::shaderlab {

enum class Level { Shader, Category, SubShader, Pass };

struct CodeWord {
    const char* opening;
    const char* closing;
    Language language;
    bool isInclude;
};

inline constexpr CodeWord kCodeWords[] = {
    {"HLSLPROGRAM", "ENDHLSL", Language::Hlsl, false}, {"HLSLINCLUDE", "ENDHLSL", Language::Hlsl, true},
    {"CGPROGRAM", "ENDCG", Language::Cg, false},       {"CGINCLUDE", "ENDCG", Language::Cg, true},
    {"GLSLPROGRAM", "ENDGLSL", Language::Glsl, false}, {"GLSLINCLUDE", "ENDGLSL", Language::Glsl, true},
};

/// What belongs in such a block, besides code and render state.
std::vector<std::string> structureWords(Level level);

struct Command {
    std::string name;
    /// What it takes, in words.
    std::string takes;
    /// How many values follow it, and each comma.
    std::size_t values = 1;
    std::vector<std::string> choices;
};

/// Without those of the fixed-function pipeline.
std::vector<Command> stateCommands();
std::vector<Command> stencilCommands();

std::vector<std::string> queueNames();
std::vector<std::string> propertyTypeNames();

/// The usual ones first.
std::vector<std::string> pragmaNames();
/// Whether keywords follow it.
bool declaresKeywords(std::string_view pragma);
/// Those that pragmas such as `multi_compile_fog` stand for.
std::vector<std::string> shortcutKeywords();
/// The words that may follow it, if they are always the same.
std::vector<std::string> pragmaChoices(std::string_view pragma);

} // namespace shadery::shaderlab
