// The program that a place in HLSL belongs to.
#pragma once

#include "ide/completion/lab_place.h"
#include "ide/context.h"

namespace shadery::ide::completion {

struct CodeSite {
    SourcePointer file;
    /// The block that holds the place, or else all of the file.
    shaderlab::CodeBlock block;
    /// The blocks before it, in a `.shader`.
    std::vector<shaderlab::CodeBlock> outerBlocks;
};

/// For a file without ShaderLab, `lab` is null. Empty if the place is not in HLSL.
std::optional<CodeSite> codeSiteOf(const SourcePointer& file, const LabPlace* lab);

/// A pass with a source, however broken the pragmas are. An include gets that of a shader that uses it.
compiler::Pass passAt(Reader& reader, const CodeSite& site);

std::span<const shaderlab::Property> propertiesOf(Reader& reader, const Path& shader);

} // namespace shadery::ide::completion
