#include "ide/completion/builtins.h"

#include "base/text.h"
#include "lang/hlsl/parse/builtin_types.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::ide::completion {
namespace {

struct IntrinsicWords {
    std::string_view name;
    std::string_view parameters;
    std::string_view meaning;
};

/// One that is not here has the parameters x, y and z.
constexpr IntrinsicWords kIntrinsicWords[] = {
    {"all", "x", "Whether no component is zero."},
    {"any", "x", "Whether some component is not zero."},
    {"atan2", "y x", "The angle of the point (x, y), from -pi to pi."},
    {"clamp", "x min max", "x, kept between min and max."},
    {"clip", "x", "Discards the pixel if any component is below zero."},
    {"cross", "a b", "The cross product."},
    {"ddx", "x", "How x changes from this pixel to the next one across."},
    {"ddy", "x", "How x changes from this row of pixels to the next."},
    {"distance", "a b", "length(a - b)"},
    {"dot", "a b", "The sum of the components' products."},
    {"faceforward", "n incident reference", "n, turned to face against the incident direction."},
    {"fmod", "x y", "The remainder of x / y, with the sign of x."},
    {"frac", "x", "x - floor(x)"},
    {"frexp", "x exponent", "Splits x into a mantissa and a power of two."},
    {"fwidth", "x", "abs(ddx(x)) + abs(ddy(x))"},
    {"ldexp", "x exponent", "x * exp2(exponent)"},
    {"lerp", "a b t", "a + (b - a) * t"},
    {"lit", "nDotL nDotH power", "The ambient, diffuse and specular factors, and 1."},
    {"mad", "a b c", "a * b + c"},
    {"modf", "x whole", "Splits x into its fraction and its whole part."},
    {"mul", "a b", "The matrix product. A vector is a row on the left, and a column on the right."},
    {"normalize", "v", "v / length(v), which is NaN for a zero vector."},
    {"pow", "base exponent", "NaN for a negative base."},
    {"rcp", "x", "1 / x"},
    {"reflect", "incident normal", "incident - 2 * dot(incident, normal) * normal"},
    {"refract", "incident normal ratio", "The refracted direction, or zero where all is reflected."},
    {"rsqrt", "x", "1 / sqrt(x)"},
    {"saturate", "x", "x, kept between 0 and 1."},
    {"sign", "x", "-1, 0 or 1."},
    {"sincos", "angle sine cosine", "Both at once."},
    {"smoothstep", "from to x", "Rises smoothly from 0 to 1 as x goes from one edge to the other."},
    {"step", "edge x", "1 where x >= edge, otherwise 0."},
};

/// For the letters of ir::Intrinsic.
constexpr std::pair<char, std::string_view> kIntrinsicTypes[] = {
    {'t', "out T"},  {'V', "vector"}, {'S', "scalar"},  {'3', "float3"},  {'4', "float4"}, {'X', "matrix"},
    {'M', "matrix"}, {'1', "float"},  {'B', "boolN"},   {'I', "intN"},    {'U', "uintN"},  {'F', "floatN"},
    {'b', "bool"},   {'v', "void"},   {'D', "doubleN"}, {'a', "inout T"},
};

/// For the letters of ir::Method.
constexpr std::pair<std::string_view, std::string_view> kMethodRoles[] = {
    {"sc", "state"}, {"PpQ", "uv"},      {"W", "uvAndLevel"},    {"Z", "uvAndBias"},  {"l", "level"},
    {"b", "bias"},   {"r", "reference"}, {"G", "gradient"},      {"m", "leastLevel"}, {"OX", "offset"},
    {"K", "texel"},  {"i", "sample"},    {"L", "texelAndLevel"}, {"u", "index"},
};

std::string_view typeWord(char letter) {
    const auto* found = std::ranges::find(kIntrinsicTypes, letter, &std::pair<char, std::string_view>::first);
    return found == std::end(kIntrinsicTypes) ? "T" : found->second;
}

CallForm intrinsicForm(const ir::Intrinsic& row) {
    const auto* words = std::ranges::find(kIntrinsicWords, row.name, &IntrinsicWords::name);
    const bool isListed = words != std::end(kIntrinsicWords);
    std::string_view names = isListed ? words->parameters : "x y z";
    if (row.kind == ir::IntrinsicKind::Atomic)
        names = row.op == ir::Op::AtomicCompareExchange ? "target expected value original" : "target value original";
    std::vector<std::string> parameters;
    for (const auto& [letter, name] : std::views::zip(row.parameters, split(names, ' ')))
        parameters.push_back(fmt::format("{} {}", typeWord(letter), name));
    CallForm form = formOf(fmt::format("{} {}", typeWord(row.result), row.name), parameters);
    form.documentation = isListed ? words->meaning : "";
    return form;
}

std::string roleName(const hlsl::MethodForm& method, std::size_t index) {
    const ir::Method& row = *method.row;
    const char letter = row.parameters[index];
    if (row.access == ir::Access::Dimensions) {
        const bool hasLevel = row.parameters.starts_with('u');
        const bool isLast = index + 1 == method.parameters.size();
        if (hasLevel && (index == 0 || isLast))
            return isLast ? "levels" : "level";
        if (row.receiver >= ir::Receiver::ElementBuffer)
            return index == 0 ? "count" : "stride";
        if (row.receiver == ir::Receiver::MultisampledTexture && isLast)
            return "samples";
        return split("width height depth", ' ').at(index - (hasLevel ? 1 : 0));
    }
    if (letter == 'u' && index > 0)
        return "value";
    for (const auto& [letters, name] : kMethodRoles)
        if (letters.contains(letter))
            return std::string(name);
    return letter == 'o' ? "original" : "value";
}

std::vector<std::string> methodParameters(const hlsl::MethodForm& method) {
    std::vector<std::string> parameters;
    for (std::size_t index = 0; index < method.parameters.size(); ++index) {
        const std::string text = fmt::format("{}{} {}", method.row->parameters[index] == 'o' ? "out " : "",
                                             method.parameters[index]->name(), roleName(method, index));
        parameters.push_back(index < method.required ? text : "[" + text + "]");
    }
    return parameters;
}

void appendLegacyForms(std::string_view name, ir::Module& module, std::vector<CallForm>& forms) {
    for (const ir::ObjectClass& object : ir::objectClasses()) {
        if (object.kind != ir::TypeKind::LegacySampler)
            continue;
        const ir::Type* sampler = module.objectType(object, ir::vectorType(ir::Scalar::Float, 4));
        for (const hlsl::MethodForm& method : hlsl::methodFormsOf(*sampler, module)) {
            if (method.row->name != name)
                continue;
            std::vector<std::string> parameters = methodParameters(method);
            parameters.insert(parameters.begin(), fmt::format("{} map", object.name));
            forms.push_back(formOf(fmt::format("float4 {}", name), parameters));
        }
    }
}

/// By components, and by a shorter vector and the rest, or by rows.
std::vector<CallForm> constructorForms(std::string_view name, const ir::Type& type) {
    const auto typeOf = [&](int size) { return ir::vectorType(type.scalar, size)->name(); };
    std::vector<CallForm> forms;
    if (type.kind == ir::TypeKind::Matrix) {
        std::vector<std::string> rows;
        std::vector<std::string> cells;
        for (int row = 0; row < type.rows; ++row) {
            rows.push_back(fmt::format("{} row{}", typeOf(type.columns), row));
            for (int column = 0; column < type.columns; ++column)
                cells.push_back(fmt::format("{} m{}{}", typeOf(1), row, column));
        }
        return {formOf(std::string(name), rows), formOf(std::string(name), cells)};
    }
    constexpr std::string_view kLetters = "xyzw";
    for (int first = 1; first < std::max<int>(type.columns, 2); ++first) {
        std::vector parameters = {fmt::format("{} {}", typeOf(first), kLetters.substr(0, first))};
        for (int rest = first; rest < type.columns; ++rest)
            parameters.push_back(fmt::format("{} {}", typeOf(1), kLetters[rest]));
        forms.push_back(formOf(std::string(name), parameters));
    }
    return forms;
}

} // namespace

