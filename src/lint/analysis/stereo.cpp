#include "lint/analysis/stereo.h"

#include <algorithm>

namespace shadery::lint {
namespace {

constexpr std::string_view kSetUpInstance = "UNITY_SETUP_INSTANCE_ID";
constexpr std::string_view kInitializeOutput = "UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO";
constexpr std::string_view kSetUpEye = "UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX";

class MacroFinder {
public:
    MacroFinder(const compiler::CheckedStage& stage, const Interpreter& interpreter)
        : stage_(stage), reach_(interpreter.reachOf(stage.stage)) {}

    /// Its first use between the braces of the function or struct that is named there.
    std::optional<std::uint32_t> offsetIn(Location name, std::string_view macro) const {
        const Location start = stage_.sources->outsideMacros(name);
        for (const Origin& origin : stage_.sources->origins()) {
            if (origin.macro != macro)
                continue;
            const Location use = stage_.sources->outsideMacros(origin.parent);
            if (use.origin == start.origin && use.offset >= start.offset && use.offset <= endOf(name))
                return use.offset;
        }
        return std::nullopt;
    }

    bool isReached(std::string_view macro) const {
        return std::ranges::any_of(
            reach_.functions, [&](const ir::Function* each) { return offsetIn(each->location, macro).has_value(); });
    }

    /// In one of the entry point's input or output structs.
    bool isInStruct(std::string_view macro, bool ofOutputs) const {
        const auto holdsIt = [&](const ir::Type* type) {
            return type->kind == ir::TypeKind::Struct && offsetIn(type->location, macro);
        };
        return (ofOutputs && holdsIt(stage_.function->returnType)) ||
               std::ranges::any_of(stage_.function->parameters, [&](const ir::Variable* each) {
                   return each->isOutput() == ofOutputs && holdsIt(each->type);
               });
    }

    /// Whether a matrix is used by a statement of the entry point that comes before this offset.
    bool transformsBefore(std::uint32_t offset) const {
        return std::ranges::any_of(stage_.function->body->children, [&](const ir::Statement* statement) {
            const ir::Expression* value =
                statement->variable != nullptr ? statement->variable->initializer : statement->expression;
            return value != nullptr && stage_.sources->outsideMacros(statement->location).offset < offset &&
                   projects(*value);
        });
    }

private:
    static bool projects(const ir::Expression& expression) {
        const std::string_view name = expression.function != nullptr ? expression.function->name : "";
        return name.ends_with("ToHClip") || name.ends_with("ToClipPos") || name == "GetVertexPositionInputs" ||
               std::ranges::any_of(expression.operands, [](const ir::Expression* each) { return projects(*each); });
    }

    std::uint32_t endOf(Location name) const {
        const std::vector<hlsl::Token>& tokens = stage_.text->tokens;
        auto token = std::ranges::find_if(tokens, [&](const hlsl::Token& each) {
            return each.location.offset == name.offset && each.location.origin == name.origin;
        });
        using hlsl::operator""_word;
        for (int depth = 0; token != tokens.end(); ++token) {
            depth += token->symbol == "{"_word ? 1 : 0;
            if (token->symbol == "}"_word && --depth == 0)
                return stage_.sources->outsideMacros(token->location).offset;
        }
        return 0;
    }

    const compiler::CheckedStage& stage_;
    const Interpreter::Reach& reach_;
};

} // namespace

void observeStereo(const compiler::CheckedVariant& variant, const Interpreter& interpreter, PassFacts& facts) {
    if (variant.stages.size() < 2)
        return;
    const auto lacks = [&](Site site, std::string_view macro, bool isLate = false) {
        facts.record({EventKind::MissingStereoMacro, site, std::string(macro), {}, isLate ? 1.0 : 0.0},
                     variant.keywords);
    };
    const compiler::CheckedStage& first = variant.stages.front();
    const MacroFinder vertex(first, interpreter);
    // With further stages, the last of them writes the eye's index, by macros that vary from author to author.
    const bool writesEye = variant.stages.size() == 2;
    if (!vertex.isInStruct("UNITY_VERTEX_INPUT_INSTANCE_ID", false))
        lacks(facts.vertexFunction, "UNITY_VERTEX_INPUT_INSTANCE_ID");
    if (writesEye && !vertex.isReached(kSetUpInstance))
        lacks(facts.vertexFunction, kSetUpInstance);
    if (writesEye && !vertex.isInStruct("UNITY_VERTEX_OUTPUT_STEREO", true))
        lacks(facts.vertexFunction, "UNITY_VERTEX_OUTPUT_STEREO");
    if (writesEye && !vertex.isReached(kInitializeOutput))
        lacks(facts.vertexFunction, kInitializeOutput);
    const std::optional<std::uint32_t> setUp = vertex.offsetIn(first.function->location, kSetUpInstance);
    if (setUp && (vertex.offsetIn(first.function->location, kInitializeOutput).value_or(*setUp) < *setUp ||
                  vertex.transformsBefore(*setUp)))
        lacks({facts.vertexFunction.file, *setUp}, kSetUpInstance, true);
    if (interpreter.reachOf(Stage::Fragment).readsScreen &&
        !MacroFinder(variant.stages.back(), interpreter).isReached(kSetUpEye))
        lacks(facts.fragmentFunction, kSetUpEye);
}

} // namespace shadery::lint
