// Globals, constant buffers and variables.
#include "lang/hlsl/check/checker.h"

#include "lang/hlsl/check/conversions.h"
#include "lang/hlsl/parse/builtin_types.h"
#include "lang/ir/evaluate.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::hlsl {
namespace {

/// Null if it reads none. A `const` one that has a value of its own does not count.
const ir::Variable* firstUniformIn(const ir::Expression& expression) {
    if (const ir::Variable* variable = expression.variable) {
        const bool hasOwnValue = (variable->modifiers & ir::kConst) != 0 && variable->initializer != nullptr;
        return variable->storage == ir::Storage::Uniform && !hasOwnValue ? variable : nullptr;
    }
    for (const ir::Expression* operand : expression.operands)
        if (const ir::Variable* uniform = firstUniformIn(*operand))
            return uniform;
    return nullptr;
}

} // namespace

void Checker::checkProgram(syntax::Declarations declarations) {
    for (const syntax::Declaration* declaration : declarations)
        checkGlobal(*declaration, nullptr);
    checkQueued();
}

void Checker::checkGlobal(const syntax::Declaration& declaration, std::vector<ir::Variable*>* bufferMembers) {
    // A declaration within another one, or within a body, makes names that the memo does not know of.
    spoilTrace();
    const std::string_view outerScope = context_.scope;
    if (context_.function == nullptr) {
        context_.order = ++nextOrder_;
        // Declaring a function looks up no name, and most declarations are of functions.
        if (declaration.kind != syntax::DeclarationKind::Function)
            context_.scope = declaration.name.text();
    }
    switch (declaration.kind) {
    case syntax::DeclarationKind::Error: declareLost(declaration); break;
    case syntax::DeclarationKind::Struct: checkStruct(declaration); break;
    case syntax::DeclarationKind::Typedef: checkTypedef(declaration); break;
    case syntax::DeclarationKind::ConstantBuffer: checkConstantBuffer(declaration); break;
    case syntax::DeclarationKind::Function: declareFunction(declaration, nullptr); break;
    case syntax::DeclarationKind::Variable: checkGlobalVariable(declaration, bufferMembers); break;
    }
    context_.scope = outerScope;
}

void Checker::checkGlobalVariable(const syntax::Declaration& declaration, std::vector<ir::Variable*>* bufferMembers) {
    const syntax::TypeName& type = *declaration.type;
    if (findBuiltinType(type.name.symbol) == nullptr && isEffectTypeName(type.name.text()) &&
        type.argument == nullptr && findType(type.name.symbol).type == nullptr) {
        effectObjects_.insert(declaration.name.symbol);
        if (const syntax::Expression* value = declaration.initializer;
            value != nullptr && value->kind == syntax::ExpressionKind::Name && value->token.text() != "NULL")
            check(*value);
        return;
    }
    const ir::Storage storage = (declaration.modifiers & ir::kGroupShared) != 0 ? ir::Storage::GroupShared
                                : (declaration.modifiers & ir::kStatic) != 0    ? ir::Storage::Static
                                                                                : ir::Storage::Uniform;
    ir::Variable* variable =
        checkOrRecallVariable(declaration, bufferMembers != nullptr ? Site::BufferMember : Site::Global, storage);

    const auto [named, bound] = splitUniform(variable);
    declareVariable(declaration.name, named);
    globalVariables_.push_back(bound);
    if (bufferMembers != nullptr && storage == ir::Storage::Uniform)
        bufferMembers->push_back(bound);
}

void Checker::checkConstantBuffer(const syntax::Declaration& declaration) {
    std::vector<ir::Variable*> members;
    for (const syntax::Declaration* member : declaration.children)
        checkGlobal(*member, &members);
    checkPlacing(members);
    std::erase_if(members, [](const ir::Variable* member) { return member->type->holdsResources; });
    const ir::ConstantBuffer* buffer =
        module_.arena.make(ir::ConstantBuffer{declaration.name.text(), declaration.name.location,
                                              module_.arena.copy(members), checkRegisters(declaration, nullptr)});
    for (ir::Variable* member : members)
        member->buffer = buffer;
}

