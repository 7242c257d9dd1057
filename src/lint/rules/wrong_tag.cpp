#include "lint/rules/rules.h"

#include "base/text.h"
#include "urp/pipeline_tag.h"

namespace shadery::lint {
namespace {

using shaderlab::WrittenTag;

/// Empty if the name is right, or looks like one of the author's own, such as "UniversalForward2".
std::string intendedName(const std::string& written, std::span<const std::string_view> known) {
    const std::string lower = toLower(written);
    std::vector<std::string> candidates;
    for (const std::string_view name : known) {
        const std::string& candidate = candidates.emplace_back(toLower(name));
        if (lower == candidate || (lower.starts_with(candidate) && isDigit(lower.back())))
            return "";
    }
    const auto nearest = std::ranges::find(candidates, nearestName(lower, candidates));
    return nearest == candidates.end() ? "" : std::string(known[nearest - candidates.begin()]);
}

void addWithFix(Findings& findings, const Span& span, std::string message, const std::string& right, bool isSafe) {
    findings.add(span, std::move(message), fmt::format("write \"{}\"", right)).fix =
        Fix{span, fmt::format("\"{}\"", right), isSafe};
}

void checkTagName(const WrittenTag& tag, Findings& findings) {
    constexpr std::string_view kNames[] = {"LightMode", "RenderPipeline", "Queue"};
    if (const std::string name = intendedName(tag.name, kNames); !name.empty())
        addWithFix(findings, tag.nameSpan, fmt::format("Unity has no tag \"{}\", so this does nothing", tag.name), name,
                   false);
}

void checkLightMode(const Subject& subject, const WrittenTag& tag, Findings& findings) {
    using enum urp::PassUse;
    const std::string name =
        intendedName(tag.value, urp::lightModesFor({Forward, GBuffer, Shadow, Depth, DepthNormals, Decal, Other}));
    if (!name.empty() && !subject.project.namesLightMode(tag.value))
        addWithFix(findings, tag.valueSpan, fmt::format("URP draws no pass with the LightMode \"{}\"", tag.value), name,
                   false);
}

void checkPipeline(const Subject& subject, const WrittenTag& tag, Findings& findings) {
    const auto isRight = [](const WrittenTag& each) {
        return !each.isInPass && equalsIgnoringCase(each.value, urp::kPipelineTag);
    };
    const bool strips = subject.compiler.projectOf(subject.shader.path).unityVersion() >= project::Version{2022, 2, 0};
    // With a second SubShader, the right tag could change which one is drawn.
    if (strips && urp::isMeantForUrp(tag.value) && std::ranges::none_of(subject.file.writtenTags, isRight))
        addWithFix(findings, tag.valueSpan,
                   fmt::format("a build leaves this SubShader out, as \"{}\" is not URP's tag", tag.value),
                   urp::kPipelineTag, subject.file.subShaders.size() == 1);
}

// Unity's own 2D passes have such a tag, and are often copied. In the first pass it is meant for the whole shader.
void checkQueueInPass(const Subject& subject, Findings& findings) {
    const shaderlab::SubShader* drawn = subject.subShader();
    if (drawn == nullptr || drawn->tags.contains("queue") || !drawn->passes.front().tags.contains("queue") ||
        subject.isEffect())
        return;
    const auto tag = std::ranges::find_if(subject.file.writtenTags, [&](const WrittenTag& each) {
        return each.nameSpan.begin > drawn->offset && equalsIgnoringCase(each.name, "Queue");
    });
    if (shaderlab::parseQueue(tag->value).value_or(subject.shader.queue) != subject.shader.queue)
        findings.add(tag->nameSpan, "Unity reads no Queue tag in a Pass, so this shader is in the Geometry queue",
                     "move it to the SubShader's Tags");
}

void checkWrongTag(const Subject& subject, Findings& findings) {
    for (const WrittenTag& tag : subject.file.writtenTags) {
        checkTagName(tag, findings);
        if (equalsIgnoringCase(tag.name, "LightMode"))
            checkLightMode(subject, tag, findings);
        else if (equalsIgnoringCase(tag.name, "RenderPipeline") && !tag.isInPass)
            checkPipeline(subject, tag, findings);
    }
    checkQueueInPass(subject, findings);
}

} // namespace

const Rule kWrongTag{
    .id = "wrong-tag"_rule,
    .reason = R"(
Unity accepts any text as a tag, and does not warn about one that it does not know. A pass with a misspelled
`LightMode` is never drawn. From Unity 2022.2 on, a build leaves out a SubShader whose `RenderPipeline` tag is not
`UniversalPipeline`, even though the Editor draws it. The usual mistake is `UniversalRenderPipeline`. A `Queue` tag
works only in a SubShader, and not in a Pass.

The rule does not report a `LightMode` of your own if it is not similar to one of URP's, or if a script or a
renderer asset names it.)",
    .bad = R"(Tags { "RenderPipeline" = "UniversalRenderPipeline" "Queue" = "Transparent" })",
    .good = R"(Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" })",
    .check = checkWrongTag,
};

} // namespace shadery::lint
