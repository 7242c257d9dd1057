// Where a program's names are declared and used, for an editor. The front end fills one only if it is given one.
#pragma once

#include "lang/hlsl/parse/syntax.h"
#include "lang/ir/module.h"

#include <vector>

namespace shadery::hlsl {

/// It covers the library too, but of a library's functions only the bodies that something calls.
struct Outline {
    enum class Kind : std::uint8_t { Macro, Type, Field, Function, Variable };

    struct Declaration {
        Kind kind = Kind::Variable;
        /// With its namespaces, and a method's with its struct: "Outer::name".
        std::string_view name;
        Location location;
        /// Null for a macro, and for a function: a library's signatures are worked out only when it is called.
        const ir::Type* type = nullptr;
        /// For a parameter or a local, the brace that ends its scope. Origin 0 means the end of the program.
        Location scopeEnd;
        /// For a variable.
        const ir::Variable* variable = nullptr;
        /// For a function: its return type and parameters as written, after macros.
        const syntax::Declaration* function = nullptr;
        /// For a macro in a file: all that follows `#define`.
        std::span<const Token> definition;
    };

    /// A function's prototype and its definition refer to each other in this way too.
    struct Reference {
        Location use;
        Location declaration;
        /// The declaration's. After `##`, several names may stand at one place.
        std::string_view name;
    };

    /// One `##`. What it makes stands at the place of its left side.
    struct Paste {
        Location left;
        Location right;
        std::string_view name;
    };

    /// Code that a conditional leaves out: from the end of one directive to the `#` of the next.
    struct SkippedRange {
        Location begin;
        Location end;
    };

    /// A dot that no member's name follows, and what is known there.
    struct UnfinishedMember {
        Location dot;
        const ir::Type* object = nullptr;
        /// The parameters and local variables in scope, outermost first. A method's first is `this`.
        std::vector<const ir::Variable*> locals;
        /// The function's name, with its namespaces.
        std::string_view scope;
    };

    /// Set beforehand: a file whose functions are all checked, even if it is a library's.
    FileId focus;

    std::vector<Declaration> declarations;
    std::vector<Reference> references;
    std::vector<Paste> pastes;
    std::vector<UnfinishedMember> unfinishedMembers;
    std::vector<SkippedRange> skipped;
    /// The macros that no file defines, each as after `#define`.
    std::vector<std::string> predefined;
};

} // namespace shadery::hlsl
