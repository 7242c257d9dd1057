// SPIRV-Tools has no build for WebAssembly.
#include "diagnostics/needs_native.h"
#include "lang/spirv/tools.h"

namespace shadery::spirv {

std::string validate(std::span<const std::uint32_t> /*module*/) {
    throw needsNativeProgram("validating SPIR-V");
}

std::string disassemble(std::span<const std::uint32_t> /*module*/) {
    throw needsNativeProgram("disassembling SPIR-V");
}

std::vector<std::uint32_t> legalise(std::span<const std::uint32_t> /*module*/) {
    throw needsNativeProgram("optimising SPIR-V");
}

std::vector<std::uint32_t> optimise(std::span<const std::uint32_t> /*module*/) {
    throw needsNativeProgram("optimising SPIR-V");
}

} // namespace shadery::spirv
