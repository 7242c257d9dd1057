#pragma once

#include "lang/ir/linked_program.h"

namespace shadery::ir {

/// A hash of the code that the stages reach, and of their interfaces and bindings. Two variants have the same one if
/// their keywords change only what is unreached, such as the side of a branch that a constant rules out. Of names,
/// only those of uniforms count.
std::uint64_t fingerprintOf(const LinkedProgram& program);

} // namespace shadery::ir
