#include "lang/shaderlab/parse_state.h"

#include "base/text.h"
#include "lang/shaderlab/state_names.h"
#include "lang/shaderlab/vocabulary.h"

namespace shadery::shaderlab {
namespace {

/// The words for the values 0, 1, 2...; `|` separates the spellings of one value.
struct Vocabulary {
    const char* what;
    std::string_view words;
};

constexpr Vocabulary kNumber{"a number", ""};
constexpr Vocabulary kSwitch{"On or Off", "Off|False On|True"};
constexpr Vocabulary kCullModes{"Back, Front or Off", "Off|False Front Back|On|True"};
constexpr Vocabulary kComparisons{"a comparison",
                                  "Off|Disabled|False Never Less Equal LEqual|On|True Greater NotEqual GEqual Always"};
constexpr Vocabulary kStencilOperations{"a stencil operation",
                                        "Keep Zero Replace IncrSat DecrSat Invert IncrWrap DecrWrap"};
constexpr Vocabulary kBlendFactors{"a blend factor",
                                   "Zero One DstColor SrcColor OneMinusDstColor SrcAlpha OneMinusSrcColor DstAlpha "
                                   "OneMinusDstAlpha SrcAlphaSaturate OneMinusSrcAlpha"};
constexpr Vocabulary kBlendOperations{
    "a blend operation",
    "Add Sub RevSub Min Max LogicalClear LogicalSet LogicalCopy LogicalCopyInverted LogicalNoop LogicalInvert "
    "LogicalAnd LogicalNand LogicalOr LogicalNor LogicalXor LogicalEquiv LogicalAndReverse LogicalAndInverted "
    "LogicalOrReverse LogicalOrInverted Multiply Screen Overlay Darken Lighten ColorDodge ColorBurn HardLight "
    "SoftLight Difference Exclusion HSLHue HSLSaturation HSLColor HSLLuminosity"};

template <typename Enum>
std::string firstSpelling(const Vocabulary& vocabulary, Enum value) {
    return split(split(vocabulary.words, ' ').at(static_cast<std::size_t>(value)), '|').front();
}

StateValue parseValue(Scanner& scanner, const Vocabulary& vocabulary) {
    if (scanner.at('['))
        return {.property = std::string(trim(scanner.readBracketed('[', ']')))};
    if (scanner.atNumber())
        return {.constant = scanner.expectNumber()};
    std::vector<std::string> choices;
    int value = 0;
    for (const std::string& spellings : split(vocabulary.words, ' ')) {
        for (const std::string& word : split(spellings, '|')) {
            if (scanner.acceptWord(word))
                return StateValue::of(value);
            choices.push_back(word);
        }
        ++value;
    }
    scanner.failExpecting(vocabulary.what, choices);
}

/// A change to the render target whose number is next, or to all of them.
class TargetChoice {
public:
    explicit TargetChoice(Scanner& scanner) {
        if (!scanner.atNumber())
            return;
        const std::size_t offset = scanner.offset();
        const float index = scanner.expectNumber();
        if (!(index >= 0 && index < 8))
            scanner.failAt(offset, 1, "a render target's number is 0 to 7");
        first_ = static_cast<std::size_t>(index);
        count_ = 1;
    }

