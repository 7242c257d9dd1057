#include "lang/hlsl/check/checker.h"

#include "lang/ir/evaluate.h"
#include "lang/ir/flow.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace shadery::hlsl {
namespace {

bool readsLocals(const ir::Expression* expression) {
    const ir::Variable* variable = expression->variable;
    if (variable != nullptr)
        return variable->constant.empty() && variable->storage <= ir::Storage::Parameter;
    return std::ranges::any_of(expression->operands, readsLocals);
}

/// Whether control never gets past it. Direct3D's compiler goes on after a `discard`.
bool endsCase(const ir::Statement* statement) {
    switch (statement->kind) {
    case ir::StatementKind::Discard: return false;
    case ir::StatementKind::Block: return std::ranges::any_of(statement->children, endsCase);
    case ir::StatementKind::If:
        if (const auto branch = ir::constantBranch(*statement))
            return std::ranges::any_of(*branch, endsCase);
        return statement->children.size() == 2 && std::ranges::all_of(statement->children, endsCase);
    default: return !ir::canFallThrough(*statement);
    }
}

bool isEmptyBlock(const ir::Statement* statement) {
    return statement->kind == ir::StatementKind::Block && std::ranges::all_of(statement->children, isEmptyBlock);
}

} // namespace

const ir::Statement* Checker::checkBlock(std::span<const syntax::Statement* const> statements, Location location,
                                         Location end) {
    const std::size_t outerStart = std::exchange(context_.blockStart, context_.locals.size());
    const Location outerEnd = context_.blockEnd;
    if (end.origin != 0)
        context_.blockEnd = end;
    Statements checked;
    for (const syntax::Statement* statement : statements)
        checkStatement(*statement, checked);
    context_.locals.resize(std::exchange(context_.blockStart, outerStart));
    context_.blockEnd = outerEnd;
    return module_.arena.make(ir::Statement{.location = location, .children = module_.arena.copy(checked)});
}

void Checker::checkStatement(const syntax::Statement& statement, Statements& into) {
    using enum ir::StatementKind;
    ir::Statement result{
        .kind = statement.kind, .location = statement.location, .attributes = checkAttributes(statement.attributes)};
    switch (statement.kind) {
    case Block: return into.push_back(checkBlock(statement.children, statement.location, statement.end));
    case Declare: return checkLocalDeclarations(statement, into, false);
    case Evaluate: result.expression = check(*statement.expression); break;
    case If: {
        result.expression = checkCondition(*statement.expression);
        Statements branches;
        for (const syntax::Statement* const& branch : statement.children)
            branches.push_back(checkBlock({&branch, 1}, branch->location));
        result.children = module_.arena.copy(branches);
        break;
    }
    case Loop:
    case DoLoop: checkLoop(statement, result, into); break;
    case Switch: checkSwitch(statement, result); break;
    case Return: result.expression = checkReturnValue(statement); break;
    case Break:
        if (context_.loops + context_.switches == 0)
            fail(statement.location, "misplaced-statement"_rule, "'break' must be inside a loop or a switch");
        break;
    case Continue:
        if (context_.loops == 0)
            fail(statement.location, "misplaced-statement"_rule, "'continue' must be inside a loop");
        else if (context_.isDirectlyInSwitch)
            failIfReached({statement.location, "misplaced-statement"_rule, "'continue' cannot be used in a switch",
                           "write 'if' and 'else' in place of the switch"});
        break;
    case Case:
    case Discard: break;
    }
    into.push_back(module_.arena.make(result));
}

void Checker::checkLocalDeclarations(const syntax::Statement& statement, Statements& into, bool inLoopStart) {
    for (const syntax::Declaration* declaration : statement.declarations) {
        if (declaration->kind == syntax::DeclarationKind::Function) {
            fail(declaration->name.location, "misplaced-statement"_rule, "a function cannot be declared inside another",
                 "is a '}' missing above?");
        } else if (declaration->kind != syntax::DeclarationKind::Variable) {
            checkGlobal(*declaration, nullptr);
        } else {
            // A `static const` never changes, so it may as well be worked out where it stands.
            const bool isStatic = (declaration->modifiers & (ir::kStatic | ir::kConst)) == ir::kStatic;
            ir::Variable* variable =
                checkVariable(*declaration, Site::Local, isStatic ? ir::Storage::Static : ir::Storage::Local);
            // It takes its turn among the globals, which differ from run to run.
            if (isStatic)
                spoilTrace();
            if (isStatic && variable->initializer != nullptr && readsLocals(variable->initializer))
                fail(variable->location, "bad-initializer"_rule,
                     "a static variable's initial value cannot use local ones");
            declareVariable(declaration->name, variable, inLoopStart);
            if (!isStatic)
                into.push_back(module_.arena.make(ir::Statement{
                    .kind = ir::StatementKind::Declare, .location = variable->location, .variable = variable}));
        }
    }
}

