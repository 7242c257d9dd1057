// A variant's declarations and bindings. What its code does is left to the walker.
#include "lint/flow/observe.h"

#include "compiler/sources.h"
#include "lang/ir/fingerprint.h"
#include "lang/ir/layout.h"
#include "lint/flow/walker.h"

#include <algorithm>

namespace shadery::lint {
namespace {

using Members = std::span<const ir::Variable* const>;

/// The property of a uniform's name, or the texture for which Unity fills it. Null if there is none.
const shaderlab::Property* propertyBehind(const compiler::Shader& shader, std::string_view name) {
    const shaderlab::Property* property = shader.findProperty(name);
    for (const std::string_view suffix : {"_ST", "_TexelSize", "_HDR"})
        if (property == nullptr && name.ends_with(suffix))
            property = shader.findProperty(name.substr(0, name.size() - suffix.size()));
    return property;
}

bool isMaterialValue(const compiler::Shader& shader, std::string_view name) {
    const shaderlab::Property* property = propertyBehind(shader, name);
    return property != nullptr && !property->hasAttribute("PerRendererData");
}

std::uint32_t sizeOfMember(const ir::Variable& member) {
    return ir::Layout().with(member.modifiers).sizeOf(*member.type);
}

std::uint32_t bufferSize(Members members) {
    std::uint32_t end = 0;
    for (const ir::Variable* member : members)
        end = ir::Layout().with(member->modifiers).align(end, *member->type) + sizeOfMember(*member);
    return ir::roundUpToRegister(end);
}

/// With each member, largest first, put in the first register that has room.
std::uint32_t tightSize(Members members) {
    std::vector<const ir::Variable*> sorted(std::from_range, members);
    std::ranges::stable_sort(sorted, std::greater(), [](const ir::Variable* each) { return sizeOfMember(*each); });
    std::vector<std::uint32_t> room;
    std::uint32_t total = 0;
    for (const ir::Variable* member : sorted) {
        const std::uint32_t size = sizeOfMember(*member);
        const auto gap = std::ranges::find_if(room, [&](std::uint32_t left) { return left >= size; });
        if (gap != room.end() && member->type->kind <= ir::TypeKind::Vector) {
            *gap -= size;
            continue;
        }
        total += ir::roundUpToRegister(size);
        if (size % 16 != 0)
            room.push_back(16 - size % 16);
    }
    return total;
}

class Observer {
public:
    Observer(const compiler::Analysis& variant, const compiler::Shader& shader, PassFacts& facts)
        : variant_(variant), shader_(shader), facts_(facts) {}

    void observeText(const compiler::AnalysedStage& stage) {
        for (const hlsl::LexedText* text : stage.text->ownTexts)
            if (!std::ranges::contains(facts_.ownTexts, text))
                facts_.ownTexts.push_back(text);
        for (const shaderlab::Pragma& pragma : stage.text->unheededPragmas)
            facts_.ignoredPragmas.try_emplace({pragma.file, static_cast<std::uint32_t>(pragma.offset)}, pragma.words);
    }

    void observeFirst(const compiler::AnalysedStage& stage) {
        const Path& urp = variant_.surroundings.project.findPackage(project::kUniversalPackage)->folder;
        for (const Origin& origin : stage.sources->origins()) {
            if (origin.macro.empty() && origin.file != nullptr && !facts_.usesUrp)
                facts_.usesUrp = isWithin(origin.file->path, urp);
            if (origin.macro == "UNITY_DEFINE_INSTANCED_PROP")
                facts_.record({EventKind::InstancedProperty, Site::of(*stage.sources, origin.parent)},
                              variant_.keywords);
        }
        const Site function = Site::of(*stage.sources, stage.function->location);
        (stage.stage == Stage::Vertex ? facts_.vertexFunction : facts_.fragmentFunction) = function;
    }