    StateChange change(std::function<void(TargetState&)> apply) const {
        return [*this, apply = std::move(apply)](RenderState& state) {
            for (TargetState& target : std::span(state.targets).subspan(first_, count_))
                apply(target);
        };
    }

private:
    std::size_t first_ = 0;
    std::size_t count_ = 8;
};

// Blend [target] Off | source destination [, sourceAlpha destinationAlpha]
StateChange parseBlend(Scanner& scanner) {
    const TargetChoice targets(scanner);
    TargetState blend;
    if (!scanner.acceptWord("Off")) {
        blend.sourceAlpha = blend.sourceColor = parseValue(scanner, kBlendFactors);
        blend.destinationAlpha = blend.destinationColor = parseValue(scanner, kBlendFactors);
        if (scanner.accept(',')) {
            blend.sourceAlpha = parseValue(scanner, kBlendFactors);
            blend.destinationAlpha = parseValue(scanner, kBlendFactors);
        }
    }
    return targets.change([blend](TargetState& target) {
        target.sourceColor = blend.sourceColor;
        target.destinationColor = blend.destinationColor;
        target.sourceAlpha = blend.sourceAlpha;
        target.destinationAlpha = blend.destinationAlpha;
    });
}

// BlendOp [target] operation [, alphaOperation]
StateChange parseBlendOp(Scanner& scanner) {
    const TargetChoice targets(scanner);
    const StateValue color = parseValue(scanner, kBlendOperations);
    const StateValue alpha = scanner.accept(',') ? parseValue(scanner, kBlendOperations) : color;
    return targets.change([color, alpha](TargetState& target) {
        target.colorOp = color;
        target.alphaOp = alpha;
    });
}

// ColorMask RGBA | 0 | [_Property] [target]
StateChange parseColorMask(Scanner& scanner) {
    const std::string channels = toUpper(scanner.peekWord());
    StateValue mask;
    if (!channels.empty() && channels.find_first_not_of("RGBA") == std::string::npos) {
        int bits = 0;
        for (const char channel : channels)
            bits |= 1 << std::string_view("ABGR").find(channel);
        mask = StateValue::of(bits);
        scanner.acceptWord(channels);
    } else {
        mask = parseValue(scanner, {"channels such as RGB, or 0", "Off"});
    }
    return TargetChoice(scanner).change([mask](TargetState& target) { target.colorMask = mask; });
}

// Offset factor, units
StateChange parseOffset(Scanner& scanner) {
    const StateValue factor = parseValue(scanner, kNumber);
    scanner.expect(',');
    const StateValue units = parseValue(scanner, kNumber);
    return [factor, units](RenderState& state) {
        state.offsetFactor = factor;
        state.offsetUnits = units;
    };
}

template <StateValue RenderState::* Field, const Vocabulary& Words>
StateChange parseField(Scanner& scanner) {
    return [value = parseValue(scanner, Words)](RenderState& state) { state.*Field = value; };
}

struct StencilCommand {
    const char* name;
    StateValue StencilFace::* field;
    const Vocabulary& vocabulary;
};

constexpr StencilCommand kStencilFaceCommands[] = {
    {"Comp", &StencilFace::compare, kComparisons},
    {"Pass", &StencilFace::pass, kStencilOperations},
    {"Fail", &StencilFace::fail, kStencilOperations},
    {"ZFail", &StencilFace::depthFail, kStencilOperations},
};

constexpr std::pair<const char*, StateChange (*)(Scanner&)> kStencilNumberCommands[] = {
    {"Ref", parseField<&RenderState::stencilReference, kNumber>},
    {"ReadMask", parseField<&RenderState::stencilReadMask, kNumber>},
    {"WriteMask", parseField<&RenderState::stencilWriteMask, kNumber>},
};

StateChange parseStencilCommand(Scanner& scanner) {
    std::vector<std::string> choices;
    for (const auto& [name, parse] : kStencilNumberCommands)
        if (scanner.acceptWord(choices.emplace_back(name)))
            return parse(scanner);
    for (const StencilCommand& command : kStencilFaceCommands) {
        for (const std::string_view face : {"", "Front", "Back"}) {
            if (!scanner.acceptWord(choices.emplace_back(command.name + std::string(face))))
                continue;
            return [face, field = command.field, value = parseValue(scanner, command.vocabulary)](RenderState& state) {
                if (face != "Back")
                    state.stencilFront.*field = value;
                if (face != "Front")
                    state.stencilBack.*field = value;
            };
        }
    }
    scanner.failExpecting("a stencil command or '}'", choices);
}

StateChange parseStencil(Scanner& scanner) {
    std::vector<StateChange> changes;
    scanner.expect('{');
    while (!scanner.accept('}'))
        changes.push_back(parseStencilCommand(scanner));
    return [changes](RenderState& state) {
        for (const StateChange& change : changes)
            change(state);
    };
}

// Fixed-function commands have no effect on a pass with a program.
void changeNothing(RenderState& /*state*/) {}

StateChange skipFixedFunctionBlock(Scanner& scanner) {
    if (scanner.at('['))
        scanner.readBracketed('[', ']');
    scanner.skipBlock();
    return changeNothing;
}

StateChange skipFixedFunctionValue(Scanner& scanner) {
    if (scanner.at('('))
        scanner.readBracketed('(', ')');
    else
        parseValue(scanner, {"a value", "Off|False|On|True|AmbientAndDiffuse|Emission"});
    return changeNothing;
}

StateChange skipAlphaTest(Scanner& scanner) {
    parseValue(scanner, kComparisons);
    if (scanner.at('[') || scanner.atNumber())
        parseValue(scanner, kNumber);
    return changeNothing;
}

constexpr Vocabulary kUsualChannels{"channels such as RGB, or 0", "RGBA RGB R G B A 0"};

struct StateCommand {
    const char* name;
    StateChange (*parse)(Scanner&);
    /// What it takes, and how many before any comma. Null for a fixed-function command.
    const Vocabulary* vocabulary = nullptr;
    std::size_t values = 1;
};

constexpr StateCommand kStateCommands[] = {
    {"AlphaToMask", parseField<&RenderState::alphaToMask, kSwitch>, &kSwitch},
    {"Blend", parseBlend, &kBlendFactors, 2},
    {"BlendOp", parseBlendOp, &kBlendOperations},
    {"ColorMask", parseColorMask, &kUsualChannels},
    {"Conservative", parseField<&RenderState::conservative, kSwitch>, &kSwitch},
    {"Cull", parseField<&RenderState::cull, kCullModes>, &kCullModes},
    {"Offset", parseOffset, &kNumber},
    {"Stencil", parseStencil, &kNumber, 0},
    {"ZClip", parseField<&RenderState::depthClip, kSwitch>, &kSwitch},
    {"ZTest", parseField<&RenderState::depthTest, kComparisons>, &kComparisons},
    {"ZWrite", parseField<&RenderState::depthWrite, kSwitch>, &kSwitch},
    {"AlphaTest", skipAlphaTest},
    {"BindChannels", skipFixedFunctionBlock},
    {"Color", skipFixedFunctionValue},
    {"ColorMaterial", skipFixedFunctionValue},
    {"Fog", skipFixedFunctionBlock},
    {"Lighting", skipFixedFunctionValue},
    {"Material", skipFixedFunctionBlock},
    {"SeparateSpecular", skipFixedFunctionValue},
    {"SetTexture", skipFixedFunctionBlock},
};

Command commandTaking(std::string name, const Vocabulary& vocabulary, std::size_t values = 1) {
    Command command{std::move(name), values == 0 ? "" : vocabulary.what, values};
    for (const std::string& spellings : split(vocabulary.words, ' '))
        if (!spellings.empty())
            command.choices.push_back(spellings.substr(0, spellings.find('|')));
    return command;
}

} // namespace

std::vector<Command> stateCommands() {
    std::vector<Command> commands;
    for (const StateCommand& command : kStateCommands) {
        if (command.vocabulary != nullptr)
            commands.push_back(commandTaking(command.name, *command.vocabulary, command.values));
        if (command.parse == parseBlend)
            commands.back().choices.emplace_back("Off");
    }
    return commands;
}

std::vector<Command> stencilCommands() {
    std::vector<Command> commands;
    for (const auto& command : kStencilNumberCommands)
        commands.push_back(commandTaking(command.first, kNumber));
    for (const char* face : {"", "Front", "Back"})
        for (const StencilCommand& command : kStencilFaceCommands)
            commands.push_back(commandTaking(command.name + std::string(face), command.vocabulary));
    return commands;
}

StateChange parseStateCommand(Scanner& scanner) {
    for (const StateCommand& command : kStateCommands)
        if (scanner.acceptWord(command.name))
            return command.parse(scanner);
    return {};
}

std::vector<std::string> stateCommandNames() {
    std::vector<std::string> names;
    for (const StateCommand& command : kStateCommands)
        names.emplace_back(command.name);
    return names;
}

std::string spell(BlendFactor factor) {
    return firstSpelling(kBlendFactors, factor);
}

std::string spell(BlendOp op) {
    return firstSpelling(kBlendOperations, op);
}

std::string spell(Compare compare) {
    return firstSpelling(kComparisons, compare);
}

std::string spell(Cull cull) {
    return firstSpelling(kCullModes, cull);
}

std::string spell(StencilOp op) {
    return firstSpelling(kStencilOperations, op);
}

} // namespace shadery::shaderlab
