// From what a variant says on one platform to a finding: with its fewest keywords, its platforms and its severity.
#pragma once

#include "compiler/pass_builds.h"

namespace shadery::compiler {

/// What one pass has found.
struct Finding {
    /// As the variant that first had it said it.
    Diagnostic fault;
    /// What the user is told.
    Diagnostic diagnostic;
    /// False for an error made a warning, as the team may never build it. Another pass may find the same for sure.
    bool isSure = true;
};

using Findings = std::vector<Finding>;

class PassFindings {
public:
    PassFindings(PassBuilds& builds, const urp::Platforms& team, Findings& findings)
        : builds_(builds), team_(team), findings_(findings) {}

    /// `isCrowded` for a variant whose keywords Shadery has put together, where no `#if` did.
    void add(const Outcome& outcome, urp::Platform platform, const Choice& choice, bool isCrowded);

private:
    /// Null if the variant does not have that fault there.
    std::optional<Diagnostic> findAgain(const Diagnostic& fault, urp::Platform platform, const Choice& choice);
    /// Turns off what the fault does not need, and gives it as it is then.
    Diagnostic narrow(Diagnostic fault, urp::Platform platform, Choice& choice);
    urp::Platforms platformsWith(const Diagnostic& fault, const urp::Platforms& among, const Choice& choice);
    void addNew(const Diagnostic& fault, urp::Platform platform, Choice choice, bool isCrowded);

    PassBuilds& builds_;
    const urp::Platforms& team_;
    Findings& findings_;
    DiagnosticSet sure_;
    /// What has been found on platforms that are not the team's.
    DiagnosticSet elsewhere_;
};

} // namespace shadery::compiler