    void observeBindings() {
        for (const ir::Resource& resource : variant_.program->reflection.resources) {
            if (resource.kind != ir::ResourceKind::UniformBuffer)
                facts_.textures.insert(resource.name);
            else
                observeMembers(resource);
            if (resource.kind == ir::ResourceKind::UniformBuffer && !resource.members.empty())
                observeLayout(resource.members.front().name);
        }
        // One variant does not show all that a borrowed pass reads, so its declaration has to do.
        if (facts_.isBorrowed)
            for (const ir::Variable* global : variant_.stages.front().globals)
                if (global->buffer != nullptr && global->buffer->members.front() == global)
                    observeLayout(global->name);
    }

private:
    std::pair<const ir::Variable*, const SourceMap*> findGlobal(std::string_view name) const {
        for (const compiler::AnalysedStage& stage : variant_.stages)
            if (const auto found = std::ranges::find(stage.globals, name, &ir::Variable::name);
                found != stage.globals.end())
                return {*found, stage.sources};
        return {};
    }

    void observeMembers(const ir::Resource& buffer) {
        const bool isMaterials = buffer.name == kMaterialBuffer;
        for (const ir::Member& member : buffer.members) {
            const bool isMisplaced = member.used && (isMaterials ? propertyBehind(shader_, member.name) == nullptr
                                                                 : isMaterialValue(shader_, member.name));
            if (!isMisplaced)
                continue;
            if (const auto [variable, sources] = findGlobal(member.name); variable != nullptr)
                facts_.record({isMaterials ? EventKind::ForeignMember : EventKind::LooseProperty,
                               Site::of(*sources, variable->location), member.name},
                              variant_.keywords);
        }
    }

    void observeLayout(std::string_view firstMember) {
        const auto [variable, sources] = findGlobal(firstMember);
        if (variable == nullptr || variable->buffer == nullptr)
            return;
        const ir::ConstantBuffer& buffer = *variable->buffer;
        const Site site = Site::of(*sources, buffer.location);
        const bool isPlaced =
            std::ranges::any_of(buffer.members, [](const auto* each) { return each->packOffset.has_value(); });
        if (site && !isPlaced && bufferSize(buffer.members) > tightSize(buffer.members))
            facts_.record({EventKind::PaddedBuffer,
                           site,
                           std::string(buffer.name),
                           {},
                           static_cast<double>(bufferSize(buffer.members) - tightSize(buffer.members))},
                          variant_.keywords);
        if (buffer.name != kMaterialBuffer)
            return;
        MaterialLayout layout{.site = site, .keywords = facts_.beyondFirst(variant_.keywords)};
        for (const ir::Variable* member : buffer.members)
            layout.members.emplace_back(member->name, sizeOfMember(*member));
        if (!std::ranges::contains(facts_.layouts, layout.members, &MaterialLayout::members))
            facts_.layouts.push_back(std::move(layout));
    }

    const compiler::Analysis& variant_;
    const compiler::Shader& shader_;
    PassFacts& facts_;
};

} // namespace

void observe(const compiler::Analysis& variant, const compiler::Shader& shader, PassFacts& facts) {
    shaderlab::Keywords keywords = variant.keywords;
    keywords.erase("");
    const bool isFirst = facts.fingerprints.empty();
    if (isFirst)
        facts.firstVariant = keywords;
    const std::uint64_t fingerprint = ir::fingerprintOf(*variant.program);
    facts.fingerprints.emplace(std::move(keywords), fingerprint);
    facts.consulted.insert_range(variant.consulted);
    Observer observer(variant, shader, facts);
    for (const compiler::AnalysedStage& stage : variant.stages) {
        observer.observeText(stage);
        if (isFirst)
            observer.observeFirst(stage);
    }
    observer.observeBindings();
    // Many keywords change nothing that the pass reaches.
    if (!facts.followed.insert(fingerprint).second)
        return;
    Flow flow(variant, shader, facts);
    Walker(flow, facts.inputNames).run();
}

} // namespace shadery::lint
