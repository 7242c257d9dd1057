#include "ide/programs.h"

#include "base/text.h"
#include "ide/mending.h"
#include "project/settings.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::ide {
namespace {

constexpr std::size_t kKeptContexts = 12;

std::string titleOfPass(std::string_view shader, const compiler::Pass& pass, std::size_t index) {
    const std::string& name = pass.name.empty() ? pass.lightMode : pass.name;
    return fmt::format("{}, pass {}", shader, name.empty() ? std::to_string(index + 1) : name);
}

/// The blocks of a pass that the ShaderLab's errors have hidden, or of include blocks that no pass follows yet.
std::vector<shaderlab::CodeBlock> blocksUpTo(const FileText& text, const WrittenBlock& last) {
    std::vector<shaderlab::CodeBlock> blocks;
    for (const WrittenBlock& block : text.blocks)
        if (&block == &last || (block.isInclude && block.language == last.language && block.begin < last.begin))
            blocks.push_back(block);
    return blocks;
}

bool hasSameAssets(const workspace::Snapshot& before, const workspace::Snapshot& after) {
    const std::optional<std::set<FileId>> changes = after.changesSince(before);
    return changes && std::ranges::all_of(*changes, project::isShaderCode, &FileId::path);
}

bool declaresKeyword(const compiler::Pass& pass, const std::string& name) {
    return std::ranges::any_of(
        pass.keywordSets, [&](const shaderlab::KeywordSet& set) { return std::ranges::contains(set.entries, name); });
}

/// Turns off the others of its sets.
void switchKeyword(const compiler::Pass& pass, const std::string& name, bool isOn, shaderlab::Keywords& keywords) {
    for (const shaderlab::KeywordSet& set : pass.keywordSets) {
        if (!std::ranges::contains(set.entries, name))
            continue;
        if (isOn)
            std::erase_if(keywords, [&](const std::string& each) { return std::ranges::contains(set.entries, each); });
        else if (set.entries.size() > 1 && set.entries.front() == name)
            keywords.insert(set.entries[1]); // The first is on unless another is.
    }
    if (isOn)
        keywords.insert(name);
    else
        keywords.erase(name);
}

} // namespace

bool Program::mayHold(const Place& place) const {
    return place.file != root || std::ranges::any_of(blocks, [&](const shaderlab::CodeBlock& block) {
               return block.begin <= place.offset && place.offset <= block.end;
           });
}

Programs::Programs(const workspace::Snapshot& snapshot, const Choice& choice, const Programs* earlier)
    : snapshot_(snapshot), choice_(choice), files_(snapshot.compiler()) {
    if (earlier == nullptr)
        return;
    keptKnown = earlier->keptKnown;
    beforeEachAnalysis = earlier->beforeEachAnalysis;
    earlierHosts_ = earlier->earlierHosts_;
    for (const auto& [file, host] : earlier->hosts_)
        if (host != nullptr && !isRootFile(file))
            earlierHosts_[file] = {host->root, host->index};
    if (hasSameAssets(earlier->snapshot_, snapshot_))
        builds = earlier->builds;
    else // A graph may have come to use an include that was alone.
        std::erase_if(earlierHosts_, [](const auto& each) { return each.first == each.second.first; });
}

const std::vector<Program>& Programs::programsOf(FileId root) {
    if (const auto known = programs_.find(root); known != programs_.end())
        return known->second;
    std::vector<Program> programs;
    const FileText* text = files_.textOf(root);
    if (graph::isGraphFile(root.path()))
        programs = findGraphPasses(root);
    else if (text != nullptr && text->shaderLab)
        programs = findPasses(*text);
    else if (text != nullptr)
        programs = findKernels({.root = root, .pass = {.span = wholeFile(root.path())}, .blocks = {text->blocks[0]}});
    for (std::size_t index = 0; index < programs.size(); ++index)
        programs[index].index = index;
    return programs_[root] = std::move(programs);
}

