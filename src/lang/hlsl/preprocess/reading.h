// One run of the preprocessor. Others use preprocessor.h.
#pragma once

#include "lang/hlsl/preprocess/macros.h"

#include <deque>

namespace shadery::hlsl {

void sortUnique(std::vector<Symbol>& symbols);

class Preprocessor : public TokenSource {
public:
    Preprocessor(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter, bool onlyPragmas);

    Preprocessed run();
    ScannedPragmas scan();
    Token read() override;

private:
    struct OpenFile {
        const LexedText* text = nullptr;
        std::uint32_t origin = 0;
        std::uint32_t next = 0;
        /// How many of the text's directives lie behind.
        std::uint32_t directivesRead = 0;
        std::size_t outerConditionals = 0;
        bool heedsPragmas = true;
        std::size_t straySpacesPassed = 0;
    };

    /// A line that starts with `#`.
    struct Directive {
        Token name;
        std::span<const Token> arguments;
    };

    /// How things stood at the start of the stretch that is being read. Meanwhile `result_` has only its output, and
    /// the earlier tokens count among `tokensOpened_`.
    struct Recording {
        std::list<Stretch>* alike = nullptr;
        Stretch::Setting setting;
        Preprocessed earlierOutput;
        std::uint32_t start = 0;
        std::size_t origins = 0;
        std::size_t reports = 0;
        std::size_t tokensOpened = 0;
        std::size_t tokensMade = 0;
        /// Whether it has done something that a Stretch cannot hold.
        bool isSpoilt = false;
    };

    /// Those that may not be reading this line.
    Rivals rivalsHere() const {
        return conditionals_.empty() ? 0 : conditionals_.back().rivals | conditionals_.back().outerRivals;
    }
    bool isSkipping() const { return !conditionals_.empty() && !conditionals_.back().isActive; }
    std::span<const Conditional> conditionalsOf(const OpenFile& file) const {
        return std::span(conditionals_).subspan(file.outerConditionals);
    }

    // preprocessor.cpp
    void takeFromExpander();
    void readTokens();
    void loseCode(Location location, RuleId rule, std::string message, std::string help = {});
    void reportStraySpaces(OpenFile& file, std::uint32_t end, Severity severity);
    void copyPlainTokens();
    void limitTokens(Location location);
    void open(const IncludedText& included, Location from);
    void close(const Token& end);
    static void skipToDirective(OpenFile& file);
    void runDirective(OpenFile& file);
    void reportStrayHash(const Token& hash);

    // conditionals.cpp
    bool forgetAlternatives(std::size_t from);
    Rivals compareRivals(const Directive& directive, bool value);
    void noteDisputedBranch(const OpenFile& file, Location location);
    void compareAlternatives(const Directive& directive, bool value);
    void recordSkipped(bool wasSkipping, Location hash, Location last);
    bool runConditional(const Directive& directive);
    bool test(const Directive& directive);
    bool evaluate(std::span<const Token> tokens, Location location);

    // commands.cpp
    static std::vector<Token> located(const Directive& directive);
    bool namesMacro(const Directive& directive);
    void runCommand(const Directive& directive);
    Location ownLineBehind(Location location) const;
    void runPragma(const Directive& directive);
    void include(const Directive& directive);

    // stretches.cpp
    /// Gives whether it has moved on in the file.
    bool repeatOrRecord(OpenFile& file);
    bool repeat(const Stretch& stretch, OpenFile& file);
    void startRecording(const OpenFile& file, std::list<Stretch>& alike);
    void endRecording(const OpenFile& file);
    void stopUsingMemo();

    const PreprocessorInput& input_;
    SourceMap& sources_;
    Reporter& reporter_;
    PreprocessorMemo* memo_;
    MacroExpander macros_;
    bool onlyPragmas_;
    std::deque<LexedText> definitions_;
    /// One for each definition, and then the input's.
    std::vector<IncludedText> texts_;
    std::size_t nextText_ = 0;
    std::size_t tokensOpened_ = 0;
    std::vector<OpenFile> files_;
    std::vector<Conditional> conditionals_;
    std::vector<const SourceFile*> readOnce_;
    Token end_;
    bool lacksCode_ = false;
    Preprocessed result_;
    std::optional<Recording> recording_;
    std::vector<shaderlab::Pragma> pragmas_;
};

} // namespace shadery::hlsl
