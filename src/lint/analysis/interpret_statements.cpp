// Control flow.
#include "lint/analysis/interpreter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shadery::lint {
namespace {

/// A patch function's loops go over its corners, which must be kept apart.
constexpr int kMostPatchRounds = 8;

/// Copying a cell is this much quicker than computing one.
constexpr std::size_t kCopiesPerWork = 8;

/// Whether they are x and `total` - x.
bool areMirrored(const Cell& a, const Cell& b, float total) {
    return a.varies() && a.lanes == b.lanes && a.sample != b.sample && std::abs(a.sample + b.sample - total) < 1e-5F;
}

} // namespace

void Interpreter::executeAll(std::span<const ir::Statement* const> statements) {
    for (const ir::Statement* statement : statements)
        if (state_.isLive)
            execute(*statement);
}

void Interpreter::execute(const ir::Statement& statement) {
    const Descent descent(*this);
    spend(1);
    switch (statement.kind) {
    case ir::StatementKind::Block: {
        const std::size_t size = state_.memory.size();
        executeAll(statement.children);
        if (state_.isLive)
            state_.memory.resize(size);
        break;
    }
    case ir::StatementKind::Declare: declare(*statement.variable); break;
    case ir::StatementKind::Evaluate: evaluate(*statement.expression); break;
    case ir::StatementKind::If: executeIf(statement); break;
    case ir::StatementKind::Loop:
    case ir::StatementKind::DoLoop: executeLoop(statement); break;
    case ir::StatementKind::Switch: executeSwitch(statement); break;
    case ir::StatementKind::Case: executeAll(statement.children); break;
    case ir::StatementKind::Break: leaveFor(*frames_.back().breakTarget); break;
    case ir::StatementKind::Continue: leaveFor(*frames_.back().continueTarget); break;
    case ir::StatementKind::Return: executeReturn(statement); break;
    case ir::StatementKind::Discard:
        // The pixel goes on as a helper, so its neighbours keep their derivatives.
        show(control_, here(statement.location));
        record({EventKind::Discard, here(statement.location)});
        state_.isLive = false;
    }
}

void Interpreter::declare(const ir::Variable& variable) {
    if (variable.initializer == nullptr)
        return allocate(variable, unsetValue(variable));
    Value value = evaluate(*variable.initializer);
    checkHalf(value, *variable.type, variable.name, variable.location, variable.location);
    allocate(variable, value);
}

void Interpreter::executeReturn(const ir::Statement& statement) {
    const bool isEntryPoint = frames_.size() == 1;
    if (statement.expression != nullptr) {
        Value value = evaluate(*statement.expression);
        const ir::Function& function = *frames_.back().function;
        if (!isEntryPoint)
            checkHalf(value, *function.returnType, function.name, function.location, statement.location);
        if (state_.isLive)
            std::ranges::copy(value, state_.memory.begin() + static_cast<std::ptrdiff_t>(frames_.back().start));
    }
    if (isEntryPoint)
        lastReturn_ = here(statement.location);
    state_.memory.resize(frames_.back().parametersEnd);
    leaveFor(frames_.back().exit);
}

Cell Interpreter::condition(const ir::Expression& expression) {
    Value value = evaluate(expression);
    use(value, expression.location);
    return value.front();
}

void Interpreter::enterBranch(const ir::Statement& statement, const Cell& condition) {
    control_.dependOn(condition);
    if (!frames_.back().isOwn)
        return;
    ++branches_;
    if (stage_->stage == Stage::Fragment && condition.varies() && !divergence_.branch &&
        ir::findAttribute(statement.attributes, "flatten") == nullptr)
        divergence_ = {here(statement.location), frames_.size()};
}

// Pixels that have left a function or a loop early stay apart from the others until its end.
void Interpreter::leaveBranch(const Cell& control, const Divergence& divergence) {
    control_ = control;
    divergence_ = divergence;
    const Frame& frame = frames_.back();
    for (const Target* target : std::array<const Target*, 3>{&frame.exit, frame.breakTarget, frame.continueTarget})
        if (target != nullptr && !divergence_.branch)
            divergence_ = target->divergence;
}

