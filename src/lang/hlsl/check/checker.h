// Syntax to typed IR.
//
// The user's functions are always checked; a library's only once something calls them, as a lit shader reaches a
// fraction of what it includes. So that the outcome is that of reading from the top, each global has its number in
// the order of declaration, and a function sees only those up to its own.
#pragma once

#include "lang/hlsl/check/checker_memo.h"
#include "lang/hlsl/parse/parser.h"
#include "lang/hlsl/preprocess/symbol_map.h"
#include "lang/ir/intrinsics.h"

#include <deque>
#include <map>
#include <unordered_set>

namespace shadery::hlsl {

/// A keyword of the pass, for code that names it in a plain `if`. An enabled one is a macro, and never gets here.
struct DeclaredKeyword {
    Symbol name = Symbol::None;
    bool isUniform = false;
};

class Checker {
public:
    /// `memo` may be null. It goes with one module and one parser's memo, and not with an outline.
    Checker(Parser& parser, ir::Module& module, Reporter& reporter, std::span<const DeclaredKeyword> keywords,
            Outline* outline = nullptr, CheckerMemo* memo = nullptr)
        : parser_(parser), module_(module), reporter_(reporter), keywords_(keywords), outline_(outline), memo_(memo) {}

    void checkProgram(syntax::Declarations declarations);

    /// The function of that name, with all that it calls checked. Null if there is none.
    const ir::Function* checkEntryPoint(std::string_view name);

    /// Whether code that could not be read, or that is missing, may declare a function or a type of that name.
    bool mayBeLost(Symbol name) const;

    std::vector<std::string> functionNames() const;
    std::span<const ir::Variable* const> globalVariables() const { return globalVariables_; }

private:
    using Expression = const ir::Expression*;
    using Expressions = std::vector<Expression>;
    using Statements = std::vector<const ir::Statement*>;

    /// Where a declaration stands.
    enum class Site : std::uint8_t { Global, BufferMember, Local, Parameter, Field, Function, Typedef };

    /// An error that Direct3D's compiler finds only when it writes a function's code.
    struct LateError {
        Location location;
        RuleId rule{};
        std::string message;
        std::string help;
    };

    struct NamedType {
        const ir::Type* type = nullptr;
        /// A typedef's `const` and majority.
        std::uint32_t modifiers = 0;
        Token name;
    };

    struct Overload {
        /// The definition, once one has been seen.
        const syntax::Declaration* declaration = nullptr;
        /// The struct, for a method.
        const ir::Type* owner = nullptr;
        std::uint32_t order = 0;
        std::uint32_t bodyOrder = 0;
        /// Its place among all, and the next of its name.
        std::uint32_t index = 0;
        Overload* next = nullptr;
        /// Null unless the memo has its signature.
        CheckedDeclaration* remembered = nullptr;
        /// Null until its signature is needed.
        ir::Function* function = nullptr;
        /// For a definition that follows a prototype: the prototype, which stands for both.
        Overload* merged = nullptr;
        bool isChecked = false;
        bool hasUnreadStatement = false;
        enum class Visit : std::uint8_t { New, Open, Done } visit = Visit::New;
        std::span<const std::pair<Overload*, Location>> calls;
        /// The longest chain of calls from its body, and that through default arguments.
        std::size_t callDepth = 0;
        std::size_t defaultDepth = 0;
    };

    /// Variables, types and functions do not hide one another.
    struct Global {
        ir::Variable* variable = nullptr;
        NamedType named;
        std::uint32_t typeOrder = 0;
        std::uint32_t overloadCount = 0;
        Overload* firstOverload = nullptr;
        Overload* lastOverload = nullptr;
    };

    struct Local {
        Symbol name = Symbol::None;
        ir::Variable* variable = nullptr;
        NamedType named;
        /// A `for` variable outlives its loop, and may be declared again.
        bool isLoopVariable = false;
    };

    /// How things stood when checking began on something that the memo may keep.
    struct Trace {
        std::uint32_t number = 0;
        std::size_t firstLookup = 0;
        std::size_t reports = 0;
        std::size_t globalCalls = 0;
        CheckingWork work;
        /// Whether it has depended on something, or done something, that the memo cannot hold.
        bool isSpoilt = false;
    };