void Checker::checkLoop(const syntax::Statement& statement, ir::Statement& loop, Statements& into) {
    if (statement.start != nullptr && statement.start->kind == ir::StatementKind::Declare)
        checkLocalDeclarations(*statement.start, into, true);
    else if (statement.start != nullptr)
        checkStatement(*statement.start, into);
    if (statement.expression != nullptr)
        loop.expression = checkCondition(*statement.expression);
    if (statement.step != nullptr)
        loop.step = check(*statement.step);
    ++context_.loops;
    const bool wasInSwitch = std::exchange(context_.isDirectlyInSwitch, false);
    loop.children = module_.arena.copy(std::array{checkBlock(statement.children, statement.location)});
    context_.isDirectlyInSwitch = wasInSwitch;
    --context_.loops;
}

void Checker::checkSwitch(const syntax::Statement& statement, ir::Statement& result) {
    const ir::Type* selectorType = ir::scalarType(ir::Scalar::Int);
    result.expression = convert(check(*statement.expression), selectorType);
    const std::size_t outerStart = std::exchange(context_.blockStart, context_.locals.size());
    const Location outerEnd = std::exchange(context_.blockEnd, statement.end);
    ++context_.switches;
    const bool wasInSwitch = std::exchange(context_.isDirectlyInSwitch, true);
    std::set<std::optional<double>> labels;
    Statements cases;
    for (const syntax::Statement* branch : statement.children) {
        ir::Statement checked{.kind = ir::StatementKind::Case, .location = branch->location};
        std::optional<double> label;
        if (branch->expression != nullptr) {
            checked.expression = convert(check(*branch->expression), selectorType);
            label = ir::evaluateScalar(*checked.expression);
        }
        if (checked.expression != nullptr && !label) {
            if (!checked.expression->type->isError())
                fail(branch->location, "bad-case"_rule, "a case's value must be a constant");
        } else if (!labels.insert(label).second) {
            fail(branch->location, "bad-case"_rule, "the switch already has this case");
        }
        Statements body;
        for (const syntax::Statement* child : branch->children)
            checkStatement(*child, body);
        checked.children = module_.arena.copy(body);
        cases.push_back(module_.arena.make(checked));
    }
    result.children = module_.arena.copy(cases);
    checkCaseEnds(result);
    context_.isDirectlyInSwitch = wasInSwitch;
    --context_.switches;
    context_.blockEnd = outerEnd;
    context_.locals.resize(std::exchange(context_.blockStart, outerStart));
}

void Checker::checkCaseEnds(const ir::Statement& choice) {
    if (context_.function->hasUnreadStatement)
        return;
    if (choice.children.empty())
        fail(choice.location, "bad-case"_rule, "a switch needs at least one case");
    for (const ir::Statement* branch : choice.children) {
        const bool isLast = branch == choice.children.back();
        if (std::ranges::any_of(branch->children, endsCase) ||
            (!isLast && std::ranges::all_of(branch->children, isEmptyBlock)))
            continue;
        failIfReached({branch->location, "bad-case"_rule,
                       isLast ? "the last case must end in 'break' or 'return'" : "this case runs on into the next",
                       isLast ? "" : "end it with 'break' or 'return'; only a case without statements may run on"});
    }
}

Checker::Expression Checker::checkReturnValue(const syntax::Statement& statement) {
    const ir::Function& function = *context_.function->function;
    if (statement.expression != nullptr && function.returnType->kind == ir::TypeKind::Void) {
        const Expression value = check(*statement.expression);
        return value->type->isError() ? value
                                      : fail(value->location, "type-mismatch"_rule,
                                             fmt::format("'{}' is void, so it cannot return a value", function.name));
    }
    if (statement.expression != nullptr)
        return convert(check(*statement.expression), function.returnType);
    if (function.returnType->kind != ir::TypeKind::Void && !function.returnType->isError())
        fail(statement.location, "missing-return"_rule,
             fmt::format("'{}' must return a '{}'", function.name, function.returnType->name()));
    return nullptr;
}

Checker::Expression Checker::checkCondition(const syntax::Expression& condition) {
    const Expression value = check(condition);
    if (value->type->isNumeric() && !value->type->isSingle())
        return fail(value->location, "type-mismatch"_rule,
                    fmt::format("a condition must be a scalar, not '{}'", value->type->name()), "use any() or all()");
    return convert(value, ir::scalarType(ir::Scalar::Bool));
}

} // namespace shadery::hlsl
