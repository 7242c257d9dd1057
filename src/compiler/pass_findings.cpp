#include "compiler/pass_findings.h"

#include <algorithm>
#include <utility>

namespace shadery::compiler {
namespace {

/// Its message holds a count, which falls as keywords are turned off.
bool isOverLimit(const Diagnostic& diagnostic) {
    return diagnostic.rule == "too-many-samplers"_rule || diagnostic.rule == "platform-limit"_rule;
}

/// Whether it says that the user's code is wrong, and not that the platform or Shadery lacks something.
bool mattersElsewhere(const Diagnostic& diagnostic) {
    const bool isLibrarysRefusal = diagnostic.rule == "error-directive"_rule && !diagnostic.notes.empty();
    return diagnostic.severity == Severity::Error && diagnostic.rule != "unsupported"_rule && !isLibrarysRefusal;
}

/// For a fault that shows only where stage suffixes count, in a variant with such a keyword on.
std::optional<RelatedNote> noteStageKeyword(const shaderlab::ProgramPragmas& pragmas, const urp::Platforms& platforms,
                                            const Choice& choice) {
    for (const std::string& keyword : keywordsOf(choice)) {
        const auto hidesIt = [&](urp::Platform platform) {
            return !std::ranges::all_of(pragmas.entries, [&](const shaderlab::EntryPragma& entry) {
                return pragmas.isSeenBy(entry.stage, keyword, platform);
            });
        };
        if (pragmas.declarations.contains(keyword) && std::ranges::all_of(platforms, hidesIt))
            return RelatedNote{pragmas.declarations.at(keyword).span(),
                               keyword + " is defined only in the shader stage that this pragma names"};
    }
    return std::nullopt;
}

Diagnostic asWarning(Diagnostic error, RuleId rule, std::string reason) {
    error.severity = Severity::Warning;
    error.rule = rule;
    error.notes.push_back({{}, std::move(reason)});
    return error;
}

} // namespace

void PassFindings::add(const Outcome& outcome, urp::Platform platform, const Choice& choice, bool isCrowded) {
    for (const Diagnostic& diagnostic : outcome.on(platform))
        if (!sure_.contains(diagnostic) &&
            (team_.contains(platform) || (mattersElsewhere(diagnostic) && elsewhere_.add(diagnostic))))
            addNew(diagnostic, platform, choice, isCrowded);
}

std::optional<Diagnostic> PassFindings::findAgain(const Diagnostic& fault, urp::Platform platform,
                                                  const Choice& choice) {
    const Outcome* outcome = builds_.build(platform, keywordsOf(choice));
    for (const Diagnostic& each : outcome != nullptr ? outcome->on(platform) : Diagnostics{})
        if (holds({&each, 1}, fault) || (isOverLimit(fault) && each.rule == fault.rule &&
                                         each.span.begin == fault.span.begin && each.help == fault.help))
            return each;
    return std::nullopt;
}

Diagnostic PassFindings::narrow(Diagnostic fault, urp::Platform platform, Choice& choice) {
    const VariantSpace& space = builds_.spaceOn(platform);
    shaderlab::Keywords needed;
    for (std::size_t set = 0; set < space.setCount(); ++set) {
        const std::string chosen = std::exchange(choice[set], space.plainEntry(set));
        if (choice[set] == chosen)
            continue;
        if (std::optional<Diagnostic> again = findAgain(fault, platform, choice))
            fault = std::move(*again);
        else
            needed.insert(choice[set] = chosen);
    }
    fault.keywords.assign_range(needed);
    return fault;
}

urp::Platforms PassFindings::platformsWith(const Diagnostic& fault, const urp::Platforms& among, const Choice& choice) {
    urp::Platforms platforms;
    for (const urp::Platform each : among)
        if (findAgain(fault, each, builds_.spaceOn(each).nearest(keywordsOf(choice))))
            platforms.insert(each);
    return platforms;
}

void PassFindings::addNew(const Diagnostic& fault, urp::Platform platform, Choice choice, bool isCrowded) {
    Diagnostic finding = narrow(fault, platform, choice);
    urp::Platforms platforms = platformsWith(finding, team_, choice);
    if (team_.contains(platform))
        platforms.insert(platform);
    const bool isTheTeams = !platforms.empty();
    if (!isTheTeams) {
        platforms = platformsWith(finding, urp::everyPlatform(), choice);
        platforms.insert(platform);
    }
    if (platforms != team_)
        finding.platforms = urp::namesOf(platforms);
    if (std::optional<RelatedNote> note =
            finding.platforms.empty() ? std::nullopt : noteStageKeyword(builds_.pragmasOn(platform), platforms, choice))
        finding.notes.push_back(std::move(*note));

    const VariantSpace& space = builds_.spaceOn(platform);
    std::size_t optional = 0;
    for (std::size_t set = 0; set < space.setCount(); ++set)
        optional += choice[set] != space.first()[set] && !space.isAlwaysBuilt(set, choice[set]) ? 1 : 0;
    if (isCrowded && optional > 1) {
        // An author's #error says that the keywords are not meant to meet.
        if (isTheTeams && mattersElsewhere(finding) && finding.rule != "error-directive"_rule)
            findings_.push_back({fault,
                                 asWarning(finding, "keyword-combination"_rule,
                                           "this is an error in a build that turns all these keywords on"),
                                 false});
    } else if (isTheTeams) {
        sure_.add(finding);
        findings_.push_back({fault, finding});
    } else {
        findings_.push_back({fault,
                             asWarning(finding, "other-platform"_rule,
                                       "this is an error only in a build for a platform that is not one of yours"),
                             false});
    }
}

} // namespace shadery::compiler
