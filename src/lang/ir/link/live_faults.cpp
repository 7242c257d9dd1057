#include "lang/ir/link/live_faults.h"

#include "lang/ir/link/operation_faults.h"
#include "lang/ir/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace shadery::ir {
namespace {

/// Direct3D's compiler may keep an array in memory, where it does not follow what is written.
bool holdsArray(const Type& type) {
    return type.kind == TypeKind::Array ||
           std::ranges::any_of(type.fields, [](const Field& field) { return holdsArray(*field.type); });
}

class FaultReporter {
public:
    FaultReporter(const LinkedStage& stage, Reporter& reporter) : stage_(stage), reporter_(reporter) {}

    void report(const LiveUse& use) {
        if (use.isFragmentOnly && stage_.stage != Stage::Fragment) {
            const bool samples = use.method != nullptr && use.method->access == Access::Sample;
            reportOnce(use.location, "wrong-stage"_rule,
                       fmt::format("'{}' works only in the fragment stage, but the {} function '{}' uses it", use.name,
                                   stageName(stage_.stage), stage_.entry.function->name),
                       samples ? "name the mip level: SAMPLE_TEXTURE2D_LOD, SampleLevel or tex2Dlod" : "");
        } else if (use.isChosenAtRunTime) {
            reportOnce(use.location, "dynamic-resource"_rule, "this texture or sampler is chosen at run time",
                       "sample in each branch and choose between the results, or use a Texture2DArray");
        } else if (use.isNeverSet) {
            reportOnce(use.location, "unset-value"_rule, "this texture or sampler variable is never given a value",
                       "assign a global to it first");
        }
    }

    void report(const LiveFault& fault) {
        using enum LiveFault::Kind;
        switch (fault.kind) {
        case UnsetValue: return reportUnset(fault);
        case IndexOutOfRange:
            reportOnce(fault.location, "out-of-range"_rule,
                       fmt::format("the index {} is outside '{}'", fault.number, fault.type->name()), "");
            return;
        case ComponentWrite:
            reportOnce(fault.location, "dynamic-index"_rule,
                       "a vector's component that is chosen at run time cannot be written",
                       "write all of it, such as v = i == int4(0, 1, 2, 3) ? x : v, or use an array");
            return;
        case Impossible: {
            const OperationFault found = *faultOf(*fault.operation);
            reportOnce(fault.location, "impossible-operation"_rule, found.message, found.help);
            return;
        }
        case OpenOffset:
            reportOnce(fault.location, "impossible-operation"_rule, "a texel offset must be known while compiling",
                       "multiply it by the texel's size, and add that to the coordinates");
            return;
        case UnrollWithoutEnd:
            reportOnce(fault.location, "cannot-unroll"_rule,
                       "this loop cannot be unrolled: its number of iterations is not known while compiling",
                       "give the maximum number of iterations, as in [unroll(8)], or write [loop]");
            return;
        case UnrollTooLong:
            reportOnce(fault.location, "cannot-unroll"_rule,
                       fmt::format("this loop cannot be unrolled: it has {} iterations or more", kTooManyRounds),
                       "write [loop]");
            return;
        case GradientInOpenLoop:
            if (reportOnce(fault.location, "cannot-unroll"_rule,
                           "a loop that takes derivatives and whose length differs between pixels must be unrolled, "
                           "but this one has no small limit on its iterations",
                           "sample with SAMPLE_TEXTURE2D_LOD or _GRAD, or give the maximum number of iterations, as in "
                           "[unroll(8)]"))
                reporter_.note(fault.cause, "this takes a derivative, or uses one to choose a mip level");
            return;
        }
    }

private:
    bool reportOnce(Location location, RuleId rule, std::string message, std::string help) {
        if (!places_.insert({std::uint32_t{location.origin}, location.offset}).second)
            return false;
        reporter_.error(location, rule, std::move(message)).help = std::move(help);
        return true;
    }

    void reportUnset(const LiveFault& fault) {
        const Variable& variable = *fault.variable;
        if (holdsArray(*variable.type) || !variables_.insert(&variable).second)
            return;
        const std::string name = nameOfLeaf(variable.name, *variable.type, static_cast<std::uint64_t>(fault.number));
        // The user can mend only their own line.
        const bool isInLibrary = reporter_.sources().inLibrary(fault.location);
        if (!reportOnce(isInLibrary ? variable.location : fault.location, "unset-value"_rule,
                        isInLibrary ? fmt::format("'{}' is used before it is written", name)
                                    : fmt::format("this uses '{}', which has not been given a value", name),
                        variable.isOutput()
                            ? "an 'out' parameter starts without a value; use 'inout' to get the caller's value"
                            : "give it a value first"))
            return;
        if (isInLibrary)
            reporter_.note(fault.location, "the variable is used here");
        else
            reporter_.note(variable.location, "the variable is declared here");
    }

    const LinkedStage& stage_;
    Reporter& reporter_;
    std::set<std::pair<std::uint32_t, std::uint32_t>> places_;
    std::set<const Variable*> variables_;
};

} // namespace

void reportLiveFaults(const LinkedStage& stage, const LiveCode& code, Reporter& reporter) {
    FaultReporter faults(stage, reporter);
    for (const LiveUse& use : code.uses)
        faults.report(use);
    for (const LiveFault& fault : code.faults)
        faults.report(fault);
}

} // namespace shadery::ir
