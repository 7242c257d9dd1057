#include "lang/ir/declarations.h"

#include "base/flat_map.h"

namespace shadery::ir {
namespace {

class DeclarationFinder {
public:
    // The lists grow while they are read, which keeps a long chain of calls off the stack.
    Declarations find(const Function& entry) {
        addOnce(found_.functions, &entry);
        if (entry.patchFunction != nullptr)
            addOnce(found_.functions, entry.patchFunction);
        std::size_t functions = 0;
        std::size_t globals = 0;
        while (functions < found_.functions.size() || globals < found_.globals.size()) {
            if (functions < found_.functions.size())
                visit(*found_.functions[functions++]);
            else
                visit(*found_.globals[globals++]);
        }
        return std::move(found_);
    }

private:
    template <typename Node>
    void addOnce(std::vector<const Node*>& list, const Node* node) {
        if (seen_.insert(node).second)
            list.push_back(node);
    }

    void visit(const Type& type) {
        if (type.element != nullptr)
            visit(*type.element);
        if (type.kind != TypeKind::Struct || seen_.find(&type) != nullptr)
            return;
        for (const Field& field : type.fields)
            visit(*field.type);
        addOnce(found_.structs, &type);
    }

    void visit(const Variable& variable) {
        visit(*variable.type);
        visit(variable.initializer);
    }

    void visit(const Function& function) {
        visit(*function.returnType);
        for (const Variable* parameter : function.parameters)
            visit(*parameter->type);
        if (function.body != nullptr)
            visit(*function.body);
    }

    void visit(const Statement& statement) {
        if (statement.variable != nullptr)
            visit(*statement.variable);
        visit(statement.expression);
        visit(statement.step);
        for (const Statement* child : statement.children)
            visit(*child);
    }

    void visit(const Expression* expression) {
        if (expression == nullptr)
            return;
        visit(*expression->type);
        for (const Expression* operand : expression->operands)
            visit(operand);
        if (expression->function != nullptr)
            addOnce(found_.functions, expression->function);
        if (expression->variable != nullptr && expression->variable->storage > Storage::Parameter)
            addOnce<Variable>(found_.globals, expression->variable);
    }

    Declarations found_;
    FlatMap<const void*, bool> seen_;
};

} // namespace

Declarations declarationsUsedBy(const Function& entry) {
    return DeclarationFinder().find(entry);
}

} // namespace shadery::ir