CallForm formOf(const std::string& head, std::span<const std::string> parameters) {
    CallForm form{head + "("};
    for (const std::string& parameter : parameters) {
        form.label += form.parameters.empty() ? "" : ", ";
        form.parameters.emplace_back(form.label.size(), form.label.size() + parameter.size());
        form.label += parameter;
    }
    form.label += ")";
    return form;
}

CallForm formOf(const hlsl::MethodForm& method) {
    return formOf(fmt::format("{} {}", method.result->name(), method.row->name), methodParameters(method));
}

std::span<const std::string_view> builtinFunctionNames() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const ir::Intrinsic& row : ir::intrinsics())
            if (row.kind != ir::IntrinsicKind::Unsupported && row.op != ir::Op::Noise)
                all.push_back(row.name);
        for (const ir::Method& row : ir::methods())
            if (row.receiver >= ir::Receiver::Legacy1D && row.receiver <= ir::Receiver::LegacyCube)
                all.push_back(row.name);
        all.erase(std::ranges::unique(all).begin(), all.end());
        return all;
    }();
    return names;
}

std::vector<CallForm> builtinForms(std::string_view name, ir::Module& module) {
    const hlsl::BuiltinType* builtin = hlsl::findBuiltinType(hlsl::intern(name));
    if (builtin != nullptr && builtin->object == nullptr && builtin->type->isNumeric())
        return constructorForms(name, *builtin->type);
    std::vector<CallForm> forms;
    for (const ir::Intrinsic& row : ir::intrinsics())
        if (row.name == name && row.kind != ir::IntrinsicKind::Unsupported)
            forms.push_back(intrinsicForm(row));
    if (name.starts_with("tex"))
        appendLegacyForms(name, module, forms);
    return forms;
}

} // namespace shadery::ide::completion