    /// Where checking stands.
    struct Context {
        Overload* function = nullptr;
        std::uint32_t order = 0;
        /// The name of the declaration being checked, whose namespaces are searched.
        std::string_view scope;
        std::vector<Local> locals;
        /// What the function's statements that could not be read may have declared.
        std::unordered_set<Symbol> lostNames;
        std::size_t blockStart = 0;
        Location blockEnd;
        int loops = 0;
        int switches = 0;
        /// Whether a switch is nearer than any loop.
        bool isDirectlyInSwitch = false;
        /// The declarations of the variables that the checker has made up.
        Statements temporaries;
        /// While default arguments are checked: whose, and within how many others.
        Overload* signature = nullptr;
        std::size_t outerSignatures = 0;
        bool silencesTruncation = false;
        std::optional<Trace> trace;
        /// The globals and parameters that it writes to.
        std::vector<ir::Variable*> written;
    };

    // checker_memo.cpp
    /// These give null or false if the memo lacks it. A trace then runs until it is remembered.
    CheckedDeclaration* recall(const syntax::Declaration& declaration, bool isBufferMember = false);
    bool recallBody(Overload& overload);
    CheckedDeclaration* remember(const syntax::Declaration& declaration, CheckedDeclaration checked);
    void rememberBody(Overload& overload);
    /// For a function that is about to be changed.
    void forget(Overload& overload);
    void startTrace();
    void spoilTrace();
    std::optional<std::span<const Lookup>> endTrace();
    bool isNewToTrace(Symbol name, Lookup::Kind kind);
    void traceOverloads(Symbol name, std::span<Overload* const> overloads);
    bool findsTheSame(std::span<const Lookup> lookups);

    // check_limits.cpp
    void limitCount(std::size_t count, const char* what, Location location);
    void limitDefaultDepth(std::size_t depth, Location location);
    void limitWork(const ir::Expression& expression);
    /// False if that would pass a limit.
    bool takeOnWork(const CheckingWork& work);

    // scopes.cpp
    template <typename Visible>
    Global* findGlobal(Symbol name, Visible isSeen);
    ir::Variable* findVariable(Symbol name);
    NamedType findType(Symbol name);
    NamedType findGlobalType(Symbol name);
    bool isVisible(const Overload& overload) const;
    /// Of the nearest scope that has a visible one, with all signatures worked out. Null if none has.
    Overload* firstOverload(Symbol name);
    std::vector<Overload*> findOverloads(Symbol name);
    std::vector<Overload*> findMethods(const ir::Type& owner, std::string_view name);
    void declareVariable(const Token& name, ir::Variable* variable, bool isLoopVariable = false);
    void declareType(const Token& name, const ir::Type* type, std::uint32_t modifiers = 0);
    void checkNewName(const Token& name, Site site);
    void reportRedefinition(const Token& name, Location earlier);
    std::vector<std::string> variableNames() const;
    void declareLost(const syntax::Declaration& error);
    bool mayBeLostVariable(const Token& name) const;
    Expression failUnknown(const Token& name, RuleId rule, std::string message,
                           std::span<const std::string> candidates);
    void recordDeclaration(const Token& name, Outline::Declaration declaration);
    void recordReference(Location use, Location declaration, std::string_view name);

    // check_types.cpp
    const ir::Type* resolveType(const syntax::TypeName& name);
    const ir::Type* resolveObjectType(const syntax::TypeName& name, const ir::ObjectClass& object,
                                      const ir::Type* texel);
    const ir::Type* resolveShapedType(const syntax::TypeName& name);
    const ir::Type* resolveDeclaredType(const syntax::Declaration& declaration, std::uint64_t initializerLeaves = 0);
    const ir::Type* arrayOf(const ir::Type* element, std::uint32_t length, Location location);
    std::uint32_t resolveSize(const syntax::Expression& size, std::size_t most);
    const ir::Type* limited(const ir::Type* type, Location location);
    void checkTypedef(const syntax::Declaration& declaration);
    const ir::Type* resolveBase(const syntax::TypeName& name);
    void checkStruct(const syntax::Declaration& declaration);
    const ir::Type* checkFields(const syntax::Declaration& declaration);
    const syntax::Declaration& memberInScope(const syntax::Declaration& member, const syntax::Declaration& owner);

