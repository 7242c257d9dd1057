#include "lang/spirv/stage_writer.h"

#include <algorithm>

namespace shadery::spirv {
namespace {

// In the order of ir::StageSettings' enums. Direct3D's tessellator treats pow2 as integer, and leaves the rounding to
// the shader.
constexpr spv::ExecutionMode kDomains[] = {spv::ExecutionModeTriangles, spv::ExecutionModeQuads,
                                           spv::ExecutionModeIsolines};
constexpr spv::ExecutionMode kPartitionings[] = {spv::ExecutionModeSpacingEqual, spv::ExecutionModeSpacingEqual,
                                                 spv::ExecutionModeSpacingFractionalEven,
                                                 spv::ExecutionModeSpacingFractionalOdd};
constexpr spv::ExecutionMode kTopologies[] = {spv::ExecutionModeVertexOrderCw, spv::ExecutionModeVertexOrderCcw,
                                              spv::ExecutionModeVertexOrderCw, spv::ExecutionModePointMode};

/// By the number of vertices, from 1.
constexpr spv::ExecutionMode kOutputPrimitives[] = {spv::ExecutionModeOutputPoints, spv::ExecutionModeOutputLineStrip,
                                                    spv::ExecutionModeOutputTriangleStrip};

spv::ExecutionMode inputPrimitive(std::uint32_t vertices) {
    switch (vertices) {
    case 1: return spv::ExecutionModeInputPoints;
    case 2: return spv::ExecutionModeInputLines;
    case 3: return spv::ExecutionModeTriangles;
    case 4: return spv::ExecutionModeInputLinesAdjacency;
    default: return spv::ExecutionModeInputTrianglesAdjacency;
    }
}

/// Any other value's slots are its vectors in turn. A matrix's may be columns.
bool holdsMatrix(const ir::Slots& slots) {
    return std::ranges::any_of(slots, &ir::Slot::isOfMatrix);
}

} // namespace

StageWriter::StageWriter(const ir::LinkedStage& stage, Program& program, const GenerateOptions& options)
    : stage_(stage), bindings_(builder_, math_, stage, program.resources),
      code_(builder_, math_, bindings_, places_, stage.stage), io_(builder_, math_, places_, stage, program) {
    const Instruments& instruments = options.instruments;
    if (instruments.forCounting)
        math_.halves = Halves::Marked;
    else if (options.roundsHalves)
        math_.halves = Halves::Rounded;
    math_.isCounted = instruments.forCounting;
    io_.writesOpenGlClip = options.writesOpenGlClip && !instruments.forCounting;
    if (stage.stage == Stage::Fragment && instruments.probe != Probe::None)
        code_.probe =
            &probe_.emplace(builder_, math_, bindings_, places_, code_, *stage.sources, instruments, program.sites);
}

Words StageWriter::write() {
    builder_.beginFunction(builder_.entryPoint(), math_.typeId(ir::voidType()), {});
    code_.callInitialisers();
    io_.declareInputs();
    switch (stage_.stage) {
    case Stage::Domain: setDomain(); [[fallthrough]];
    case Stage::Vertex: callAndWrite(stage_.entry, io_.declareOutputs(stage_.entry)); break;
    case Stage::Hull: writeHull(); break;
    case Stage::Geometry: writeGeometry(); break;
    case Stage::Fragment: writeFragment(); break;
    case Stage::Compute:
        builder_.executionMode(spv::ExecutionModeLocalSize, Words(std::from_range, stage_.settings.groupSize));
        callAndWrite(stage_.entry, {});
    }
    builder_.terminate(spv::OpReturn);
    builder_.endFunction();
    code_.writeCalledFunctions();
    if (TraceLog* log = code_.traceLog())
        log->writeFunctions();
    // The execution models are numbered in pipeline order too.
    return builder_.finish(static_cast<spv::ExecutionModel>(stage_.stage));
}

void StageWriter::setDomain() {
    builder_.require(spv::CapabilityTessellation);
    builder_.executionMode(kDomains[static_cast<int>(stage_.settings.domain)]);
}

void StageWriter::writeHull() {
    setDomain();
    builder_.executionMode(kPartitionings[static_cast<int>(stage_.settings.partitioning)]);
    builder_.executionMode(kTopologies[static_cast<int>(stage_.settings.topology)]);
    builder_.executionMode(spv::ExecutionModeOutputVertices, {stage_.settings.outputVertices});
    callAndWrite(stage_.entry, io_.declareOutputs(stage_.entry));

    // Vulkan has no patch constant phase: once all control points are written, the first invocation does that work.
    builder_.emitVoid(spv::OpControlBarrier,
                      {math_.index(spv::ScopeWorkgroup), math_.index(spv::ScopeInvocation), math_.index(0)});
    const Value invocation = io_.readBuiltIn(spv::BuiltInInvocationId, ir::scalarType(ir::Scalar::Int));
    code_.when(math_.binary(ir::Operator::Equal, invocation, 0),
               [&] { callAndWrite(stage_.patch, io_.declareOutputs(stage_.patch)); });
}

void StageWriter::writeGeometry() {
    builder_.require(spv::CapabilityGeometry);
    builder_.executionMode(inputPrimitive(stage_.inputVertices));
    builder_.executionMode(kOutputPrimitives[stage_.emittedPrimitive - 1]);
    builder_.executionMode(spv::ExecutionModeOutputVertices, {stage_.settings.outputVertices});
    builder_.executionMode(spv::ExecutionModeInvocations, {stage_.settings.geometryInstances});
    code_.writeVertex = [this, sinks = io_.declareOutputs(stage_.entry)](Value vertex) {
        writeTo(stage_.entry.outputs, sinks, {vertex});
    };
    callAndWrite(stage_.entry, {});
}

void StageWriter::writeFragment() {
    builder_.executionMode(spv::ExecutionModeOriginUpperLeft);
    if (stage_.settings.testsDepthEarly)
        builder_.executionMode(spv::ExecutionModeEarlyFragmentTests);
    std::vector<StageIo::Sink> sinks = io_.declareOutputs(stage_.entry);
    if (probe_) {
        probe_->begin(io_, *stage_.entry.function);
        for (std::size_t at = 0; at < sinks.size(); ++at)
            sinks[at] = [this, &slot = stage_.entry.outputs[at], sink = sinks[at]](Value value) {
                probe_->record(Site::Kind::Output, stage_.entry.function->location, slot.name(), value);
                sink(slot.port == 0U ? probe_->finish(value) : value);
            };
    }
    callAndWrite(stage_.entry, sinks);
    if (TraceLog* log = code_.traceLog())
        log->flush();
}

Place StageWriter::inputFor(const ir::Variable& parameter, const ir::Input& input) {
    if (input.from == ir::Input::From::Uniform)
        return places_.uniform(parameter);
    if (input.from == ir::Input::From::Nowhere)
        return places_.variable(parameter.type);
    Values values;
    const std::uint32_t vertices = input.from == ir::Input::From::Stage ? 1 : parameter.type->length;
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex)
        for (const ir::Slot& slot : input.slots)
            values.push_back(io_.read(slot, input.from, vertex));
    for (Value& piece : values)
        piece = math_.rounded(piece);
    const bool byScalars = holdsMatrix(input.slots);
    if (byScalars) {
        Values scalars(parameter.type->leafCount);
        for (std::size_t at = 0; at < values.size(); ++at) {
            const ir::Slot& slot = input.slots[at % input.slots.size()];
            const std::size_t vertexStart = at / input.slots.size() * (scalars.size() / vertices);
            for (std::uint32_t component = 0; component < slot.type->leafCount; ++component)
                scalars[vertexStart + slot.leafOf(component)] = math_.part(values[at], component);
        }
        values = std::move(scalars);
    }
    std::span<const Value> pieces = values;
    const Value value = math_.assemble(parameter.type, byScalars ? Grain::Scalars : Grain::Vectors, pieces);
    if (probe_)
        probe_->record(Site::Kind::Input, parameter.location, std::string(parameter.name), value);
    if (!parameter.passesOut())
        return Place::of(value);
    const Place place = places_.variable(parameter.type);
    places_.store(place, value);
    return place;
}

