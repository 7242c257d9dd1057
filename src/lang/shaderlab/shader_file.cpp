#include "lang/shaderlab/shader_file.h"

#include "base/text.h"
#include "lang/shaderlab/parse_properties.h"
#include "lang/shaderlab/parse_state.h"
#include "lang/shaderlab/vocabulary.h"
#include "urp/queues.h"

#include <algorithm>
#include <cmath>

namespace shadery::shaderlab {
namespace {

constexpr std::pair<const char*, int> kQueues[] = {
    {"Background", urp::kBackgroundQueue},   {"Geometry", urp::kGeometryQueue}, {"AlphaTest", urp::kAlphaTestQueue},
    {"Transparent", urp::kTransparentQueue}, {"Overlay", urp::kOverlayQueue},   {"", 0},
};

/// A Shader, Category, SubShader or Pass, before it inherits from those around it.
struct Block {
    Level level = Level::Shader;
    PassKind passKind = PassKind::Ordinary;
    std::size_t offset = 0;
    std::string name;
    Tags tags;
    int levelOfDetail = 0;
    std::vector<StateChange> changes;
    std::vector<CodeBlock> includes;
    std::optional<CodeBlock> program;
    std::vector<PackageRequirement> requirements;
    std::vector<Block> children;
};

/// What a block hands down to those inside it.
struct Inheritance {
    RenderState state;
    Tags tags;
    std::vector<CodeBlock> includes;

    Inheritance with(const Block& block) const {
        Inheritance result = *this;
        for (const StateChange& change : block.changes)
            change(result.state);
        for (const auto& [name, value] : block.tags)
            result.tags[name] = value;
        result.includes.append_range(block.includes);
        return result;
    }
};

class FileParser {
public:
    explicit FileParser(const SourcePointer& source) : scanner_(*source), file_{.source = source} {}

    ShaderFile parse() {
        try {
            scanner_.start();
            if (!scanner_.acceptWord("Shader"))
                scanner_.failExpecting("'Shader'");
            file_.name = scanner_.expectString("the shader's name");
            collect(parseBlock(Level::Shader, 0), {});
            if (!scanner_.atEnd() && scanner_.errors().empty())
                scanner_.failExpecting("the end of the file");
        } catch (const InputError& error) {
            scanner_.giveUp(error);
        }
        file_.errors = scanner_.errors();
        file_.lacksCode = scanner_.hasSkippedCode();
        return std::move(file_);
    }

private:
    Block parseBlock(Level level, std::size_t offset) {
        Block block{.level = level, .offset = offset};
        scanner_.readEntries([&] {
            if (!parseCode(block) && !parseChild(block) &&
                !(level == Level::Shader ? parseHeader() : parseCommand(block)))
                failOnUnknownWord(level);
        });
        return block;
    }

    [[noreturn]] void failOnUnknownWord(Level level) const {
        std::vector<std::string> choices = stateCommandNames();
        for (const Level each : {Level::Shader, Level::SubShader, Level::Pass})
            choices.append_range(structureWords(each));
        for (const CodeWord& word : kCodeWords)
            choices.emplace_back(word.opening);
        scanner_.failExpecting(
            level == Level::Shader ? "Properties, SubShader, Fallback or '}'" : "a ShaderLab command or '}'", choices);
    }

    bool parseCode(Block& block) {
        const auto word = std::ranges::find(kCodeWords, scanner_.peekWord(), &CodeWord::opening);
        if (word == std::end(kCodeWords) || (!word->isInclude && block.level < Level::SubShader))
            return false;
        const auto [begin, end] = scanner_.readCode(word->closing);
        countBlock(begin);
        (word->isInclude ? block.includes.emplace_back() : block.program.emplace()) = {word->language, begin, end};
        return true;
    }

    bool parseChild(Block& block) {
        const std::size_t offset = scanner_.offset();
        const bool holdsPasses = block.level == Level::SubShader;
        if (block.level == Level::Shader && scanner_.acceptWord("Category")) {
            block.children.push_back(parseBlock(Level::Category, offset));
        } else if (block.level < Level::SubShader && scanner_.acceptWord("SubShader")) {
            block.children.push_back(parseBlock(Level::SubShader, offset));
        } else if (holdsPasses && scanner_.acceptWord("Pass")) {
            block.children.push_back(parseBlock(Level::Pass, offset));
        } else if (holdsPasses && scanner_.acceptWord("UsePass")) {
            block.children.push_back({Level::Pass, PassKind::Use, offset, scanner_.expectString("a pass's name")});
        } else if (holdsPasses && scanner_.acceptWord("GrabPass")) {
            scanner_.skipBlock();
            block.children.push_back({Level::Pass, PassKind::Grab, offset});
        } else {
            return false;
        }
        countBlock(offset);
        return true;
    }

    void countBlock(std::size_t offset) {
        constexpr int kMostBlocks = 1024;
        if (++blocks_ > kMostBlocks)
            throw InputError("limit"_rule,
                             "the shader has more than the limit of " + std::to_string(kMostBlocks) +
                                 " SubShaders, passes and programs",
                             file_.source->spanAt(offset));
    }

