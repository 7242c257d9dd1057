#include "ide/variants.h"

#include "ide/activity.h"
#include "ide/programs.h"

#include <algorithm>

namespace shadery::ide {
namespace {

std::vector<Range> overlapOf(const std::vector<Range>& first, const std::vector<Range>& second) {
    std::vector<Range> both;
    for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end();) {
        if (const Range range(std::max(a->first, b->first), std::min(a->second, b->second)); range.first < range.second)
            both.push_back(range);
        ++(a->second < b->second ? a : b);
    }
    return both;
}

/// What every pass that reads the block leaves out.
std::vector<Range> skippedInAll(Programs& programs, const Program& host, FileId file, const WrittenBlock& block) {
    std::vector<Range> skipped = {{block.begin, block.end}};
    bool isRead = false;
    for (const Program& program : programs.programsOf(host.root)) {
        if (skipped.empty() || !program.mayHold({file, block.begin}))
            continue;
        const Context context = programs.analyse(program, file);
        if (!context)
            continue;
        for (const compiler::AnalysedStage& stage : context.analysis->stages) {
            for (const std::vector<Range>& reading : skippedIn(stage, file)) {
                skipped = overlapOf(skipped, reading);
                isRead = true;
            }
        }
    }
    return isRead ? skipped : std::vector<Range>();
}

} // namespace

std::vector<Span> inactiveRanges(Reader& reader, const Path& file) {
    using hlsl::operator""_word;
    Programs& programs = reader.programs();
    const FileText* text = programs.files().textOf(FileId(file));
    std::vector<Span> spans;
    if (text == nullptr)
        return spans;
    for (const WrittenBlock& block : text->blocks) {
        const bool hasConditional =
            std::ranges::contains(text->tokensIn(block.begin, block.end), "endif"_word, &hlsl::Token::symbol);
        const Program* host = hasConditional ? programs.hostOf(text->source->id) : nullptr;
        if (host == nullptr)
            continue;
        for (const auto& [begin, end] : skippedInAll(programs, *host, text->source->id, block)) {
            const std::size_t lineEnd = text->source->text.find('\n', begin);
            const std::size_t lastEnd = text->source->text.rfind('\n', end - 1);
            if (lastEnd != std::string::npos && lineEnd < lastEnd)
                spans.push_back(text->source->spanAt(lineEnd + 1, lastEnd - lineEnd));
        }
    }
    return spans;
}

VariantChoices variantChoices(Reader& reader, const Path& file) {
    Programs& programs = reader.programs();
    VariantChoices choices{.platforms = urp::namesOf(urp::everyPlatform())};
    const Program* host = programs.hostOf(FileId(file));
    if (host == nullptr)
        return choices;
    choices.root = host->root;
    const shaderlab::ShaderFile* shader = reader.shaderLabOf(file);
    choices.context = shader != nullptr            ? shader->name
                      : host->root == FileId(file) ? file.filename().string()
                                                   : host->title;
    for (const Program& program : programs.programsOf(host->root)) {
        const std::shared_ptr<const compiler::Pass> pass = programs.passOf(program);
        if (!pass)
            continue;
        for (const shaderlab::KeywordSet& set : pass->keywordSets) {
            std::vector<std::string> names = set.entries;
            std::erase(names, "");
            if (set.kind != shaderlab::KeywordKind::DynamicBranch && !names.empty() &&
                !std::ranges::contains(choices.keywordSets, names))
                choices.keywordSets.push_back(std::move(names));
        }
    }
    return choices;
}

} // namespace shadery::ide