void Interpreter::executeIf(const ir::Statement& statement) {
    const Cell test = condition(*statement.expression);
    const auto otherwise = statement.children.subspan(1);
    if (test.has(kConstant))
        return executeAll(test.isConstant(0) ? otherwise : statement.children.first(1));
    const Cell outerControl = control_;
    const Divergence outerDivergence = divergence_;
    const bool isInBranch = !control_.has(kConstant);
    enterBranch(statement, test);
    control_.traits &= ~kConstant;
    const Divergence inside = divergence_;
    spend(state_.memory.size() / kCopiesPerWork);
    State other = state_;
    execute(*statement.children.front());
    std::swap(state_, other);
    divergence_ = inside;
    executeAll(otherwise);
    leaveBranch(outerControl, outerDivergence);
    if (!state_.isLive || !other.isLive) {
        if (other.isLive)
            state_ = std::move(other);
        return;
    }
    // A chain of `else if` often covers every value that occurs, so only a lone `if` leaves a doubt.
    const bool isLone = otherwise.empty() && !isInBranch && frames_.back().isOwn;
    for (std::size_t at = 0; at < state_.memory.size(); ++at) {
        const Cell skipped = state_.memory[at];
        if (skipped == other.memory[at])
            continue;
        Cell& merged = state_.memory[at] = choose(test, other.memory[at], skipped, statement.location);
        if (isLone && skipped.has(kUnset) && merged.unset == 0) {
            Mark doubt = marks_[skipped.unset];
            doubt.branches = branches_;
            merged.unset = mark(doubt);
            merged.traits |= kMaybeUnset;
        }
    }
}

Cell Interpreter::choose(const Cell& condition, const Cell& whenTrue, const Cell& whenFalse, Location location) {
    if (condition.has(kConstant))
        return condition.isConstant(0) ? whenFalse : whenTrue;
    if (whenTrue == whenFalse || (whenTrue.has(kUnset) && whenFalse.has(kUnset)))
        return whenTrue;
    // Choosing a factor of 0 is how a patch is culled on purpose.
    const auto culls = [](const Cell& cell) { return cell.has(kConstant) && cell.low <= 0 && !cell.has(kSwitch); };
    if (inPatchFunction_ && culls(whenTrue) != culls(whenFalse)) {
        Cell kept = culls(whenTrue) ? whenFalse : whenTrue;
        kept.traits &= ~kConstant;
        return kept;
    }
    Cell result = either(whenTrue, whenFalse);
    const bool isStepped =
        (!result.varies() || result.has(kStepped)) && (!condition.varies() || condition.has(kStepped));
    if (!result.has(kConstant))
        result.dependOn(condition);
    result.traits = (result.traits & ~kStepped) | (isStepped && result.varies() ? kStepped : 0U);
    if (!std::isnan(condition.sample))
        result.sample = condition.sample != 0 ? whenTrue.sample : whenFalse.sample;
    // A mirror about the very value that is tested has no jump, and triplanar mapping negates where nothing shows.
    const bool isApart = condition.has(kStepped) || (condition.varies() && (condition.lanes & whenTrue.lanes) == 0);
    if ((isApart && areMirrored(whenTrue, whenFalse, 1)) ||
        (condition.has(kStepped) && areMirrored(whenTrue, whenFalse, 0)))
        jumpAt(result, whenTrue, "flip", location);
    return result;
}

void Interpreter::copyTo(Target& target) {
    spend(state_.memory.size() / kCopiesPerWork);
    target.control.dependOn(control_);
    if (!target.state.isLive) {
        target.state = state_;
        return;
    }
    Value& memory = target.state.memory;
    memory.resize(std::min(memory.size(), state_.memory.size()));
    const Cell decider = derived(target.control);
    for (std::size_t at = 0; at < memory.size(); ++at)
        if (!(memory[at] == state_.memory[at]))
            memory[at] = choose(decider, memory[at], state_.memory[at], frames_.back().function->location);
}

void Interpreter::leaveFor(Target& target) {
    if (!state_.isLive)
        return;
    if (!target.divergence.branch)
        target.divergence = divergence_;
    if (target.state.isLive) {
        copyTo(target);
    } else {
        target.control.dependOn(control_);
        std::swap(target.state, state_);
    }
    state_.isLive = false;
}

void Interpreter::arriveFrom(Target& target) {
    if (!target.state.isLive)
        return;
    leaveFor(target);
    state_ = std::exchange(target.state, {});
}

