#include "compiler/analysis.h"

#include "base/text.h"
#include "compiler/memo_pool.h"
#include "compiler/mixed_libraries.h"
#include "compiler/release_errors.h"
#include "diagnostics/deadline.h"
#include "lang/hlsl/check/checker.h"
#include "lang/ir/link.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>

namespace shadery::compiler {
namespace {

std::string stageMacro(Stage stage) {
    return "SHADER_STAGE_" + toUpper(stageName(stage));
}

bool isMacroName(std::string_view name) {
    return !name.empty() && isNameStart(name.front()) && std::ranges::all_of(name, isNameCharacter);
}

/// `NAME=VALUE` or `NAME`, as it would follow `#define`.
std::string definitionOf(std::string text) {
    const std::size_t equals = text.find('=');
    return equals == std::string::npos ? text + " 1" : text.replace(equals, 1, " ");
}

std::vector<hlsl::DeclaredKeyword> declaredKeywordsOf(const ProgramSource& source) {
    std::vector<hlsl::DeclaredKeyword> keywords;
    for (const shaderlab::KeywordSet& set : source.pragmas.keywordSets)
        for (const std::string& name : set.entries)
            if (isMacroName(name))
                keywords.push_back({hlsl::intern(name), set.kind == shaderlab::KeywordKind::DynamicBranch});
    return keywords;
}

hlsl::PreprocessorInput inputFor(const Surroundings& surroundings, const ProgramSource& source, urp::Platform platform,
                                 const shaderlab::Keywords& variant, const shaderlab::EntryPragma& entry) {
    hlsl::PreprocessorInput input = source.preprocessorInput(surroundings, platform);
    for (const std::string& feature : urp::featureNames(source.pragmas.featuresFor(variant)))
        input.definitions.push_back(definitionOf("SHADER_AVAILABLE_" + toUpper(feature)));
    input.definitions.push_back(fmt::format("SHADER_TARGET {}", source.pragmas.targetFor(variant)));
    if (variant.contains(shaderlab::kGammaKeyword))
        input.definitions.push_back(fmt::format("{} 1", shaderlab::kGammaKeyword));
    // Unity adds this variant without a pragma.
    if (const std::string stereo = "STEREO_INSTANCING_ON";
        variant.contains(stereo) && !source.pragmas.isSeenBy(entry.stage, stereo, platform))
        input.definitions.push_back(definitionOf(stereo));
    input.definitions.push_back(definitionOf(stageMacro(entry.stage)));
    for (const std::vector<std::string>* defines : {&source.pragmas.defines, &entry.defines})
        for (const std::string& text : *defines)
            input.definitions.push_back(definitionOf(text));
    for (const hlsl::DeclaredKeyword& keyword : declaredKeywordsOf(source)) {
        const std::string name(hlsl::spelling(keyword.name));
        input.watched.push_back(keyword.name);
        if (variant.contains(name) && source.pragmas.isSeenBy(entry.stage, name, platform))
            input.definitions.push_back(definitionOf(name));
        if (surroundings.project.unityVersion()[0] >= 6000)
            input.definitions.push_back(definitionOf(name + "_KEYWORD_DECLARED"));
    }
    return input;
}

shaderlab::Keywords namesOf(std::span<const hlsl::Symbol> symbols) {
    shaderlab::Keywords keywords;
    for (const hlsl::Symbol symbol : symbols)
        keywords.emplace(hlsl::spelling(symbol));
    return keywords;
}

/// The program as one stage's macros make it. It serves every stage for which they make the same.
struct Unit {
    MemoPool::Loan memo;
    SourceMap& sources = memo->sources;
    Reporter reporter;
    hlsl::Outline outline;
    hlsl::Preprocessed text;
    std::optional<hlsl::Parser> parser;
    std::optional<hlsl::Checker> checker;

    explicit Unit(Diagnostics& diagnostics,
                  MemoPool::Loan loan = {new AnalysisMemo, std::default_delete<AnalysisMemo>()})
        : memo(std::move(loan)), reporter(sources, diagnostics) {}
};

struct Storage {
    std::vector<hlsl::DeclaredKeyword> keywords;
    /// As the units report them: each stage finds the errors of the code that they share.
    Diagnostics diagnostics;
    std::list<Unit> units;
};

class Analyser {
public:
    Analyser(Analysis& result, const ProgramSource& source, urp::Platform platform, Storage& storage, Detail detail)
        : result_(result), source_(source), platform_(platform), storage_(storage), detail_(detail) {}

    void run() {
        // Such a keyword changes SHADER_TARGET.
        for (const shaderlab::TargetPragma& target : source_.pragmas.targets)
            result_.consulted.insert_range(target.keywords);
        std::vector<ir::EntryPoint> entries;
        for (const shaderlab::EntryPragma& entry : source_.pragmas.entries) {
            Unit& unit = unitFor(entry);
            entries.push_back({entry.stage, findEntryPoint(unit, entry), &unit.sources});
            addStage(entry.stage, entries.back().function, unit);
        }
        // An include file has no entry points, but its functions can be checked.
        if (entries.empty())
            addStage(Stage::Fragment, nullptr, unitFor({.stage = Stage::Fragment}));
        if (hasErrors(storage_.diagnostics))
            return;
        ir::LinkResult linked = ir::link(entries, result_.pass.span);
        storage_.diagnostics.append_range(linked.diagnostics);
        result_.program = std::move(linked.program);
    }

private:
    void addStage(Stage stage, const ir::Function* function, const Unit& unit) {
        result_.stages.push_back(
            {stage, function, &unit.sources, &unit.text, unit.checker->globalVariables(), &unit.outline});
    }

