#pragma once

#include "ir/module.h"
#include "spirv/program.h"

namespace shadery::spirv {

struct EntryPoint {
    Stage stage = Stage::Vertex;
    const ir::Function* function = nullptr;
    /// That of the compilation from which the function comes.
    Reporter* reporter = nullptr;
};

/// Writes and links the stages, which are in pipeline order. Throws InputError.
Program generateProgram(std::span<const EntryPoint> entries);

} // namespace shadery::spirv
