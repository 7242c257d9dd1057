#include "lang/spirv/builder.h"

#include "diagnostics/diagnostic.h"

#include <span>

namespace shadery::spirv {
namespace {

void appendInstruction(Words& section, spv::Op op, std::initializer_list<std::uint32_t> first,
                       std::span<const std::uint32_t> rest = {}) {
    const std::size_t count = 1 + first.size() + rest.size();
    if (count > 0xFFFF)
        throw RunError("an instruction has more operands than SPIR-V can hold");
    section.push_back(static_cast<std::uint32_t>(count << spv::WordCountShift) | op);
    section.insert(section.end(), first.begin(), first.end());
    section.insert(section.end(), rest.begin(), rest.end());
}

Words wordsOf(std::string_view text) {
    Words words(text.size() / 4 + 1);
    for (std::size_t index = 0; index < text.size(); ++index)
        words[index / 4] |= static_cast<std::uint32_t>(static_cast<unsigned char>(text[index])) << (index % 4 * 8);
    return words;
}

} // namespace

Builder::Builder() : extendedInstructions_(newId()), entryPoint_(newId()), capabilities_{spv::CapabilityShader} {}

void Builder::decorate(Id target, spv::Decoration decoration, const Words& operands) {
    appendInstruction(decorations_, spv::OpDecorate, {target, decoration}, operands);
}

void Builder::decorateMemberOffset(Id structType) {
    appendInstruction(decorations_, spv::OpMemberDecorate, {structType, 0, spv::DecorationOffset, 0});
}

void Builder::name(Id target, std::string_view text) {
    appendInstruction(names_, spv::OpName, {target}, wordsOf(text.substr(0, 200)));
}

void Builder::executionMode(spv::ExecutionMode mode, const Words& operands) {
    appendInstruction(modes_, spv::OpExecutionMode, {entryPoint_, mode}, operands);
}

Id Builder::distinctType(spv::Op op, const Words& operands) {
    const Id id = newId();
    appendInstruction(declarations_, op, {id}, operands);
    return id;
}

Id Builder::type(spv::Op op, const Words& operands) {
    Words key = operands;
    key.push_back(op);
    Id& id = declared_[std::move(key)];
    if (id == 0)
        id = distinctType(op, operands);
    return id;
}

Id Builder::constant(spv::Op op, Id type, const Words& operands) {
    Words key = operands;
    key.insert(key.end(), {type, op});
    Id& id = declared_[std::move(key)];
    if (id == 0)
        appendInstruction(declarations_, op, {type, id = newId()}, operands);
    return id;
}

void Builder::defineConstant(Id id, Id type, std::uint32_t word) {
    appendInstruction(declarations_, spv::OpConstant, {type, id, word});
}

Id Builder::variable(spv::StorageClass storage, Id type, Id initializer, Id id) {
    const Id pointer = pointerType(storage, type);
    id = id != 0 ? id : newId();
    const bool isLocal = storage == spv::StorageClassFunction;
    appendInstruction(isLocal ? functions_ : declarations_, spv::OpVariable, {pointer, id, storage},
                      {&initializer, initializer != 0 ? 1U : 0U});
    if (!isLocal)
        globalVariables_.push_back(id);
    return id;
}

Words Builder::beginFunction(Id function, Id returnType, const Words& parameterTypes) {
    Words signature = {returnType};
    signature.append_range(parameterTypes);
    appendInstruction(functions_, spv::OpFunction, {returnType, function, 0, type(spv::OpTypeFunction, signature)});
    Words parameters;
    for (const Id parameterType : parameterTypes)
        appendInstruction(functions_, spv::OpFunctionParameter, {parameterType, parameters.emplace_back(newId())});
    appendInstruction(functions_, spv::OpLabel, {newId()});
    isBlockOpen_ = true;
    return parameters;
}

void Builder::endFunction() {
    functions_.append_range(body_);
    body_.clear();
    appendInstruction(functions_, spv::OpFunctionEnd, {});
}

Id Builder::emit(spv::Op op, Id resultType, const Words& operands) {
    const Id id = newId();
    appendInstruction(body_, op, {resultType, id}, operands);
    return id;
}

void Builder::emitVoid(spv::Op op, const Words& operands) {
    appendInstruction(body_, op, {}, operands);
}

void Builder::terminate(spv::Op op, const Words& operands) {
    emitVoid(op, operands);
    isBlockOpen_ = false;
}

void Builder::beginBlock(Id label) {
    emitVoid(spv::OpLabel, {label});
    isBlockOpen_ = true;
}

void Builder::branchTo(Id label) {
    if (isBlockOpen_)
        terminate(spv::OpBranch, {label});
}

Words Builder::finish(spv::ExecutionModel model) const {
    constexpr std::uint32_t kVersion = 0x00010600;
    Words module = {spv::MagicNumber, kVersion, 0, nextId_, 0};
    for (const spv::Capability capability : capabilities_)
        appendInstruction(module, spv::OpCapability, {capability});
    appendInstruction(module, spv::OpExtInstImport, {extendedInstructions_}, wordsOf("GLSL.std.450"));
    appendInstruction(module, spv::OpMemoryModel, {spv::AddressingModelLogical, spv::MemoryModelGLSL450});
    Words entry = wordsOf("main");
    entry.append_range(globalVariables_);
    appendInstruction(module, spv::OpEntryPoint, {model, entryPoint_}, entry);
    for (const Words* section : {&modes_, &names_, &decorations_, &declarations_, &functions_})
        module.append_range(*section);
    return module;
}

} // namespace shadery::spirv
