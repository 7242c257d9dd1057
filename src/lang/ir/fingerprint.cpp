#include "lang/ir/fingerprint.h"

#include "base/digest.h"
#include "base/flat_map.h"
#include "lang/ir/evaluate.h"
#include "lang/ir/intrinsics.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace shadery::ir {
namespace {

class Hasher {
public:
    std::uint64_t hash(const LinkedProgram& program) {
        for (const LinkedStage& stage : program.stages)
            add(stage);
        for (const Resource& resource : program.reflection.resources) {
            add(resource.name);
            mix(resource.size);
            for (const Member& member : resource.members)
                if (member.used)
                    mix(member.offset);
        }
        return hash_;
    }

private:
    void mix(std::uint64_t word) { hash_ = (std::rotl(hash_, 23) ^ word) * 0x9E3779B97F4A7C15; }
    void add(double number) { mix(std::bit_cast<std::uint64_t>(number)); }
    void add(std::string_view text) { mix(hashOf(text)); }

    void add(const Type& type) {
        mix(type.leafCount << 24 | type.columns << 16 | static_cast<int>(type.scalar) << 8 |
            static_cast<int>(type.kind));
    }

    void add(const Slots& slots) {
        for (const Slot& slot : slots) {
            add(slot.semantic);
            add(*slot.type);
            mix(std::uint64_t{slot.index} << 32 | slot.modifiers);
        }
    }

    void add(std::span<const Attribute> attributes) {
        for (const Attribute& attribute : attributes) {
            add(attribute.name);
            add(attribute.text);
            for (const double number : attribute.numbers)
                add(number);
        }
    }

    // Functions and statics are numbered as they are met, and each is hashed once.
    void add(const LinkedStage& stage) {
        numbers_ = {};
        for (const Signature* signature : {&stage.entry, &stage.patch}) {
            if (signature->function == nullptr)
                continue;
            mention(*signature->function);
            add(signature->outputs);
            for (const Input& input : signature->inputs)
                add(input.slots);
        }
        while (!functions_.empty() || !initialisers_.empty()) {
            for (const Function* function : std::exchange(functions_, {}))
                add(*function);
            for (const Expression* initialiser : std::exchange(initialisers_, {}))
                add(*initialiser);
        }
    }

    /// Gives whether it is new.
    bool addNumberOf(const void* declaration) {
        const auto [number, isNew] = numbers_.insert(declaration);
        if (isNew)
            number = numbers_.size() - 1;
        mix(number);
        return isNew;
    }

    void mention(const Function& function) {
        if (addNumberOf(&function))
            functions_.push_back(&function);
    }

    void mention(const Variable& variable) {
        if (!addNumberOf(&variable))
            return;
        // Only a uniform is found by its name.
        if (variable.storage == Storage::Uniform)
            add(variable.name);
        mix(static_cast<std::uint64_t>(variable.storage));
        add(*variable.type);
        mix(variable.modifiers);
        for (const double number : variable.constant)
            add(number);
        if (variable.storage == Storage::Static && variable.constant.empty() && variable.initializer != nullptr)
            initialisers_.push_back(variable.initializer);
    }

    void add(const Function& function) {
        add(function.attributes);
        for (const Variable* parameter : function.parameters)
            mention(*parameter);
        add(*function.body);
    }

    /// These give whether control can go on to the next statement.
    bool addAll(std::span<const Statement* const> statements) {
        return std::ranges::all_of(statements, [&](const Statement* statement) { return add(*statement); });
    }

    bool add(const Statement& statement) {
        using enum StatementKind;
        if (statement.kind == Block)
            return addAll(statement.children);
        if (const auto taken = statement.kind == If ? constantBranch(statement) : std::nullopt)
            return addAll(*taken);
        if (const Variable* variable = statement.variable) {
            if (variable->initializer != nullptr && variable->constant.empty()) {
                mention(*variable);
                add(*variable->initializer);
            }
            return true;
        }
        mix(static_cast<std::uint64_t>(statement.kind));
        add(statement.attributes);
        for (const Expression* expression : {statement.expression, statement.step})
            if (expression != nullptr)
                add(*expression);
        // The marks keep what is inside a branch apart from what follows it.
        for (const Statement* child : statement.children) {
            add(*child);
            mix(statement.children.size());
        }
        return statement.kind != Return && statement.kind != Break && statement.kind != Continue;
    }

    void add(const Expression& expression) {
        mix(std::uint64_t{expression.index} << 32 | static_cast<int>(expression.operation) << 8 |
            static_cast<int>(expression.kind));
        add(*expression.type);
        switch (expression.kind) {
        case ExpressionKind::Constant: add(expression.value); break;
        case ExpressionKind::Variable: mention(*expression.variable); break;
        case ExpressionKind::Swizzle: mix(std::bit_cast<std::uint32_t>(expression.components)); break;
        case ExpressionKind::Call: mention(*expression.function); break;
        case ExpressionKind::Intrinsic: mix(static_cast<std::uint64_t>(expression.intrinsic->op)); break;
        case ExpressionKind::Method: mix(expression.method - methods().data()); break;
        default: break;
        }
        for (const Expression* operand : expression.operands)
            add(*operand);
    }

    std::uint64_t hash_ = 1;
    FlatMap<const void*, std::size_t> numbers_;
    std::vector<const Function*> functions_;
    std::vector<const Expression*> initialisers_;
};

} // namespace

std::uint64_t fingerprintOf(const LinkedProgram& program) {
    return Hasher().hash(program);
}

} // namespace shadery::ir
