#include "lang/hlsl/parse/builtin_types.h"

#include "base/text.h"
#include "lang/hlsl/preprocess/symbol_map.h"

#include <algorithm>

namespace shadery::hlsl {
namespace {

using BuiltinTypes = SymbolMap<BuiltinType>;

constexpr std::pair<const char*, ir::Scalar> kScalarSpellings[] = {
    {"bool", ir::Scalar::Bool},
    {"int", ir::Scalar::Int},
    {"uint", ir::Scalar::Uint},
    {"dword", ir::Scalar::Uint},
    {"half", ir::Scalar::Half},
    {"float", ir::Scalar::Float},
    {"double", ir::Scalar::Double},
    {"min16float", ir::Scalar::Min16Float},
    {"min10float", ir::Scalar::Min16Float},
    {"min16int", ir::Scalar::Min16Int},
    {"min12int", ir::Scalar::Min16Int},
    {"min16uint", ir::Scalar::Min16Uint},
};

void addNumericTypes(BuiltinTypes& types, const std::string& name, ir::Scalar scalar) {
    types[intern(name)].type = ir::scalarType(scalar);
    for (int first = 1; first <= 4; ++first) {
        const std::string vector = name + std::to_string(first);
        types[intern(vector)].type = ir::numericType(ir::TypeKind::Vector, scalar, 1, first);
        for (int second = 1; second <= 4; ++second)
            types[intern(vector + "x" + std::to_string(second))].type =
                ir::numericType(ir::TypeKind::Matrix, scalar, first, second);
    }
}

const BuiltinTypes& builtinTypes() {
    static const BuiltinTypes table = [] {
        BuiltinTypes types;
        types["void"_word].type = ir::voidType();
        types["vector"_word].type = ir::vectorType(ir::Scalar::Float, 4);
        types["matrix"_word].type = ir::numericType(ir::TypeKind::Matrix, ir::Scalar::Float, 4, 4);
        for (const auto& [name, scalar] : kScalarSpellings)
            addNumericTypes(types, name, scalar);
        for (const ir::ObjectClass& object : ir::objectClasses()) {
            const std::string name(object.name);
            types[intern(name)].object = &object;
            if (object.kind != ir::TypeKind::Texture && object.kind != ir::TypeKind::LegacySampler)
                continue;
            types[intern(name + "_float")] = {ir::vectorType(ir::Scalar::Float, 4), &object};
            types[intern(name + "_half")] = {ir::vectorType(ir::Scalar::Half, 4), &object};
        }
        // Direct3D 9's spellings, which FXC still takes.
        for (const auto& [old, current] : {std::pair("texture1D", "Texture1D"),
                                           {"texture2D", "Texture2D"},
                                           {"texture3D", "Texture3D"},
                                           {"textureCUBE", "TextureCube"}})
            types[intern(old)].object = &ir::objectClass(current);
        return types;
    }();
    return table;
}

} // namespace

const BuiltinType* findBuiltinType(Symbol name) {
    return builtinTypes().find(name);
}

const ir::Type* findCaselessType(std::string_view name) {
    for (const std::string_view known : {"dword", "float", "vector", "matrix"})
        if (equalsIgnoringCase(name, known))
            return findBuiltinType(intern(known))->type;
    return nullptr;
}

bool isEffectTypeName(std::string_view name) {
    constexpr std::string_view kNames[] = {"string",           "texture",           "PixelShader",
                                           "VertexShader",     "BlendState",        "RasterizerState",
                                           "DepthStencilView", "DepthStencilState", "RenderTargetView"};
    return std::ranges::any_of(kNames, [&](std::string_view known) { return equalsIgnoringCase(name, known); });
}

// Microsoft's list of keywords is longer, but its compiler takes `sample`, `precise` and others as names.
bool isReservedName(Symbol name) {
    static const auto reserved = std::to_array<Symbol>(
        {"point"_word, "line"_word, "triangle"_word, "lineadj"_word, "triangleadj"_word, "linear"_word, "unorm"_word,
         "snorm"_word, "vector"_word, "matrix"_word, "register"_word, "packoffset"_word, intern("sampler"),
         intern("string"), intern("String"), intern("pass"), intern("Pass"), intern("technique")});
    return std::ranges::contains(reserved, name);
}

std::vector<std::string> builtinTypeNames() {
    std::vector<std::string> names;
    for (const Symbol name : builtinTypes().names())
        names.emplace_back(spelling(name));
    return names;
}

bool isShaderModel6Name(std::string_view name) {
    constexpr std::string_view kStarts[] = {"float16_t",
                                            "int16_t",
                                            "uint16_t",
                                            "int64_t",
                                            "uint64_t",
                                            "WaveActive",
                                            "WavePrefix",
                                            "WaveReadLane",
                                            "WaveGetLane",
                                            "WaveIsFirstLane",
                                            "QuadRead",
                                            "RayQuery",
                                            "NonUniformResourceIndex"};
    return std::ranges::any_of(kStarts, [&](std::string_view start) { return name.starts_with(start); });
}

} // namespace shadery::hlsl
