#include "lint/rules/rules.h"

#include "base/text.h"

namespace shadery::lint {
namespace {

/// In the order of the text.
std::vector<const Event*> misplacedUniforms(const Subject& subject, EventKind kind) {
    std::set<std::pair<std::string, int>> instancedLines;
    for (const Event* event : subject.eventsOf(EventKind::InstancedProperty)) {
        const Span span = event->site.span();
        instancedLines.emplace(span.fileName(), span.line());
    }
    std::vector<const Event*> loose;
    for (const PassFacts& pass : subject.passes)
        if (!pass.isBorrowed && !pass.isSpare)
            loose.append_range(pass.eventsOf(kind));
    std::erase_if(loose, [&](const Event* event) {
        const Span span = event->site.span();
        return instancedLines.contains({span.fileName(), span.line()});
    });
    std::ranges::stable_sort(loose, {},
                             [](const Event* each) { return std::tie(each->site.file->path, each->site.offset); });
    return loose;
}

std::vector<std::string> uniformNames(std::span<const Event* const> events) {
    std::vector<std::string> names;
    for (const Event* event : events)
        if (!std::ranges::contains(names, event->name))
            names.push_back(event->name);
    return names;
}

void checkForeignMembers(const Subject& subject, Findings& findings) {
    std::vector<const Event*> foreign = misplacedUniforms(subject, EventKind::ForeignMember);
    // URP's own shaders read such members in their variants for debugging and for entities, and are batched.
    std::erase_if(foreign, [](const Event* event) { return !event->keywords.empty(); });
    if (const std::vector<std::string> names = uniformNames(foreign); !names.empty())
        findings.add(
            foreign.front()->site.span(),
            fmt::format("{} {} in UnityPerMaterial but not in Properties, so the SRP Batcher cannot take this shader",
                        quotedList(names), names.size() == 1 ? "is" : "are"),
            "add a property, with [HideInInspector] if you want to hide it, or move the variable out of the buffer if "
            "it is a global");
}

void checkLooseProperties(const Subject& subject, Findings& findings) {
    const std::vector<const Event*> loose = misplacedUniforms(subject, EventKind::LooseProperty);
    if (const std::vector<std::string> names = uniformNames(loose); !names.empty())
        findings.add(loose.front()->site.span(),
                     fmt::format("{} {} outside UnityPerMaterial, so the SRP Batcher cannot take this shader",
                                 quotedList(names), names.size() == 1 ? "is" : "are"),
                     "declare every material property between CBUFFER_START(UnityPerMaterial) and CBUFFER_END");
}

std::string firstDifference(const MaterialLayout& one, const MaterialLayout& other) {
    const auto [ours, theirs] = std::ranges::mismatch(one.members, other.members);
    return ours != one.members.end() ? ours->first : theirs->first;
}

void checkLayouts(const Subject& subject, Findings& findings) {
    const auto first = std::ranges::find_if(subject.passes, [](const PassFacts& pass) {
        return !pass.isBorrowed && !pass.isSpare && !pass.layouts.empty();
    });
    if (first == subject.passes.end())
        return;
    const MaterialLayout& model = first->layouts.front();
    for (const PassFacts& pass : subject.passes) {
        for (const MaterialLayout& layout : pass.layouts) {
            const Site site = layout.site && !pass.isBorrowed ? layout.site : subject.siteOf(pass);
            if (pass.isSpare || !site || layout.members == model.members)
                continue;
            const bool isSamePass = &pass == &*first;
            Diagnostic& finding = findings.add(
                site.span(),
                fmt::format("UnityPerMaterial differs {}, from '{}' on, so the SRP Batcher cannot take this shader",
                            isSamePass ? "by keyword"
                                       : fmt::format("between the passes '{}' and '{}'", nameOf(*first), nameOf(pass)),
                            firstDifference(model, layout)),
                pass.isBorrowed ? "write the pass out in this shader, with this shader's buffer"
                                : "declare the buffer once for all passes, outside any #if");
            finding.keywords.assign_range(layout.keywords);
            return;
        }
    }
}

void checkSrpBatcher(const Subject& subject, Findings& findings) {
    const std::vector<const project::QualityLevel*> levels = subject.project.urpLevels();
    const bool isOn =
        levels.empty() || std::ranges::any_of(levels, [](const auto* level) { return level->urp->srpBatcher; });
    // The batcher takes only mesh renderers, not particle systems or a script's procedural draws.
    const bool isProcedural = toLower(subject.shader.name).contains("particle") ||
                              std::ranges::any_of(subject.passes, [](const PassFacts& pass) {
                                  return pass.position.has(kInstanceId | kVertexId);
                              });
    if (!isOn || isProcedural || !subject.isForUrp() || !subject.drawsMeshes())
        return;
    checkLooseProperties(subject, findings);
    checkForeignMembers(subject, findings);
    checkLayouts(subject, findings);
}

} // namespace

const Rule kSrpBatcher{
    .id = "srp-batcher"_rule,
    .reason = R"(
The SRP Batcher keeps each material's values in one buffer on the GPU, which makes a draw call much cheaper for the
CPU. To be compatible, a shader must declare every property that its code reads in the `UnityPerMaterial` buffer,
including a texture's `_ST`, `_TexelSize` and `_HDR` values. It must read nothing else from that buffer, and the
buffer must be the same in every pass and variant. Declare it once, in `HLSLINCLUDE` or an include file, outside any
`#if`. A pass that you borrow with `UsePass` brings the other shader's buffer with it.

The rule does not report instanced or `[PerRendererData]` properties. It also skips shaders for screen effects,
skies, sprites, UI, particles and procedural draws.)",
    .bad = R"hlsl(
Properties { _Tint ("Tint", Color) = (1, 1, 1, 1) }
half4 _Tint;
half4 Fragment(Varyings input) : SV_Target { return _Tint; })hlsl",
    .good = R"hlsl(
Properties { _Tint ("Tint", Color) = (1, 1, 1, 1) }
CBUFFER_START(UnityPerMaterial)
    half4 _Tint;
CBUFFER_END
half4 Fragment(Varyings input) : SV_Target { return _Tint; })hlsl",
    .check = checkSrpBatcher,
};

} // namespace shadery::lint
