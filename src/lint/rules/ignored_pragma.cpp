#include "lint/rules/rules.h"

#include "compiler/sources.h"

namespace shadery::lint {
namespace {

/// Whether heeding the pragma would change the pass.
bool wouldMatter(const PassFacts& pass, const Site& site, const std::vector<std::string>& words) {
    Diagnostics ignored;
    const shaderlab::Pragma pragma{words, site.file, site.offset};
    const shaderlab::ProgramPragmas alone = shaderlab::interpretPragmas({&pragma, 1}, ignored);
    const shaderlab::ProgramPragmas& heeded = pass.pass->source->pragmas;
    return std::ranges::any_of(alone.declarations,
                               [&](const auto& each) { return !heeded.declarations.contains(each.first); }) ||
           std::ranges::any_of(alone.entries,
                               [&](const shaderlab::EntryPragma& entry) {
                                   return !std::ranges::contains(heeded.entries, entry.stage,
                                                                 &shaderlab::EntryPragma::stage);
                               }) ||
           (!alone.targets.empty() && alone.targetFor({}) > heeded.targetFor({})) ||
           (!alone.defines.empty() && heeded.defines.empty());
}

void checkIgnoredPragma(const Subject& subject, Findings& findings) {
    // One change mends all the pragmas of a file.
    std::set<const SourceFile*> files;
    for (const PassFacts& pass : subject.passes)
        for (const auto& [site, words] : pass.ignoredPragmas)
            if (!pass.isBorrowed && wouldMatter(pass, site, words) && files.insert(site.file).second)
                findings.add(site.span(),
                             "Unity ignores this file's pragmas, as it is reached through a plain #include",
                             "include it with #include_with_pragmas, or move them into the pass");
}

} // namespace

const Rule kIgnoredPragma{
    .id = "ignored-pragma"_rule,
    .reason = R"(
Unity reads its own pragmas only from the shader file and from files that you include with `#include_with_pragmas`.
It silently ignores those in a file that you include with a plain `#include`, so their keywords are never defined.

The rule does not report a pragma if the pass also has it in a place where Unity reads it.)",
    .bad = R"hlsl(
// Keywords.hlsl: #pragma multi_compile _ _WET
#include "Keywords.hlsl"
half4 Fragment(Varyings input) : SV_Target {
#ifdef _WET
    return 0.5;
#else
    return 1;
#endif
})hlsl",
    .good = R"hlsl(
// Keywords.hlsl: #pragma multi_compile _ _WET
#include_with_pragmas "Keywords.hlsl"
half4 Fragment(Varyings input) : SV_Target {
#ifdef _WET
    return 0.5;
#else
    return 1;
#endif
})hlsl",
    .check = checkIgnoredPragma,
};

} // namespace shadery::lint