std::vector<Program> Programs::findPasses(const FileText& text) const {
    std::vector<Program> programs;
    const auto add = [&](const compiler::Pass& pass, const std::vector<shaderlab::CodeBlock>& blocks) {
        if (!blocks.empty() && blocks.back().language != shaderlab::Language::Glsl)
            programs.push_back(
                {text.source->id, 0, titleOfPass(text.shaderLab->name, pass, programs.size()), pass, blocks});
    };
    for (const shaderlab::SubShader& subShader : text.shaderLab->subShaders) {
        for (const shaderlab::PassDefinition& pass : subShader.passes) {
            const auto lightMode = pass.tags.find("lightmode");
            add({.name = pass.name,
                 .lightMode = lightMode == pass.tags.end() ? "" : lightMode->second,
                 .span = text.source->spanAt(pass.offset, 4),
                 .pipelineTag = subShader.tags.contains("renderpipeline") ? subShader.tags.at("renderpipeline") : ""},
                pass.code);
        }
    }
    for (const WrittenBlock& block : text.blocks)
        if (std::ranges::none_of(programs, [&](const Program& each) { return each.mayHold({each.root, block.begin}); }))
            add({.span = text.source->spanAt(block.begin, 0)}, blocksUpTo(text, block));
    return programs;
}

std::vector<Program> Programs::findKernels(Program whole) {
    const std::shared_ptr<const compiler::Pass> pass = isRootFile(whole.root) ? loadPass(whole) : nullptr;
    if (!pass)
        return {std::move(whole)};
    std::vector<Program> kernels;
    for (const shaderlab::EntryPragma& entry : pass->source->pragmas.entries) {
        if (entry.stage != Stage::Compute)
            continue;
        const auto source = std::make_shared<compiler::ProgramSource>(*pass->source);
        source->pragmas.entries = {entry};
        Program& kernel = kernels.emplace_back(whole);
        kernel.title = fmt::format("{}, kernel {}", whole.root.path().stem().string(), entry.function);
        kernel.pass = {
            .name = entry.function, .keywordSets = pass->keywordSets, .span = entry.pragma.span(), .source = source};
    }
    if (kernels.empty())
        kernels.push_back(std::move(whole));
    return kernels;
}

std::vector<Program> Programs::findGraphPasses(FileId graph) const {
    std::vector<Program> programs;
    try {
        const compiler::ShaderPointer shader = compiler().loadPartly(graph.path());
        for (const compiler::Pass& pass : shader->passes)
            if (pass.source)
                programs.push_back({graph, 0, titleOfPass(shader->name, pass, programs.size()), pass});
    } catch (const InputError&) {
        return {};
    }
    return programs;
}

urp::Platform Programs::platformOf(const project::Project& project) const {
    try {
        return choice_.platform              ? *choice_.platform
               : project.platforms().empty() ? compiler().platform().platform
                                             : *project.platforms().begin();
    } catch (const InputError&) {
        return compiler().platform().platform;
    }
}

Programs::Tokens Programs::tokensOf(const FileText& text, const shaderlab::CodeBlock& block) {
    Tokens& tokens = tokens_[{text.source->id, block.begin}];
    if (!tokens) {
        hlsl::LexedText lexed = text.shaderLab ? hlsl::lex(text.source, block.begin, block.end) : text.lexed;
        std::optional<hlsl::LexedText> closed = closeBrackets(lexed);
        tokens = std::make_shared<const hlsl::LexedText>(std::move(closed ? *closed : lexed));
    }
    return tokens;
}

