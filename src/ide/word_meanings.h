// What the words of one spelling stand for. A use joins its declaration, so declarations in different branches, passes
// or shaders become one thing as soon as one word names them both.
#pragma once

#include "ide/usage.h"
#include "ide/word_groups.h"

namespace shadery::ide {

/// A word in the text of the root being visited.
struct Mention {
    const FileText* text = nullptr;
    const hlsl::Token* token = nullptr;
    /// The declarations that it could name, in the passes of that root.
    std::set<Place> guesses;
};

class WordMeanings {
public:
    struct Word : Reference {
        /// Whether an analysis has said what it stands for.
        bool isBound = false;
        /// Whether that analysis had a declaration of what is asked about, as for another overload.
        bool isBoundBeside = false;
        std::optional<Role> role;
        bool isUniform = false;
        std::size_t scopeEnd = 0;
    };

    explicit WordMeanings(const UsageQuery& query);

    /// The word that is asked about, or else what stands for the first root's global.
    const Place& start() const { return start_; }
    /// Those that stand for the same.
    std::vector<const Word*> foundSoFar();
    /// Whether an analysis has shown that it stands for the same, or for something beside it.
    bool isDecided(const Mention& mention);
    bool isGlobalOf(FileId root);
    bool hasRead(FileId file) const { return usage_.filesRead.contains(file); }

    /// False if the ShaderLab does not have the name.
    bool learnFromShaderLab(const FileText& shader);
    void learnFrom(const Context& context);
    /// If no analysis has bound the word, notes what it could name in that stage.
    void guess(const compiler::AnalysedStage& stage, Mention& mention);
    /// After all the analyses of the root.
    void settle(FileId root, const Place& place, const Mention& mention);

    Usage takeUsage(const std::set<FileId>& visitedRoots);

private:
    Word& wordAt(const Span& span);
    void learnFromStage(const compiler::AnalysedStage& stage, FileId root);
    void noteRival(const compiler::AnalysedStage& stage, const hlsl::Outline::Declaration& rival);

    const UsageQuery& query_;
    Place start_;
    WordGroups groups_;
    std::map<Place, Word> words_;
    std::map<Place, std::set<Place>> doubts_;
    std::optional<Span> globalRival_;
    Usage usage_;
};

} // namespace shadery::ide