    // check_modifiers.cpp
    /// Checks all but a declaration's type and value. Gives its modifiers, with those of its typedef and of pragmas.
    std::uint32_t checkModifiers(const syntax::Declaration& declaration, Site site, const ir::Type* type);
    std::uint32_t checkMajority(const syntax::Declaration& declaration, Site site, const ir::Type* type);

    // check_registers.cpp
    std::span<const ir::Register> checkRegisters(const syntax::Declaration& declaration, const ir::Type* type);
    void checkPackOffset(const syntax::Declaration& declaration, Site site, const ir::Type* type);
    void checkPlacing(std::span<const ir::Variable* const> members);

    // check_declarations.cpp
    void checkGlobal(const syntax::Declaration& declaration, std::vector<ir::Variable*>* bufferMembers);
    void checkConstantBuffer(const syntax::Declaration& declaration);
    void checkGlobalVariable(const syntax::Declaration& declaration, std::vector<ir::Variable*>* bufferMembers);
    ir::Variable* checkOrRecallVariable(const syntax::Declaration& declaration, Site site, ir::Storage storage);
    ir::Variable* checkVariable(const syntax::Declaration& declaration, Site site, ir::Storage storage);
    void checkInitialValue(const syntax::Declaration& declaration, const ir::Variable& variable, Site site);
    void appendItems(const syntax::Expression& list, Expressions& items);
    std::span<const ir::Attribute> checkAttributes(std::span<const syntax::Attribute> attributes);

    // split_uniforms.cpp
    /// Both are the variable itself, unless it is a uniform with resources inside it.
    struct SplitUniform {
        ir::Variable* named = nullptr;
        ir::Variable* numbers = nullptr;
    };
    SplitUniform splitUniform(ir::Variable* uniform);
    Expression valueOfUniform(ir::Variable* uniform);
    void appendUniformParts(const ir::Type& type, const std::string& name, Expression numbers, Expressions& parts);

    // check_functions.cpp
    void declareFunction(const syntax::Declaration& declaration, const ir::Type* owner);
    void resolveOverloads(Global& global);
    void resolveSignature(Overload& overload);
    void checkSignature(Overload& overload);
    void checkDefaults(std::span<ir::Variable* const> parameters);
    void failIfReached(LateError error);
    void mergeRedeclaration(Overload& earlier, Overload& later);
    void enqueue(Overload& overload);
    void checkQueued();
    void checkBody(Overload& overload);
    void checkReached(Overload& overload, Location call, std::size_t depth);

    // check_statements.cpp
    void checkStatement(const syntax::Statement& statement, Statements& into);
    const ir::Statement* checkBlock(std::span<const syntax::Statement* const> statements, Location location,
                                    Location end = {});
    void checkLocalDeclarations(const syntax::Statement& statement, Statements& into, bool inLoopStart);
    void checkLoop(const syntax::Statement& statement, ir::Statement& loop, Statements& into);
    void checkSwitch(const syntax::Statement& statement, ir::Statement& result);
    void checkCaseEnds(const ir::Statement& choice);
    Expression checkReturnValue(const syntax::Statement& statement);
    Expression checkCondition(const syntax::Expression& condition);

    // check_expressions.cpp
    Expression check(const syntax::Expression& expression);
    Expressions checkAll(syntax::Expressions expressions);
    Expression checkLiteral(const Token& token);
    Expression checkName(const Token& name);
    Expression checkMember(Expression base, const Token& member);
    Expression checkSwizzle(Expression base, const Token& member);
    Expression checkUnread(const syntax::Expression& error);
    Expression checkIndex(Expression base, Expression index, Location location);
    Expression checkLevelIndex(const syntax::Expression& index);
    Expression checkCast(const syntax::Expression& cast);
    Expression construct(const ir::Type* type, const Expressions& parts, Location location);
    Expression convert(Expression value, const ir::Type* type);
    void warnOfTruncation(Expression value, const ir::Type* type);
    Expression make(ir::Expression expression, const Expressions& operands = {});
    Expression constant(double value, ir::Scalar scalar, Location location);
    Expression reference(ir::Variable* variable, Location location);
    Expression fail(Location location, RuleId rule, std::string message, std::string help = {});
    Expression invalid(Location location);
    static bool anyInvalid(const Expressions& expressions);

