#include "lang/ir/link/registers.h"

#include "lang/ir/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace shadery::ir {
namespace {

/// In the order of Stage.
constexpr std::string_view kProfiles[] = {"vs", "hs", "ds", "gs", "ps", "cs"};

constexpr std::uint32_t kMostConstantBuffers = 14;

/// How many of each kind Direct3D 11.1 has.
constexpr std::pair<char, std::uint32_t> kRegisterCounts[] = {
    {'b', kMostConstantBuffers}, {'s', 16}, {'t', 128}, {'u', 64}, {'c', 4096}};

/// A range of registers, or of a buffer's bytes, that a declaration asks for.
struct Claim {
    char kind = 0;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    std::string_view name;
    Location location;
};

void reportOverlaps(std::vector<Claim> claims, Reporter& reporter) {
    std::ranges::sort(claims, {}, [](const Claim& each) { return std::tuple(each.kind, each.begin, each.name); });
    for (std::size_t at = 1; at < claims.size(); ++at) {
        const Claim& earlier = claims[at - 1];
        if (earlier.kind != claims[at].kind || earlier.end <= claims[at].begin)
            continue;
        reporter.error(claims[at].location, "bad-register"_rule,
                       fmt::format("'{}' is placed where '{}' is", claims[at].name, earlier.name));
        reporter.note(earlier.location, fmt::format("'{}' is placed here", earlier.name));
    }
}

std::uint32_t bytesOf(const Variable& variable) {
    return Layout().with(variable.modifiers).sizeOf(*variable.type);
}

void judgePackOffsets(const ConstantBuffer& buffer, Reporter& reporter) {
    std::vector<Claim> claims;
    for (const Variable* member : buffer.members)
        if (const std::optional<std::uint32_t> offset = member->packOffset)
            claims.push_back({'c', *offset, *offset + bytesOf(*member), member->name, member->location});
    reportOverlaps(std::move(claims), reporter);
}

char registerKindOf(const Type* type) {
    while (type->kind == TypeKind::Array)
        type = type->element;
    if (type->kind == TypeKind::Sampler || type->kind == TypeKind::LegacySampler)
        return 's';
    return type->object != nullptr && type->object->has(ObjectClass::Writable) ? 'u' : 't';
}

std::vector<Claim> claimsOf(const LinkedStage& stage, const std::set<const ConstantBuffer*>& buffers) {
    const std::string_view profile = kProfiles[std::to_underlying(stage.stage)];
    std::vector<Claim> claims;
    // A register for this stage counts before one for all.
    const auto claim = [&](const auto& declaration, char kind, std::uint64_t count) {
        const Register* chosen = nullptr;
        for (const Register& each : declaration.registers)
            if (each.kind == kind && (each.profile == profile || (each.profile.empty() && chosen == nullptr)))
                chosen = &each;
        if (chosen != nullptr)
            claims.push_back({kind, chosen->index, chosen->index + count, declaration.name, chosen->location});
    };
    std::set<const Variable*> resources;
    for (const auto& [use, binding] : stage.bindings.handles)
        resources.insert(use.first);
    for (const auto& [variable, binding] : stage.bindings.buffers)
        resources.insert(variable);
    for (const Variable* resource : resources)
        claim(*resource, registerKindOf(resource->type), resource->type->leafCount);
    for (const auto& [variable, place] : stage.bindings.uniforms)
        if (!variable->registers.empty() && variable->buffer == nullptr && variable->storage == Storage::Uniform)
            claim(*variable, 'c', roundUpToRegister(bytesOf(*variable)) / 16);
    for (const ConstantBuffer* buffer : buffers)
        claim(*buffer, 'b', 1);
    std::ranges::sort(claims, {}, &Claim::name);
    return claims;
}

// The loose uniforms make one more buffer, and so do an entry point's `uniform` parameters.
void judgeBufferCount(const LinkedStage& stage, std::size_t named, Reporter& reporter) {
    std::set<Storage> loose;
    for (const auto& [variable, place] : stage.bindings.uniforms)
        if (variable->buffer == nullptr)
            loose.insert(variable->storage);
    if (const std::size_t count = named + loose.size(); count > kMostConstantBuffers)
        reporter
            .error(stage.entry.function->location, "bad-register"_rule,
                   fmt::format("the {} stage uses {} constant buffers, but the limit is {}", stageName(stage.stage),
                               count, kMostConstantBuffers))
            .help = "join some of them; the uniforms outside any buffer count as one";
}

/// A fragment stage's colour targets take the first of the `u` registers.
std::uint32_t firstWritableRegister(const LinkedStage& stage) {
    std::uint32_t first = 0;
    for (const Slot& output : stage.entry.outputs)
        if (stage.stage == Stage::Fragment && output.port)
            first = std::max(first, *output.port + 1);
    return first;
}

} // namespace

void judgeRegisters(const LinkedStage& stage, Reporter& reporter) {
    std::set<const ConstantBuffer*> buffers;
    for (const auto& [variable, place] : stage.bindings.uniforms)
        if (variable->buffer != nullptr && buffers.insert(variable->buffer).second)
            judgePackOffsets(*variable->buffer, reporter);
    judgeBufferCount(stage, buffers.size(), reporter);
    const std::vector<Claim> claims = claimsOf(stage, buffers);
    for (const Claim& claim : claims) {
        const std::uint32_t count =
            std::ranges::find(kRegisterCounts, claim.kind, &std::pair<char, std::uint32_t>::first)->second;
        if (claim.end > count)
            reporter.error(claim.location, "bad-register"_rule,
                           fmt::format("'{}' goes past {}{}, the last register", claim.name, claim.kind, count - 1));
        else if (const std::uint32_t first = firstWritableRegister(stage); claim.kind == 'u' && claim.begin < first)
            reporter
                .error(claim.location, "bad-register"_rule,
                       fmt::format("'{}' cannot have u{}: the colour targets come first", claim.name, claim.begin))
                .help = fmt::format("use u{} or a later one, and the same number in SetRandomWriteTarget", first);
    }
    reportOverlaps(claims, reporter);
    reporter.throwIfErrors();
}

} // namespace shadery::ir
