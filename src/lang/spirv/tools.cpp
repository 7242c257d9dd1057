#include "lang/spirv/tools.h"

#include "lang/spirv/instructions.h"

#include <spirv/unified1/spirv.hpp>

#include <algorithm>
#include <cstring>

namespace shadery::spirv {

std::vector<std::uint32_t> withRemark(std::span<const std::uint32_t> module, std::string_view text) {
    constexpr std::size_t kHeaderWords = 5;
    constexpr std::uint32_t kPreamble[] = {spv::OpCapability,  spv::OpExtension,  spv::OpExtInstImport,
                                           spv::OpMemoryModel, spv::OpEntryPoint, spv::OpExecutionMode};
    std::size_t at = kHeaderWords;
    while (std::ranges::contains(kPreamble, module[at] & spv::OpCodeMask))
        at += module[at] >> spv::WordCountShift;
    std::vector<std::uint32_t> remark(2 + text.size() / sizeof(std::uint32_t));
    remark[0] = static_cast<std::uint32_t>(remark.size()) << spv::WordCountShift | spv::OpSourceExtension;
    std::memcpy(&remark[1], text.data(), text.size());
    std::vector<std::uint32_t> words(std::from_range, module);
    words.insert_range(words.begin() + static_cast<std::ptrdiff_t>(at), remark);
    return words;
}

std::vector<std::uint32_t> withLoopsToUnroll(std::span<const std::uint32_t> module) {
    std::vector<std::uint32_t> words(std::from_range, module);
    forEachInstruction(module, [&](spv::Op op, std::span<const std::uint32_t> operands) {
        if (op == spv::OpLoopMerge)
            words[&operands[2] - module.data()] = spv::LoopControlUnrollMask;
    });
    return words;
}

} // namespace shadery::spirv
