#include "ide/completion/code_site.h"

#include "ide/programs.h"

namespace shadery::ide::completion {
namespace {

shaderlab::ProgramPragmas pragmasOf(const compiler::ProgramSource& source, const compiler::Surroundings& surroundings) {
    Diagnostics ignored;
    SourceMap sources;
    Reporter reporter(sources, ignored);
    try {
        const hlsl::PreprocessorInput input = source.preprocessorInput(surroundings, source.platform);
        return shaderlab::interpretPragmas(hlsl::scanPragmas(input, sources, reporter).pragmas, ignored);
    } catch (const InputError&) {
        return {}; // A condition after the place may be half typed too.
    }
}

} // namespace

std::optional<CodeSite> codeSiteOf(const SourcePointer& file, const LabPlace* lab) {
    if (lab == nullptr)
        return CodeSite{file, {.end = file->text.size()}};
    if (lab->code.empty() || lab->code.back().language == shaderlab::Language::Glsl)
        return std::nullopt;
    return CodeSite{file, lab->code.back(), {lab->code.begin(), lab->code.end() - 1}};
}

compiler::Pass passAt(Reader& reader, const CodeSite& site) {
    const std::string extension = extensionOf(site.file->path);
    if (extension != ".shader" && extension != ".compute")
        if (const Program* host = reader.programs().hostOf(site.file->id))
            if (const auto pass = reader.programs().passOf(*host); pass && pass->source)
                return *pass;
    compiler::Compiler& compiler = reader.snapshot().compiler();
    const project::Project& project = compiler.projectOf(site.file->path);
    const auto source = std::make_shared<compiler::ProgramSource>();
    source->home = project.home();
    source->file = site.file;
    source->isCg = site.block.language == shaderlab::Language::Cg;
    source->platform = reader.choice().platform.value_or(*project.platforms().begin());
    std::vector<shaderlab::CodeBlock> blocks = site.outerBlocks;
    blocks.push_back(site.block);
    for (const shaderlab::CodeBlock& block : blocks)
        source->blocks.push_back(std::make_shared<hlsl::LexedText>(hlsl::lex(site.file, block.begin, block.end)));
    compiler::Pass pass{.source = source};
    source->pragmas = pragmasOf(*source, compiler.surroundingsOf(pass));
    return pass;
}

std::span<const shaderlab::Property> propertiesOf(Reader& reader, const Path& shader) {
    const shaderlab::ShaderFile* file = reader.shaderLabOf(shader);
    return file != nullptr ? std::span(file->properties) : std::span<const shaderlab::Property>();
}

} // namespace shadery::ide::completion