ir::Variable* Checker::checkOrRecallVariable(const syntax::Declaration& declaration, Site site, ir::Storage storage) {
    const bool isBufferMember = site == Site::BufferMember;
    if (const CheckedDeclaration* known = recall(declaration, isBufferMember)) {
        known->variable->order = context_.order;
        known->variable->isWritten = false;
        known->variable->buffer = nullptr;
        return known->variable;
    }
    ir::Variable* variable = checkVariable(declaration, site, storage);
    remember(declaration, {.isBufferMember = isBufferMember, .variable = variable});
    return variable;
}

ir::Variable* Checker::checkVariable(const syntax::Declaration& declaration, Site site, ir::Storage storage) {
    const syntax::Expression* value = declaration.initializer;
    // An effect's way to say that a resource is not bound yet.
    if (value != nullptr && storage == ir::Storage::Uniform && value->token.text() == "NULL")
        if (const BuiltinType* builtin = findBuiltinType(declaration.type->name.symbol); builtin && builtin->object)
            value = nullptr;
    Expressions items;
    if (value != nullptr)
        appendItems(*value, items);
    std::uint64_t leaves = 0;
    for (const Expression item : items)
        leaves += item->type->leafCount;
    const ir::Type* type = resolveDeclaredType(declaration, leaves);
    ir::Variable variable{.name = declaration.name.text(),
                          .type = type,
                          .location = declaration.name.location,
                          .storage = storage,
                          .modifiers = checkModifiers(declaration, site, type),
                          .semantic = declaration.semantic.text(),
                          .packOffset = declaration.packOffset,
                          .registers = checkRegisters(declaration, type),
                          .order = context_.order};
    if (value != nullptr) {
        const bool isList = value->kind == syntax::ExpressionKind::List;
        variable.initializer = isList ? construct(type, items, value->token.location) : convert(items.front(), type);
        const bool keepsValue = storage == ir::Storage::Static || storage == ir::Storage::Local;
        if (keepsValue && (variable.modifiers & ir::kConst) != 0)
            variable.constant = module_.arena.copy(ir::evaluate(*variable.initializer).value_or(ir::Constant{}));
    }
    checkInitialValue(declaration, variable, site);
    return module_.arena.make(variable);
}

void Checker::checkInitialValue(const syntax::Declaration& declaration, const ir::Variable& variable, Site site) {
    const auto refuse = [&](std::string message, std::string help = {}) {
        fail(variable.location, "bad-initializer"_rule, std::move(message), std::move(help));
    };
    if (declaration.hasSamplerState) {
        const ir::TypeKind kind = variable.type->kind;
        const bool isSampler = kind == ir::TypeKind::Sampler || kind == ir::TypeKind::LegacySampler;
        if (site == Site::Local || !(isSampler || variable.type->isError()))
            refuse("only a global sampler can have a 'sampler_state'");
    } else if (variable.initializer == nullptr) {
        if (site == Site::Local && (variable.modifiers & (ir::kConst | ir::kStatic)) == ir::kConst)
            refuse(fmt::format("'{}' is const, so it needs an initial value", variable.name));
    } else if (variable.storage == ir::Storage::Uniform) {
        if (const ir::Variable* uniform = firstUniformIn(*variable.initializer))
            refuse(fmt::format("the initial value of the uniform '{}' cannot use '{}'", variable.name, uniform->name),
                   "a global that is worked out from others must be 'static'");
    }
}

// The braces inside a list mean nothing: only the count of its scalars matters.
void Checker::appendItems(const syntax::Expression& list, Expressions& items) {
    if (list.kind != syntax::ExpressionKind::List)
        return items.push_back(check(list));
    for (const syntax::Expression* item : list.operands)
        appendItems(*item, items);
}

} // namespace shadery::hlsl
