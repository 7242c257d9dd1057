#include "lang/spirv/cost.h"

#include "lang/spirv/instructions.h"
#include "lang/spirv/tools.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>
#include <set>

namespace shadery::spirv {
namespace {

/// The operations that an instruction stands for: so many for each component, and so many more.
struct Expansion {
    std::uint32_t instruction = 0;
    int arithmeticEach = 1;
    int transcendentalEach = 0;
    int arithmeticOnce = 0;
    int transcendentalOnce = 0;
};

/// Those not listed are one operation a component. A multiplication and an addition count as two.
constexpr Expansion kExtendedExpansions[] = {
    {GLSLstd450Pow, 1, 2},
    {GLSLstd450FClamp, 2},
    {GLSLstd450NClamp, 2},
    {GLSLstd450SClamp, 2},
    {GLSLstd450UClamp, 2},
    {GLSLstd450FMix, 3},
    {GLSLstd450Fma, 2},
    {GLSLstd450SmoothStep, 8, 1},
    {GLSLstd450Length, 2, 0, -1, 1},
    {GLSLstd450Distance, 3, 0, -1, 1},
    {GLSLstd450Normalize, 3, 0, -1, 1},
    {GLSLstd450Cross, 3},
    {GLSLstd450Reflect, 4},
    {GLSLstd450Refract, 5, 0, 5, 1},
    {GLSLstd450FaceForward, 3},
};

Expansion expansionOf(spv::Op op, std::span<const std::uint32_t> operands) {
    if (op == spv::OpDot)
        return {op, 2, 0, -1};
    if (op == spv::OpFDiv || op == spv::OpFRem)
        return {op, op == spv::OpFDiv ? 1 : 4, 1};
    if (op != spv::OpExtInst)
        return {op};
    const std::uint32_t instruction = operands[3];
    const auto* listed = std::ranges::find(kExtendedExpansions, instruction, &Expansion::instruction);
    if (listed != std::end(kExtendedExpansions))
        return *listed;
    const bool isTranscendental = instruction >= GLSLstd450Sin && instruction <= GLSLstd450InverseSqrt;
    return {instruction, isTranscendental ? 0 : 1, isTranscendental ? 1 : 0};
}

/// Moving, loading and reinterpreting numbers is free.
bool computes(spv::Op op) {
    return op == spv::OpExtInst || (op >= spv::OpConvertFToU && op <= spv::OpConvertUToF) ||
           (op >= spv::OpSNegate && op <= spv::OpFwidthCoarse);
}

class CostCounter {
public:
    CostCounter(const Program& program, Stage stage) : program_(program), stage_(stage) {}

    void visit(spv::Op op, std::span<const std::uint32_t> operands) {
        if (computes(op))
            return countOperation(op, operands);
        if (op >= spv::OpImageSampleImplicitLod && op <= spv::OpImageRead) {
            const auto texture = resources_.find(operands[2]);
            ++cost_.samples[texture == resources_.end() ? "(chosen at run time)" : texture->second->name];
        }
        followValue(op, operands);
        countControl(op, operands);
        countMemory(op, operands);
        measureGroup(op, operands);
    }

    StageCost result() {
        cost_.samplers = static_cast<int>(samplers_.size());
        if (stage_ != Stage::Fragment || forcesEarlyTests_)
            cost_.lateDepthCause.clear();
        return cost_;
    }

private:
    using Operands = std::span<const std::uint32_t>;

    void countOperation(spv::Op op, Operands operands) {
        types_[operands[1]] = operands[0];
        // A length or a comparison is as wide, and of the kind, of what it is given.
        const std::uint32_t given = types_[operands[op == spv::OpExtInst ? 4 : op == spv::OpSelect ? 3 : 2]];
        const int width = std::max({widths_[operands[0]], widths_[given], 1});
        const Expansion expansion = expansionOf(op, operands);
        const int arithmetic = (expansion.arithmeticEach * width) + expansion.arithmeticOnce;
        const int transcendental = (expansion.transcendentalEach * width) + expansion.transcendentalOnce;
        cost_.arithmetic += arithmetic;
        cost_.transcendental += transcendental;
        cost_.floatOperations += floatTypes_.contains(operands[0]) ? arithmetic + transcendental : 0;
        cost_.halfOperations += halves_.contains(operands[1]) ? arithmetic + transcendental : 0;
    }

    void followValue(spv::Op op, Operands operands) {
        if (op == spv::OpTypeFloat || (op == spv::OpTypeVector && floatTypes_.contains(operands[1])))
            floatTypes_.insert(operands[0]);
        if (op == spv::OpTypeVector)
            widths_[operands[0]] = static_cast<int>(operands[2]);
        if (op == spv::OpDecorate)
            decorate(operands);
        const spv::StorageClass linking = stage_ == Stage::Fragment ? spv::StorageClassInput : spv::StorageClassOutput;
        if (op == spv::OpVariable && operands[2] == linking && located_.contains(operands[1]))
            ++cost_.interpolators;
        bool hasResult = false;
        bool hasType = false;
        spv::HasResultAndType(op, &hasResult, &hasType);
        if (!hasResult || !hasType)
            return;
        types_[operands[1]] = operands[0];
        const bool passesOn =
            op == spv::OpLoad || op == spv::OpAccessChain || op == spv::OpSampledImage || op == spv::OpImage;
        if (const auto source = passesOn ? resources_.find(operands[2]) : resources_.end();
            source != resources_.end()) {
            const ir::Resource* resource = resources_[operands[1]] = source->second;
            if (resource->kind == ir::ResourceKind::Sampler || resource->kind == ir::ResourceKind::TextureWithSampler)
                samplers_.insert(resource);
        }
    }

