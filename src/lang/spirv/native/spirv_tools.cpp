#include "lang/spirv/tools.h"

#include "diagnostics/diagnostic.h"

#include <spirv-tools/libspirv.hpp>
#include <spirv-tools/optimizer.hpp>

namespace shadery::spirv {
namespace {

std::vector<std::uint32_t> runPasses(spvtools::Optimizer& optimizer, std::span<const std::uint32_t> module) {
    // The optimiser unrolls a loop however long it is, and has no other way to be stopped.
    constexpr std::uint32_t kMostIds = 500'000;
    optimizer.SetMessageConsumer([](spv_message_level_t, const char*, const spv_position_t&, const char* message) {
        if (std::string_view(message).starts_with("ID overflow"))
            throw InputError("limit"_rule,
                             "with its calls and [unroll] loops written out, a stage is over the limit of " +
                                 std::to_string(kMostIds) + " operations that can be optimised");
    });
    spvtools::OptimizerOptions options;
    options.set_run_validator(false);
    options.set_max_id_bound(kMostIds);
    std::vector<std::uint32_t> result;
    if (!optimizer.Run(module.data(), module.size(), &result, options))
        result.clear();
    return result;
}

} // namespace

std::string validate(std::span<const std::uint32_t> module) {
    spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_3);
    std::string complaint;
    tools.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, const char* message) { complaint += message; });
    return tools.Validate(module.data(), module.size()) ? "" : complaint;
}

std::string disassemble(std::span<const std::uint32_t> module) {
    std::string text;
    spvtools::SpirvTools(SPV_ENV_VULKAN_1_3)
        .Disassemble(module.data(), module.size(), &text,
                     SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_INDENT);
    return text;
}

std::vector<std::uint32_t> legalise(std::span<const std::uint32_t> module) {
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_3);
    // The interface is kept, as the neighbouring stages link against it.
    return runPasses(optimizer.RegisterLegalizationPasses(true), module);
}

std::vector<std::uint32_t> optimise(std::span<const std::uint32_t> module) {
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_3);
    return runPasses(optimizer.RegisterPerformancePasses(false), module);
}

} // namespace shadery::spirv