    // check_operators.cpp
    Expression checkPrefix(const syntax::Expression& expression);
    Expression checkIncrement(const syntax::Expression& expression);
    Expression checkBinary(Symbol symbol, Expression left, Expression right, Location location);
    Expression checkAssignment(const syntax::Expression& expression);
    Expression checkConditional(const syntax::Expression& expression);
    // check_targets.cpp
    Expression currentValue(Expression target, Location location);
    Expression assign(ir::ExpressionKind kind, Expression target, Expression value, Location location);
    Expression assignThroughCast(Expression cast, Expression value, Location location);
    void appendLeaves(Expression whole, Expressions& leaves);
    Expression checkOutputArgument(Expression argument);
    bool checkWritable(Expression target);
    void markWritten(ir::Variable& variable);

    // check_calls.cpp
    struct Match {
        Overload* overload = nullptr;
        std::uint64_t cost = 0;
        /// Another that fits as well.
        Overload* rival = nullptr;
    };
    Expression checkCall(const syntax::Expression& call);
    Expression checkMethodCall(const syntax::Expression& call);
    static Match bestOverload(const std::vector<Overload*>& overloads, const Expressions& arguments);
    Expression callFunction(const Token& name, const std::vector<Overload*>& overloads, Expressions arguments,
                            Expression object);
    Expression failCall(const Token& name, const std::vector<Overload*>& overloads, const Expressions& arguments);

    // check_builtins.cpp
    /// These give null, and report nothing, if no row of that name takes the arguments.
    Expression callBuiltin(const Token& name, const Expressions& arguments);
    Expression callIntrinsic(const ir::Intrinsic& row, Location location, const Expressions& arguments);
    Expression callMethod(const ir::Method& row, Location location, const Expressions& arguments);
    Expression lengthOfResource(Expression object, Location location);
    Expression callBuiltinMethod(const Token& name, const Expressions& arguments);
    Expression failShaderModel6(const Token& name);
    Expression failBuiltin(const Token& name, const Expressions& arguments);
    std::optional<Expressions> bindArguments(const Expressions& arguments, const std::vector<const ir::Type*>& types,
                                             std::string_view roles);

    Parser& parser_;
    ir::Module& module_;
    Reporter& reporter_;
    std::span<const DeclaredKeyword> keywords_;
    Outline* outline_;
    CheckerMemo* memo_;
    Context context_;
    /// Those of the open traces, the innermost last.
    std::vector<Lookup> lookups_;
    std::unordered_set<Symbol> lostGlobals_;
    /// Strings and other objects of effect files, which may be declared but not used.
    std::unordered_set<Symbol> effectObjects_;
    std::uint32_t nextOrder_ = 0;
    SymbolMap<Global> globals_;
    std::vector<const ir::Variable*> globalVariables_;
    Arena arena_;
    std::vector<Overload*> overloads_;
    /// Of the body being checked.
    std::vector<std::pair<Overload*, Location>> calls_;
    std::map<const Overload*, std::vector<LateError>> lateErrors_;
    std::deque<Overload*> queue_;
    /// The calls in globals' initialisers and in default arguments.
    std::vector<std::pair<Overload*, Location>> globalCalls_;
    CheckingWork work_;
    bool hasWarnedOfDouble_ = false;
};

/// A way to call one of an object's methods.
struct MethodForm {
    const ir::Method* row = nullptr;
    const ir::Type* result = nullptr;
    std::vector<const ir::Type*> parameters;
    std::size_t required = 0;
};

/// Those of a texture, buffer or stream. For a legacy sampler, the functions that take it first.
std::vector<MethodForm> methodFormsOf(const ir::Type& object, ir::Module& module);

/// "(float3, int)".
std::string describeArguments(std::span<const ir::Expression* const> arguments);

} // namespace shadery::hlsl