std::shared_ptr<const compiler::Pass> Programs::loadPass(const Program& program) {
    const auto pass = std::make_shared<compiler::Pass>(program.pass);
    const project::Project* project = files_.projectOf(program.root);
    if (project == nullptr)
        return nullptr;
    if (pass->source)
        return pass;
    const FileText& text = *files_.textOf(program.root);
    const auto source = std::make_shared<compiler::ProgramSource>(
        compiler::ProgramSource{.home = project->home(),
                                .file = text.source,
                                .isCg = program.blocks.back().language == shaderlab::Language::Cg,
                                .platform = platformOf(*project),
                                .lightMode = pass->lightMode});
    for (const shaderlab::CodeBlock& block : program.blocks)
        source->blocks.push_back(tokensOf(text, block));
    pass->source = source;
    try {
        source->readPragmas(compiler().surroundingsOf(*pass));
    } catch (const InputError&) {
        // The pragmas that could be read stay.
        std::erase_if(source->pragmas.entries, [](const auto& entry) { return entry.function.empty(); });
    }
    if (!isRootFile(program.root))
        source->pragmas.entries.clear();
    pass->keywordSets = source->pragmas.keywordSets;
    return pass;
}

std::shared_ptr<const compiler::Pass> Programs::passOf(const Program& program) {
    if (const auto known = passes_.find(&program); known != passes_.end())
        return known->second;
    return passes_[&program] = loadPass(program);
}

shaderlab::Keywords Programs::variantOf(const Program& program, const Departure& departure) {
    const std::shared_ptr<const compiler::Pass> pass = passOf(program);
    if (!pass)
        return {};
    shaderlab::Keywords keywords = choice_.keywords;
    for (const auto& [name, isOn] : departure.switches)
        switchKeyword(*pass, name, isOn, keywords);
    keywords = shaderlab::selectVariant(pass->keywordSets, keywords, {});
    try {
        if (project::usesGammaSpace(*files_.projectOf(program.root)))
            keywords.insert(shaderlab::kGammaKeyword);
    } catch (const InputError&) {
        return keywords;
    }
    return keywords;
}

Context Programs::analyse(const Program& program, FileId focus, const Departure& departure) {
    const AnalysisKey key(&program, focus, departure);
    if (const auto known = std::ranges::find(contexts_, key, &std::pair<AnalysisKey, Context>::first);
        known != contexts_.end())
        return known->second;
    beforeEachAnalysis();
    Context context = makeContext(program, focus, departure);
    if (contexts_.size() == kKeptContexts)
        contexts_.pop_front();
    contexts_.emplace_back(key, context);
    return context;
}

Context Programs::makeContext(const Program& program, FileId focus, const Departure& departure) {
    const std::shared_ptr<const compiler::Pass> loaded = passOf(program);
    if (!loaded)
        return {};
    const auto source = std::make_shared<compiler::ProgramSource>(*loaded->source);
    source->focus = focus;
    const FileText* include = focus != program.root ? files_.textOf(focus) : nullptr;
    // The include cache respells some names of the bundled library, so its tokens are kept if they can be.
    if (include != nullptr && !include->shaderLab && (!files_.isLibrary(focus) || !departure.forced.empty()))
        source->focusText = tokensOf(*include, include->blocks.front());
    for (const Place& branch : departure.forced) {
        for (Tokens& tokens :
             branch.file == program.root ? std::span(source->blocks) : std::span(&source->focusText, 1))
            if (tokens && !branchesUpTo(*tokens, branch.offset).empty())
                tokens = std::make_shared<const hlsl::LexedText>(forceBranch(*tokens, branch.offset));
    }
    for (const auto& [name, isOn] : departure.switches)
        if (isOn && !declaresKeyword(*loaded, name))
            source->pragmas.defines.push_back(name);

    // The analysis points into the pass, so it keeps it.
    struct Owner {
        compiler::Pass pass;
        std::optional<compiler::Analysis> analysis;
    };
    const auto owner = std::make_shared<Owner>(*loaded);
    owner->pass.source = source;
    const compiler::Surroundings surroundings = compiler().surroundingsOf(*loaded);
    const compiler::Analysis& analysis = owner->analysis.emplace(
        compiler::analyseFor(platformOf(surroundings.project), *source, surroundings, owner->pass,
                             variantOf(program, departure), compiler::Detail::WithOutline));
    if (analysis.stages.empty())
        return {};
    return {program.title, {owner, &owner->pass}, {owner, &analysis}, &analysis.stages.front()};
}

} // namespace shadery::ide