    const ir::Function* findEntryPoint(Unit& unit, const shaderlab::EntryPragma& entry) {
        const ir::Function* function = unit.checker->checkEntryPoint(entry.function);
        if (function == nullptr && !unit.checker->mayBeLost(hlsl::intern(entry.function)))
            storage_.diagnostics.push_back({.rule = "unknown-function"_rule,
                                            .message = fmt::format("there is no function '{}'", entry.function),
                                            .span = entry.pragma.span(),
                                            .help = suggestName(entry.function, unit.checker->functionNames())});
        return function;
    }

    /// Whether a keyword that the code looks at is on in only one of the two stages.
    bool seesOtherKeywords(Stage stage, Stage other) const {
        return std::ranges::any_of(result_.keywords, [&](const std::string& keyword) {
            return result_.consulted.contains(keyword) && source_.pragmas.isSeenBy(stage, keyword, platform_) !=
                                                              source_.pragmas.isSeenBy(other, keyword, platform_);
        });
    }

    Unit& unitFor(const shaderlab::EntryPragma& entry) {
        std::list<Unit>& units = storage_.units;
        if (!units.empty() && units.front().text.servesAlternatives &&
            entry.defines == source_.pragmas.entries.front().defines &&
            !seesOtherKeywords(entry.stage, source_.pragmas.entries.front().stage))
            return units.front();
        hlsl::PreprocessorInput input = inputFor(result_.surroundings, source_, platform_, result_.keywords, entry);
        if (units.empty())
            for (const shaderlab::EntryPragma& each : source_.pragmas.entries)
                input.alternatives.push_back(hlsl::intern(stageMacro(each.stage)));
        // An outline needs every name looked up anew.
        MemoPool* memos = detail_ == Detail::Verdict ? result_.surroundings.memos : nullptr;
        Unit& unit = memos != nullptr ? units.emplace_back(storage_.diagnostics, memos->lend(units.size()))
                                      : units.emplace_back(storage_.diagnostics);
        input.memo = memos != nullptr ? &unit.memo->preprocessor : nullptr;
        unit.outline.focus = source_.focus;
        input.outline = detail_ == Detail::WithOutline ? &unit.outline : nullptr;
        unit.text = hlsl::preprocess(input, unit.sources, unit.reporter);
        result_.consulted.merge(namesOf(unit.text.consulted));
        result_.differences.append_range(unit.text.differences);
        for (const std::vector<hlsl::Symbol>& group : unit.text.testedTogether)
            result_.testedTogether.insert(namesOf(group));
        for (Unit& earlier : units) {
            if (&earlier != &unit && std::ranges::equal(earlier.text.tokens, unit.text.tokens, {}, &hlsl::Token::symbol,
                                                        &hlsl::Token::symbol)) {
                units.pop_back();
                return earlier;
            }
        }
        unit.parser.emplace(unit.text, unit.reporter, memos != nullptr ? &unit.memo->parser : nullptr);
        unit.checker.emplace(*unit.parser, unit.memo->module, unit.reporter, storage_.keywords, input.outline,
                             memos != nullptr ? &unit.memo->checker : nullptr);
        unit.checker->checkProgram(unit.parser->parseGlobals());
        return unit;
    }

    Analysis& result_;
    const ProgramSource& source_;
    urp::Platform platform_;
    Storage& storage_;
    Detail detail_;
};

} // namespace

Analysis analyse(const Surroundings& surroundings, const Pass& pass, const shaderlab::Keywords& variant,
                 Detail detail) {
    return analyseFor(pass.source->platform, *pass.source, surroundings, pass, variant, detail);
}

Analysis analyseFor(urp::Platform platform, const ProgramSource& source, const Surroundings& surroundings,
                    const Pass& pass, const shaderlab::Keywords& variant, Detail detail) {
    checkDeadline();
    const auto storage = std::make_shared<Storage>(declaredKeywordsOf(source));
    Analysis result{.pass = pass, .surroundings = surroundings, .keywords = variant, .storage = storage};
    try {
        Analyser(result, source, platform, *storage, detail).run();
    } catch (const InputError& error) {
        storage->diagnostics.append_range(error.diagnostics());
    }
    if (!storage->units.empty()) {
        blameMixedLibraries(storage->diagnostics, storage->units.front().sources, *pass.source, surroundings.project);
        explainByRelease(storage->diagnostics, surroundings.project, storage->units.back().sources);
    }
    if (pass.source->graph)
        pass.source->graph->blameNodes(storage->diagnostics);
    for (Diagnostic& diagnostic : storage->diagnostics)
        addOnce(result.diagnostics, std::move(diagnostic));
    sortByPlace(result.diagnostics);
    return result;
}

hlsl::PreprocessorInput stageInput(const Surroundings& surroundings, const ProgramSource& source,
                                   const shaderlab::Keywords& variant, const shaderlab::EntryPragma& entry) {
    return inputFor(surroundings, source, source.platform, variant, entry);
}

std::vector<std::pair<Stage, std::string>> preprocessVariant(const Surroundings& surroundings, const Pass& pass,
                                                             const shaderlab::Keywords& variant) {
    std::vector<std::pair<Stage, std::string>> texts;
    for (const shaderlab::EntryPragma& entry : pass.source->pragmas.entries) {
        Diagnostics diagnostics;
        Unit unit(diagnostics);
        unit.text = hlsl::preprocess(inputFor(surroundings, *pass.source, pass.source->platform, variant, entry),
                                     unit.sources, unit.reporter);
        unit.reporter.throwIfErrors();
        texts.emplace_back(entry.stage, hlsl::printTokens(unit.text.tokens) + "\n");
    }
    return texts;
}

} // namespace shadery::compiler
