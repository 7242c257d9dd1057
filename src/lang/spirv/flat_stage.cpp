#include "lang/spirv/flat_stage.h"

#include "lang/spirv/arithmetic.h"

#include <algorithm>

namespace shadery::spirv {

Program withFlatFragmentStage(Program program, const std::array<float, 4>& color) {
    Builder builder;
    Arithmetic math(builder);
    const ir::Type* type = ir::vectorType(ir::Scalar::Float, 4);
    const Id output = builder.variable(spv::StorageClassOutput, math.typeId(type));
    builder.decorate(output, spv::DecorationLocation, {0});
    builder.executionMode(spv::ExecutionModeOriginUpperLeft);
    builder.beginFunction(builder.entryPoint(), math.typeId(ir::voidType()), {});
    builder.emitVoid(spv::OpStore, {output, math.constant(type, std::vector<double>(color.begin(), color.end())).id});
    builder.terminate(spv::OpReturn);
    builder.endFunction();

    std::erase_if(program.stages, [](const StageCode& code) { return code.stage == Stage::Fragment; });
    program.stages.push_back({Stage::Fragment, builder.finish(spv::ExecutionModelFragment)});
    program.colorTargets = 1;
    return program;
}

bool doesMoreThanColor(const Program& program) {
    constexpr std::size_t kHeaderWords = 5;
    const auto fragment = std::ranges::find(program.stages, Stage::Fragment, &StageCode::stage);
    if (fragment == program.stages.end() || std::ranges::any_of(program.resources, [](const ir::Resource& resource) {
            return resource.writable || resource.kind == ir::ResourceKind::StorageTexture;
        }))
        return true;
    const Words& words = fragment->words;
    for (std::size_t at = kHeaderWords; at < words.size(); at += words[at] >> spv::WordCountShift) {
        const auto op = static_cast<spv::Op>(words[at] & spv::OpCodeMask);
        if (op == spv::OpDemoteToHelperInvocation)
            return true;
        if (op == spv::OpDecorate && words[at + 2] == spv::DecorationBuiltIn &&
            (words[at + 3] == spv::BuiltInFragDepth || words[at + 3] == spv::BuiltInSampleMask ||
             words[at + 3] == spv::BuiltInFragStencilRefEXT))
            return true;
    }
    return false;
}

} // namespace shadery::spirv
