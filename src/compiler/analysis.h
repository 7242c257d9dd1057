// All that the front end knows of one variant of one pass.
#pragma once

#include "compiler/shader.h"
#include "compiler/sources.h"
#include "lang/ir/linked_program.h"

namespace shadery::compiler {

/// Stages whose macros make the same program share all but their function.
struct AnalysedStage {
    Stage stage = Stage::Vertex;
    /// Null if the program lacks it.
    const ir::Function* function = nullptr;
    const SourceMap* sources = nullptr;
    const hlsl::Preprocessed* text = nullptr;
    /// In the order of declaration.
    std::span<const ir::Variable* const> globals;
    /// Empty unless it was asked for.
    const hlsl::Outline* outline = nullptr;
};

/// It exists whatever errors the code has, and never changes. It must not outlive its pass or its compiler.
struct Analysis {
    const Pass& pass;
    Surroundings surroundings;
    shaderlab::Keywords keywords;

    /// Each once, in the order of their places.
    Diagnostics diagnostics;
    /// In pipeline order. An include file has one, without a function. A limit may cut them short.
    std::vector<AnalysedStage> stages;
    /// Empty after errors.
    std::optional<ir::LinkedProgram> program;
    /// The keywords that the preprocessor looked at. Variants that agree on these are the same.
    shaderlab::Keywords consulted;
    /// The keywords that one `#if` of the user's tests together.
    std::set<shaderlab::Keywords> testedTogether;

    /// Where another platform may get other code.
    std::vector<hlsl::RivalDifference> differences;

    /// Owns the tokens, syntax and IR that the stages point to.
    std::shared_ptr<const void> storage;
};

enum class Detail : std::uint8_t { Verdict, WithOutline };

/// The pass must have a source.
Analysis analyse(const Surroundings& surroundings, const Pass& pass, const shaderlab::Keywords& variant,
                 Detail detail = Detail::Verdict);

/// For another platform than the pass was loaded for. `source` has the pragmas as that one reads them.
Analysis analyseFor(urp::Platform platform, const ProgramSource& source, const Surroundings& surroundings,
                    const Pass& pass, const shaderlab::Keywords& variant, Detail detail = Detail::Verdict);

/// What the preprocessor is given for one stage of a variant, on the source's platform.
hlsl::PreprocessorInput stageInput(const Surroundings& surroundings, const ProgramSource& source,
                                   const shaderlab::Keywords& variant, const shaderlab::EntryPragma& entry);

/// Each stage's text after the preprocessor. Throws InputError.
std::vector<std::pair<Stage, std::string>> preprocessVariant(const Surroundings& surroundings, const Pass& pass,
                                                             const shaderlab::Keywords& variant);

} // namespace shadery::compiler
