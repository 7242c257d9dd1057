// Tokens to syntax. It fails only at a limit: what it cannot read is reported, and becomes an error node.
#pragma once

#include "lang/hlsl/parse/parser_memo.h"
#include "lang/hlsl/preprocess/preprocessor.h"

namespace shadery::hlsl {

class Parser {
public:
    /// `memo` may be null. It needs tokens whose origins come from one preprocessor's memo.
    Parser(const Preprocessed& input, Reporter& reporter, ParserMemo* memo = nullptr);

    /// The global declarations, without function bodies.
    syntax::Declarations parseGlobals();

    const syntax::Statement* parseBody(const syntax::Declaration& function);

    std::span<const Token> bodyOf(const syntax::Declaration& function) const {
        return tokens_.subspan(function.body, function.bodyEnd - function.body);
    }
    /// Whether `#pragma warning` silences the warning of truncation anywhere in it.
    bool silencesTruncation(const syntax::Declaration& function) const;
    /// Of the body that was parsed last, given a memo.
    std::span<const TypeQuestion> typeQuestions();
    bool hasDeclaredTypes() const { return !trace_.newTypeNames.empty(); }
    bool answersAlike(std::span<const TypeQuestion> questions) const;

    bool lacksCode() const { return input_.lacksCode; }

private:
    using DeclarationList = std::vector<const syntax::Declaration*>;
    using ExpressionList = std::vector<const syntax::Expression*>;

    /// Thrown once an error is reported, and caught where parsing can go on.
    struct Abandon {};

    /// Counts nesting while it lives.
    class Nested {
    public:
        explicit Nested(Parser& parser);
        Nested(const Nested&) = delete;
        Nested& operator=(const Nested&) = delete;
        ~Nested() { --parser_.depth_; }

    private:
        Parser& parser_;
    };

    /// What parsing one declaration or body has depended on and has changed.
    struct Trace {
        bool isOpen = false;
        std::vector<TypeQuestion> questions;
        std::vector<Symbol> newTypeNames;
        int bodies = 0;
    };

    /// A passage that may yet grow.
    struct PassageDraft {
        std::uint64_t key = 0;
        std::size_t start = 0;
        std::size_t end = 0;
        std::vector<Passage::Item> items;
        std::vector<TypeQuestion> questions;
        std::vector<Symbol> newTypeNames;
    };

    // parser.cpp
    const Token& peek(std::size_t ahead = 0) const { return tokens_[std::min(next_ + ahead, tokens_.size() - 1)]; }
    bool at(Symbol symbol) const { return peek().symbol == symbol; }
    bool atEnd() const { return peek().kind == TokenKind::End; }
    bool isName(std::size_t ahead) const;
    const Token& advance();
    bool accept(Symbol symbol);
    void expect(Symbol symbol);
    bool startsAnew() const;
    void expectSemicolon();
    Token expectName(std::string_view what);
    Token expectQualifiedName(std::string_view what);
    bool isKnownType(Symbol name) const {
        return static_cast<std::size_t>(name) < isTypeName_.size() && isTypeName_[static_cast<std::size_t>(name)];
    }
    bool namesType(Symbol name) const;
    void declareTypeName(Symbol name);

    // parser_memo.cpp
    void parseOrRecall(DeclarationList& list);
    void recall(const Passage& passage, DeclarationList& list);
    void recall(ParsedConstruct& construct, DeclarationList& list);
    /// Null if the memo cannot keep it.
    ParsedConstruct* parseAndRemember(DeclarationList& list);
    void addToDraft(const ParsedConstruct& construct);
    void keepDraft();
    void startTrace();

    // recovery.cpp
    /// Null if the error only follows from an earlier one.
    Diagnostic* report(Location location, std::string message);
    bool followsFromLostCode() const;
    void reportExpecting(std::string_view what);
    [[noreturn]] void failExpecting(std::string_view what);
    /// False if they never close.
    bool skipBraces();
    /// Where code is missing, for what looks like a use of one of its macros. Otherwise null.
    const syntax::Declaration* skipUnknownMacro();
    const syntax::Declaration* recoverFrom(std::size_t start);
    const syntax::Declaration* errorNodeFrom(std::size_t start);

    // parse_declarations.cpp
    void parseMembers(DeclarationList& list, bool inBraces);
    void parseGlobal(DeclarationList& list);
    void parseNamespace(DeclarationList& list);
    const syntax::Declaration* parseConstantBuffer();
    void parseDeclaration(DeclarationList& list, std::span<const syntax::Attribute> attributes);
    const syntax::Declaration* parseFunction(syntax::Declaration function);
    void skipBody(syntax::Declaration& function);
    void parseVariableTail(syntax::Declaration& variable);

    std::span<const syntax::Attribute> parseAttributes();
    std::uint32_t parseModifiers();
    std::uint32_t matrixPacking() const;
    std::optional<std::uint32_t> modifierAt(std::size_t ahead) const;
    bool isTypeAt(std::size_t ahead) const;
    const syntax::TypeName* parseType();
    const syntax::Declaration* parseStruct();
    Token qualified(Token name) const;

    // parse_annotations.cpp
    void parseAnnotations(syntax::Declaration& declaration);
    std::optional<syntax::Register> parseRegister();
    std::uint32_t parsePackOffset();

    // parse_statements.cpp
    const syntax::Statement* parseStatement();
    syntax::Statement parseKeywordStatement();
    syntax::Statement parseSimpleStatement();
    syntax::Statement parseFor();
    syntax::Statement parseSwitch();
    std::span<const syntax::Statement* const> parseStatementList();
    const syntax::Expression* parseCondition();
    bool atDeclaration() const;

    // parse_expressions.cpp
    const syntax::Expression* parseExpression();
    const syntax::Expression* parseAssignment();
    const syntax::Expression* parseInitializer();
    const syntax::Expression* parseBinary(int lowestPrecedence);
    const syntax::Expression* parseUnary();
    const syntax::Expression* parsePostfix(const syntax::Expression* base);
    const syntax::Expression* parsePrimary();
    const syntax::Expression* parseCast();
    bool atCast() const;
    void parseArguments(ExpressionList& arguments);
    const syntax::Expression* node(syntax::ExpressionKind kind, const Token& token, const ExpressionList& operands,
                                   const syntax::TypeName* type = nullptr);

    const Preprocessed& input_;
    std::span<const Token> tokens_;
    Reporter& reporter_;
    ParserMemo* memo_;
    Arena ownArena_;
    /// The memo's for the global declarations, which it keeps.
    Arena* arena_;
    std::size_t next_ = 0;
    std::size_t depth_ = 0;
    /// Of the declaration or statement being read.
    std::size_t constructStart_ = 0;
    std::optional<std::size_t> lastErrorAt_;
    /// "Outer::" inside a namespace.
    std::string namespace_;
    /// By symbol.
    std::vector<bool> isTypeName_;
    mutable Trace trace_;
    PassageDraft draft_;
};

} // namespace shadery::hlsl
