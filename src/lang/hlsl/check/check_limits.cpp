// Bounds on what a short text could make the checker, and all that follows it, work through.
#include "lang/hlsl/check/checker.h"

#include <fmt/format.h>

namespace shadery::hlsl {
namespace {

constexpr std::size_t kMostExpressions = 2'000'000;
constexpr std::size_t kMostNumbers = 20'000'000;

} // namespace

// For the lists that are searched from end to end.
void Checker::limitCount(std::size_t count, const char* what, Location location) {
    constexpr std::size_t kMostNames = 16'000;
    if (count > kMostNames)
        reporter_.fatal(location, "limit"_rule,
                        fmt::format("there are more than the limit of {} {}", kMostNames, what));
}

// A default argument becomes part of the expression that calls, whose height bounds every recursion.
void Checker::limitDefaultDepth(std::size_t depth, Location location) {
    constexpr std::size_t kDeepest = 4;
    if (depth > kDeepest)
        reporter_.fatal(location, "limit"_rule,
                        fmt::format("calls in default arguments nest deeper than the limit of {}", kDeepest));
}

bool Checker::takeOnWork(const CheckingWork& work) {
    if (work_.expressions + work.expressions > kMostExpressions ||
        work_.numbersCopied + work.numbersCopied > kMostNumbers)
        return false;
    work_ += work;
    return true;
}

void Checker::limitWork(const ir::Expression& expression) {
    using enum ir::ExpressionKind;
    CheckingWork work{.expressions = 1};
    if (expression.kind == Convert || expression.kind == Construct)
        work.numbersCopied = expression.type->leafCount;
    else if (expression.kind == Variable)
        work.numbersCopied = expression.variable->constant.size();
    if (context_.trace)
        context_.trace->work += work;
    work_ += work;
    if (work_.expressions > kMostExpressions)
        reporter_.fatal(expression.location, "limit"_rule,
                        fmt::format("the program is over the limit of {} expressions", kMostExpressions));
    if (work_.numbersCopied > kMostNumbers)
        reporter_.fatal(
            expression.location, "limit"_rule,
            fmt::format("the program's casts and constants are over the limit of {} numbers", kMostNumbers));
}

} // namespace shadery::hlsl