    bool parseHeader() {
        if (scanner_.acceptWord("Properties")) {
            parseProperties(scanner_, file_.properties);
        } else if (scanner_.acceptWord("Fallback")) {
            if (!scanner_.acceptWord("Off") && !scanner_.acceptWord("False"))
                file_.fallback = scanner_.expectString("Off, or a shader's name");
        } else if (scanner_.acceptWord("CustomEditor")) {
            file_.customEditor = scanner_.expectString("a class name");
        } else if (scanner_.acceptWord("CustomEditorForRenderPipeline")) {
            scanner_.expectString("a class name");
            scanner_.expectString("a pipeline asset's class name");
        } else if (scanner_.acceptWord("Dependency")) {
            const std::string role(scanner_.expectString("the dependency's name"));
            scanner_.expect('=');
            file_.dependencies[role] = scanner_.expectString("a shader's name");
        } else {
            return false;
        }
        return true;
    }

    bool parseCommand(Block& block) {
        if (scanner_.acceptWord("Tags"))
            parseTags(block);
        else if (scanner_.acceptWord("Name"))
            block.name = scanner_.expectString("the pass's name");
        else if (scanner_.acceptWord("LOD"))
            block.levelOfDetail = static_cast<int>(std::clamp(scanner_.expectNumber(), -1e9F, 1e9F));
        else if (scanner_.acceptWord("PackageRequirements"))
            parseRequirements(block.requirements);
        else if (StateChange change = parseStateCommand(scanner_))
            block.changes.push_back(std::move(change));
        else
            return false;
        return true;
    }

    std::pair<std::string, Span> parseString(std::string_view what) {
        const std::size_t offset = scanner_.offset();
        const std::string text = scanner_.expectString(what);
        return {text, file_.source->spanAt(offset, text.size() + 2)};
    }

    void parseTags(Block& block) {
        scanner_.expect('{');
        while (!scanner_.accept('}')) {
            const auto [name, nameSpan] = parseString("a tag's name");
            scanner_.expect('=');
            const auto [value, valueSpan] = parseString("the tag's value");
            block.tags[toLower(name)] = value;
            file_.writtenTags.push_back({name, value, nameSpan, valueSpan, block.level == Level::Pass});
            scanner_.accept(',');
        }
    }

    void parseRequirements(std::vector<PackageRequirement>& requirements) {
        scanner_.expect('{');
        while (!scanner_.accept('}')) {
            PackageRequirement& requirement = requirements.emplace_back(scanner_.expectString("a package's name"));
            if (scanner_.accept(':'))
                requirement.versions = scanner_.expectString("a range of versions");
        }
    }

    void collect(const Block& block, const Inheritance& outer) {
        const Inheritance inherited = outer.with(block);
        if (block.level == Level::SubShader)
            file_.subShaders.push_back(
                {inherited.tags, block.levelOfDetail, {}, codeOf(block, inherited), block.requirements, block.offset});
        if (block.level == Level::Pass)
            file_.subShaders.back().passes.push_back({block.passKind, block.name, inherited.tags, inherited.state,
                                                      codeOf(block, inherited), block.requirements, block.offset});
        for (const Block& child : block.children)
            collect(child, inherited);
    }

    static std::vector<CodeBlock> codeOf(const Block& pass, const Inheritance& inherited) {
        if (!pass.program)
            return {};
        std::vector<CodeBlock> code = inherited.includes;
        std::erase_if(code, [&](const CodeBlock& include) { return include.language != pass.program->language; });
        code.push_back(*pass.program);
        return code;
    }

    Scanner scanner_;
    ShaderFile file_;
    int blocks_ = 0;
};

} // namespace

ShaderFile parseShaderFile(const SourcePointer& source) {
    return FileParser(source).parse();
}

std::string peekShaderName(const SourceFile& source) {
    try {
        Scanner scanner(source);
        scanner.start();
        return scanner.acceptWord("Shader") ? scanner.expectString("the shader's name") : "";
    } catch (const InputError&) {
        return "";
    }
}

std::vector<std::string> structureWords(Level level) {
    constexpr std::string_view kWords[] = {
        "Properties SubShader Fallback CustomEditor Category CustomEditorForRenderPipeline Dependency",
        "SubShader Tags",
        "Pass Tags LOD UsePass PackageRequirements",
        "Name Tags PackageRequirements",
    };
    return split(kWords[static_cast<int>(level)], ' ');
}

std::vector<std::string> queueNames() {
    std::vector<std::string> names;
    for (const auto& [name, queue] : kQueues)
        if (queue != 0)
            names.emplace_back(name);
    return names;
}

std::optional<int> parseQueue(std::string_view tag) {
    std::string text = toLower(tag);
    std::erase(text, ' ');
    for (const auto& [name, queue] : kQueues) {
        if (!text.starts_with(toLower(name)))
            continue;
        const std::string rest = text.substr(std::string_view(name).size());
        const std::optional<double> offset = rest.empty() && queue != 0 ? 0 : parseNumber(rest);
        if (offset && std::abs(*offset) < 1e6)
            return queue + static_cast<int>(*offset);
    }
    return std::nullopt;
}

} // namespace shadery::shaderlab