void StageWriter::callAndWrite(const ir::Signature& signature, const std::vector<StageIo::Sink>& sinks) {
    const ir::Function& function = *signature.function;
    std::vector<Place> arguments;
    for (std::size_t at = 0; at < function.parameters.size(); ++at)
        arguments.push_back(inputFor(*function.parameters[at], signature.inputs[at]));
    Values results = {code_.call(function, arguments)};
    for (std::size_t at = 0; at < arguments.size(); ++at)
        if (function.parameters[at]->passesOut())
            results.push_back(places_.load(arguments[at]));
    writeTo(signature.outputs, sinks, results);
}

void StageWriter::writeTo(const ir::Slots& slots, const std::vector<StageIo::Sink>& sinks, const Values& values) {
    const bool byScalars = holdsMatrix(slots);
    Values pieces;
    for (const Value& value : values)
        math_.takeApart(value, byScalars ? Grain::Scalars : Grain::Vectors, pieces);
    for (std::size_t at = 0; at < std::min(sinks.size(), pieces.size()); ++at) {
        if (!byScalars) {
            sinks[at](pieces[at]);
            continue;
        }
        Values components;
        for (std::size_t component = 0; component < slots[at].type->leafCount; ++component)
            components.push_back(pieces[slots[at].leafOf(component)]);
        std::span<const Value> rest = components;
        sinks[at](math_.assemble(slots[at].type, Grain::Scalars, rest));
    }
}

} // namespace shadery::spirv
