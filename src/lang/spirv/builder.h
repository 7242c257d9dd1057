// A SPIR-V module's words, kept in the sections that the specification orders.
#pragma once

#include <spirv/unified1/spirv.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <vector>

namespace shadery::spirv {

using Id = std::uint32_t;
using Words = std::vector<std::uint32_t>;

class Builder {
public:
    Builder();

    Id newId() { return nextId_++; }
    Id extendedInstructions() const { return extendedInstructions_; }

    void require(spv::Capability capability) { capabilities_.insert(capability); }
    void decorate(Id target, spv::Decoration decoration, const Words& operands = {});
    void decorateMemberOffset(Id structType);
    void name(Id target, std::string_view text);
    void executionMode(spv::ExecutionMode mode, const Words& operands = {});

    /// The same operands give the same id.
    Id type(spv::Op op, const Words& operands = {});
    Id constant(spv::Op op, Id type, const Words& operands = {});
    /// A 32-bit constant whose id has been used already.
    void defineConstant(Id id, Id type, std::uint32_t word);
    Id pointerType(spv::StorageClass storage, Id pointee) { return type(spv::OpTypePointer, {storage, pointee}); }
    /// For a type that takes decorations of its own.
    Id distinctType(spv::Op op, const Words& operands);

    /// In the open function if `storage` is Function. `id` may have been used already.
    Id variable(spv::StorageClass storage, Id type, Id initializer = 0, Id id = 0);

    /// Gives the parameters' ids.
    Words beginFunction(Id function, Id returnType, const Words& parameterTypes);
    void endFunction();

    Id emit(spv::Op op, Id resultType, const Words& operands);
    void emitVoid(spv::Op op, const Words& operands = {});
    /// An instruction that ends its block.
    void terminate(spv::Op op, const Words& operands = {});
    void beginBlock(Id label);
    /// Does nothing after a block's end.
    void branchTo(Id label);
    bool isBlockOpen() const { return isBlockOpen_; }

    Id entryPoint() const { return entryPoint_; }
    Words finish(spv::ExecutionModel model) const;

private:
    Id nextId_ = 1;
    Id extendedInstructions_;
    Id entryPoint_;
    bool isBlockOpen_ = false;
    std::set<spv::Capability> capabilities_;
    std::map<Words, Id> declared_;
    Words globalVariables_;
    Words modes_, names_, decorations_, declarations_, functions_;
    /// The open function's instructions after its variables.
    Words body_;
};

} // namespace shadery::spirv
