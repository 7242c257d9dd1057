// What is declared at a place: the program compiled up to there, and no further.
#pragma once

#include "ide/completion/closing.h"
#include "ide/completion/code_site.h"
#include "ide/completion/offers.h"
#include "lang/hlsl/check/checker.h"

namespace shadery::ide::completion {

using Declared = hlsl::Outline::Declaration;

class Known {
public:
    /// `object` is an operand whose type is wanted, and may be empty. Throws InputError if the project is unreadable.
    Known(Reader& reader, const CodeSite& site, const CodePlace& place, std::size_t offset,
          std::span<const hlsl::Token> object = {});
    Known(const Known&) = delete;
    Known& operator=(const Known&) = delete;

    const compiler::ProgramSource& source() const { return *pass_.source; }
    const Closing& closing() const { return closing_; }
    ir::Module& module() { return module_; }

    /// Whether a circle of includes has led back to the whole file.
    bool readsPastPlace() const { return readsPastPlace_; }
    /// A later text of the file, with the same code up to the place. A declaration's comment may stand after that.
    void takeCommentsFrom(SourcePointer file) { latestText_ = std::move(file); }

    /// The macros, and the types, functions and variables outside functions, latest first. Without those that the
    /// bundled library keeps to itself.
    std::span<const Declared> globals() const { return globals_; }
    /// Innermost first.
    std::span<const Declared> locals() const { return locals_; }
    /// The function that the place is in, with its namespaces.
    std::string_view scope() const { return scope_; }
    /// An error type if it is unknown.
    const ir::Type& objectType() const { return *objectType_; }

    bool isPrivate(std::string_view name, Location location) const;
    Rank rankOf(const Declared& declared) const;
    std::string declarationOf(const Declared& declared) const;
    std::string commentOf(const Declared& declared) const;
    /// This must last until the offers are finished.
    void offer(std::string_view label, const Declared& declared, Rank rank, Offers& offers) const;

private:
    hlsl::PreprocessorInput inputFor(Reader& reader, const CodeSite& site, const CodePlace& place);
    void check();
    void gather(Location end);
    const ir::Type* resultOfCall(std::span<const hlsl::Token> object) const;

    compiler::Pass pass_;
    hlsl::LexedText cutText_;
    SourcePointer latestText_;
    bool readsPastPlace_ = false;
    Diagnostics diagnostics_;
    SourceMap sources_;
    Reporter reporter_{sources_, diagnostics_};
    hlsl::Outline outline_;
    hlsl::Preprocessed text_;
    ir::Module module_;
    std::optional<hlsl::Parser> parser_;

    Closing closing_;
    std::vector<Declared> globals_;
    std::vector<Declared> locals_;
    std::string_view scope_;
    const ir::Type* objectType_ = ir::errorType();
};

} // namespace shadery::ide::completion