void Interpreter::executeSwitch(const ir::Statement& statement) {
    const Cell selector = condition(*statement.expression);
    const Cell outerControl = control_;
    const Divergence outerDivergence = divergence_;
    enterBranch(statement, selector);
    control_.traits &= ~kConstant;
    const auto matches = [&](const ir::Statement* branch) {
        return branch->expression != nullptr && selector.isConstant(evaluate(*branch->expression).front().low);
    };
    const bool hasMatch = std::ranges::any_of(statement.children, matches);
    Target exit;
    Target* outerExit = std::exchange(frames_.back().breakTarget, &exit);
    const State start = std::exchange(state_, {});
    bool isCovered = hasMatch;
    for (const ir::Statement* branch : statement.children) {
        isCovered |= branch->expression == nullptr;
        if (!selector.has(kConstant) || (hasMatch ? matches(branch) : branch->expression == nullptr)) {
            spend(start.memory.size() / kCopiesPerWork);
            Target entry{start};
            arriveFrom(entry);
        }
        executeAll(branch->children);
    }
    arriveFrom(exit);
    if (!isCovered) {
        Target past{start, control_};
        arriveFrom(past);
    }
    if (state_.isLive)
        state_.memory.resize(start.memory.size());
    frames_.back().breakTarget = outerExit;
    leaveBranch(outerControl, outerDivergence);
}

// Gives whether the outcome was known.
bool Interpreter::testLoop(const ir::Statement& statement, Target& exit) {
    if (statement.expression == nullptr || !state_.isLive)
        return false;
    const Cell test = condition(*statement.expression);
    if (test.isConstant(0)) {
        leaveFor(exit);
    } else if (!test.has(kConstant) && state_.isLive) {
        enterBranch(statement, test);
        copyTo(exit);
    }
    return test.has(kConstant);
}

double Interpreter::unrolledCopies(const ir::Statement& statement) {
    const ir::Attribute* unroll = ir::findAttribute(statement.attributes, "unroll");
    const ir::Expression* test = statement.expression;
    if (unroll == nullptr)
        return 1;
    double copies = unroll->numbers.empty() ? kInfinity : unroll->numbers.front();
    if (test != nullptr && test->kind == ir::ExpressionKind::Binary && statement.step != nullptr) {
        // One step shows how quickly the two sides of the test draw together.
        const State start = state_;
        const auto gap = [&] {
            return difference(evaluate(test->operand(1)).front(), evaluate(test->operand(0)).front());
        };
        const Cell before = gap();
        evaluate(*statement.step);
        const Cell after = gap();
        state_ = start;
        const bool includesEnd =
            test->operation == ir::Operator::LessEqual || test->operation == ir::Operator::GreaterEqual;
        if (const double rounds = before.low / (before.low - after.low); before.has(kConstant) && after.has(kConstant))
            copies = std::min(copies, includesEnd ? std::floor(rounds) + 1 : std::ceil(rounds));
    }
    if (!std::isfinite(copies) || copies < 1)
        return 1;
    if (frames_.back().isOwn)
        record({.kind = EventKind::UnrolledLoop, .site = here(statement.location), .number = copies * unrolled_});
    return copies;
}

void Interpreter::executeLoop(const ir::Statement& statement) {
    const Cell outerControl = control_;
    const Divergence outerDivergence = divergence_;
    const double outerUnrolled = std::exchange(unrolled_, unrolled_ * unrolledCopies(statement));
    Target exit;
    Target next;
    Target* outerExit = std::exchange(frames_.back().breakTarget, &exit);
    Target* outerNext = std::exchange(frames_.back().continueTarget, &next);
    control_.traits &= ~kConstant;
    bool isCounted = statement.kind == ir::StatementKind::Loop && testLoop(statement, exit);
    bool isWidened = false;
    for (int round = 0; state_.isLive; ++round) {
        spend(state_.memory.size() / kCopiesPerWork);
        const Value before = state_.memory;
        const Divergence atStart = divergence_;
        execute(*statement.children.front());
        arriveFrom(next);
        next.divergence = {};
        leaveBranch(control_, atStart);
        if (!state_.isLive)
            break;
        state_.memory.resize(before.size());
        if (statement.step != nullptr)
            evaluate(*statement.step);
        const bool wasWidened = isWidened;
        isWidened = !(inPatchFunction_ && isCounted && round < kMostPatchRounds);
        for (std::size_t at = 0; isWidened && !wasWidened && at < state_.memory.size(); ++at)
            state_.memory[at] = widened(before[at], state_.memory[at]);
        isCounted = testLoop(statement, exit) && !isWidened;
        // Pixels that part in one round are apart in the next.
        state_.isLive &= !wasWidened || (divergence_.branch && !atStart.branch);
    }
    arriveFrom(exit);
    frames_.back().breakTarget = outerExit;
    frames_.back().continueTarget = outerNext;
    unrolled_ = outerUnrolled;
    leaveBranch(outerControl, outerDivergence);
}

} // namespace shadery::lint
