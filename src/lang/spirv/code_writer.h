// IR functions to SPIR-V functions: only those that are reached, in the order in which they are first called.
//
// A function is written once for each set of global resources that its callers pass to it. Such parameters then
// vanish, so that most modules are valid for Vulkan without the slow legalisation of SPIRV-Tools.
// ir/link/reach.h has bound what is reached in just this way.
#pragma once

#include "lang/ir/intrinsics.h"
#include "lang/spirv/effects.h"
#include "lang/spirv/probe_writer.h"

#include <deque>

namespace shadery::spirv {

class CodeWriter {
public:
    CodeWriter(Builder& builder, Arithmetic& math, Bindings& bindings, Places& places, Stage stage)
        : builder_(builder), math_(math), bindings_(bindings), places_(places), stage_(stage) {}

    /// From the open function. An `out` parameter's place is written afterwards.
    Value call(const ir::Function& function, const std::vector<Place>& arguments);

    /// Calls what gives the statics their initial values.
    void callInitialisers();

    /// Writes all that has been called. No function may be open.
    void writeCalledFunctions();

    /// Writes `if (condition) body`.
    void when(Value condition, const std::function<void()>& body);

    void writeDiscard(Location location);

    /// Of a variable that the open function has declared or been given.
    Value read(const ir::Variable& variable) { return places_.load(placeOfVariable(variable)); }
    /// The global that a texture or sampler stands for, or null if it is held as a value.
    const ir::Variable* resourceOf(const ir::Variable& variable) { return placeOfVariable(variable).resource; }

    /// Null unless the stage is traced.
    TraceLog* traceLog() const { return probe != nullptr ? probe->log() : nullptr; }

    /// Null unless the stage is watched.
    ProbeWriter* probe = nullptr;
    /// What a geometry stage's `Append` does with its vertex.
    std::function<void(Value)> writeVertex;

private:
    /// A function, and for each parameter the global resource that it stands for, or null.
    using Instance = std::pair<const ir::Function*, std::vector<const ir::Variable*>>;

    struct Initialiser {
        const ir::Variable* variable = nullptr;
        Id function = 0;
    };

    /// A branch of a `[flatten] if`, which fragments run whether or not they take it.
    struct Flattened {
        Value isTaken;
        Id end = 0;
    };

    // write_functions.cpp
    void writeFunction(const Instance& instance, Id id);
    void writeInitialiser(const Initialiser& initialiser);
    Place placeOfVariable(const ir::Variable& variable);
    Place declareGlobal(const ir::Variable& variable);
    Value writeCall(const ir::Expression& call);

    // write_statements.cpp
    void write(const ir::Statement& statement);
    void writePlainly(const ir::Statement& statement);
    void writeAll(std::span<const ir::Statement* const> statements);
    void writeDeclaration(const ir::Variable& variable);
    void writeIf(const ir::Statement& statement);
    void writeLoop(const ir::Statement& loop);
    void writeSwitch(const ir::Statement& statement);
    void writeReturn(const ir::Statement& statement);

    // write_flattened.cpp
    /// False, with nothing written, if the `if` is to be a real branch.
    bool writeFlattened(const ir::Statement& choice);
    void writeFlattenedBranch(const ir::Statement& branch, Value isTaken, const Effects& effects);

    // write_expressions.cpp
    Place placeOf(const ir::Expression& expression);
    Value valueOf(const ir::Expression& expression);
    Value compute(const ir::Expression& expression);
    Values valuesOf(std::span<const ir::Expression* const> expressions);
    Value writeOperation(const ir::Expression& expression);
    Value writeConstruct(const ir::Expression& expression);
    Value writeSelect(const ir::Expression& expression);
    Value writeAssignment(const ir::Expression& expression);
    Value writeIntrinsic(const ir::Expression& call);
    Value writeDeadDerivative(const ir::Expression& call);
    void writeBarrier(const ir::Expression& call);
    void writeAtomic(const ir::Intrinsic& row, const Place& target, std::span<const ir::Expression* const> arguments);

    // write_methods.cpp
    struct TextureArguments;
    Value writeMethod(const ir::Expression& call);
    Value writeBufferMethod(const ir::Expression& call);
    TextureArguments readTextureArguments(const ir::Expression& call);
    void addTexelOffset(const ir::Expression& call, const ir::Expression& offset, TextureArguments& arguments);
    Value sampledLevel(const ir::Expression& call, const TextureArguments& arguments, const ir::Type* place);
    Value writeTextureAccess(const ir::Expression& call, TextureArguments arguments);
    Value writeSpreadGather(const ir::Expression& call);
    Value writeSamplePosition(const ir::Expression& call);
    Value textureSize(const ir::Type& texture, Id image, Id level);
    void writeTextureDimensions(const ir::Expression& call);

    Builder& builder_;
    Arithmetic& math_;
    Bindings& bindings_;
    Places& places_;
    Stage stage_;

    std::map<Instance, Id> instances_;
    std::deque<std::pair<Instance, Id>> unwritten_;
    std::vector<Initialiser> initialisers_;
    Id initialiseAll_ = 0;
    std::unordered_map<const ir::Variable*, Place> globals_;
    EffectFinder effects_;

    // The open function's.
    std::unordered_map<const ir::Variable*, Place> locals_;
    Id breakTarget_ = 0;
    Id continueTarget_ = 0;
    std::optional<Flattened> flattened_;
    const Place* assignmentTarget_ = nullptr;
};

} // namespace shadery::spirv