    void decorate(Operands operands) {
        if (operands[1] == spv::DecorationRelaxedPrecision)
            halves_.insert(operands[0]);
        else if (operands[1] == spv::DecorationLocation)
            located_.insert(operands[0]);
        else if (operands[1] == spv::DecorationBinding)
            resources_[operands[0]] = &program_.resources[operands[2]];
    }

    void countControl(spv::Op op, Operands operands) {
        // The optimiser wraps an inlined function that returns early in a switch with no cases.
        cost_.branches += (op == spv::OpBranchConditional && previous_ == spv::OpSelectionMerge) ||
                          (op == spv::OpSwitch && operands.size() > 2);
        cost_.loops += op == spv::OpLoopMerge;
        previous_ = op;
        if (op == spv::OpDemoteToHelperInvocation)
            cost_.lateDepthCause = "discard";
        else if (op == spv::OpExecutionMode && operands[1] == spv::ExecutionModeDepthReplacing)
            cost_.lateDepthCause = "depth output";
        else if (op == spv::OpImageWrite || (op >= spv::OpAtomicStore && op <= spv::OpAtomicXor) ||
                 (op == spv::OpStore && resources_.contains(operands[0])))
            cost_.lateDepthCause = "buffer or texture write";
        forcesEarlyTests_ |= op == spv::OpExecutionMode && operands[1] == spv::ExecutionModeEarlyFragmentTests;
    }

    void countMemory(spv::Op op, Operands operands) {
        const auto isInBuffer = [&](std::uint32_t pointer) {
            const auto found = resources_.find(pointer);
            return found != resources_.end() && found->second->kind == ir::ResourceKind::StorageBuffer;
        };
        cost_.bufferReads += op == spv::OpLoad && isInBuffer(operands[2]);
        cost_.bufferWrites += op == spv::OpStore && isInBuffer(operands[0]);
        cost_.textureWrites += op == spv::OpImageWrite;
        cost_.atomics += op >= spv::OpAtomicLoad && op <= spv::OpAtomicXor;
        cost_.barriers += op == spv::OpControlBarrier || op == spv::OpMemoryBarrier;
    }

    void measureGroup(spv::Op op, Operands operands) {
        switch (op) {
        case spv::OpTypeBool:
        case spv::OpTypeInt:
        case spv::OpTypeFloat: bytes_[operands[0]] = 4; break;
        case spv::OpTypeVector: bytes_[operands[0]] = std::uint64_t{4} * operands[2]; break;
        case spv::OpTypeArray: bytes_[operands[0]] = bytes_[operands[1]] * constants_[operands[2]]; break;
        case spv::OpTypePointer: bytes_[operands[0]] = bytes_[operands[2]]; break;
        case spv::OpTypeStruct:
            for (const std::uint32_t member : operands.subspan(1))
                bytes_[operands[0]] += bytes_[member];
            break;
        case spv::OpConstant: constants_[operands[1]] = operands[2]; break;
        case spv::OpVariable:
            cost_.sharedBytes += operands[2] == spv::StorageClassWorkgroup ? bytes_[operands[0]] : 0;
            break;
        case spv::OpExecutionMode:
            if (operands[1] == spv::ExecutionModeLocalSize)
                cost_.groupSize = {operands[2], operands[3], operands[4]};
            break;
        default: break;
        }
    }

    const Program& program_;
    Stage stage_;
    StageCost cost_;
    spv::Op previous_ = spv::OpNop;
    bool forcesEarlyTests_ = false;
    // By id.
    std::map<std::uint32_t, std::uint32_t> types_, constants_;
    /// Of a type, or of what a pointer type points to.
    std::map<std::uint32_t, std::uint64_t> bytes_;
    std::map<std::uint32_t, int> widths_;
    std::map<std::uint32_t, const ir::Resource*> resources_;
    std::set<std::uint32_t> floatTypes_, halves_, located_;
    std::set<const ir::Resource*> samplers_;
};

} // namespace

int StageCost::textureSamples() const {
    int total = 0;
    for (const auto& [texture, count] : samples)
        total += count;
    return total;
}

StageCost measureCost(const Program& program, const StageCode& code) {
    const std::vector<std::uint32_t> module = optimise(code.words);
    if (module.empty())
        throw RunError("SPIRV-Tools could not optimise the " + std::string(stageName(code.stage)) + " stage");
    CostCounter counter(program, code.stage);
    forEachInstruction(module,
                       [&](spv::Op op, std::span<const std::uint32_t> operands) { counter.visit(op, operands); });
    return counter.result();
}

StageCost measureUnoptimised(const Program& program, const StageCode& code) {
    using Operands = std::span<const std::uint32_t>;
    CostCounter counter(program, code.stage);
    std::map<std::uint32_t, std::vector<std::pair<spv::Op, Operands>>> bodies;
    std::vector<std::uint32_t> calls;
    std::uint32_t function = 0;
    forEachInstruction(code.words, [&](spv::Op op, Operands operands) {
        if (op == spv::OpEntryPoint)
            calls.push_back(operands[1]);
        else if (op == spv::OpFunction)
            function = operands[1];
        if (function == 0)
            counter.visit(op, operands);
        else
            bodies[function].emplace_back(op, operands);
    });
    constexpr std::size_t kMostOperations = 500'000;
    for (std::size_t next = 0, operations = 0; next < calls.size(); ++next) {
        operations += bodies[calls[next]].size();
        if (operations > kMostOperations)
            throw InputError("limit"_rule, "with its calls written out, a stage is over the limit of " +
                                               std::to_string(kMostOperations) + " operations");
        for (const auto& [op, operands] : bodies[calls[next]]) {
            counter.visit(op, operands);
            if (op == spv::OpFunctionCall)
                calls.push_back(operands[2]);
        }
    }
    return counter.result();
}

} // namespace shadery::spirv
