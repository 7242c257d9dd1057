#include "lang/spirv/probe_writer.h"

#include "base/text.h"
#include "diagnostics/reporter.h"
#include "lang/ir/spelling.h"
#include "lang/spirv/code_writer.h"

#include <fmt/format.h>
#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>
#include <ranges>

namespace shadery::spirv {
namespace {

/// A larger array or struct is not recorded as a whole.
constexpr std::uint64_t kMostRecordedScalars = 256;

constexpr std::string_view kPipelineTextures[] = {"unity_", "_Camera", "_MainLight", "_Additional", "_ScreenSpace"};

const ir::Type* uints(int size) {
    return ir::vectorType(ir::Scalar::Uint, size);
}

const ir::Type* reals(int size) {
    return ir::vectorType(ir::Scalar::Float, size);
}

bool isNamedBy(const Path& file, const std::string& ending) {
    const std::string path = toLower(file.generic_string());
    return path == toLower(ending) || path.ends_with("/" + toLower(ending));
}

bool isRecordable(const ir::Type& type) {
    return (type.isNumeric() || type.isAggregate()) && type.leafCount > 0 && type.leafCount <= kMostRecordedScalars;
}

} // namespace

ProbeWriter::ProbeWriter(Builder& builder, Arithmetic& math, Bindings& bindings, Places& places, CodeWriter& code,
                         const SourceMap& sources, const Instruments& instruments, std::vector<Site>& sites)
    : builder_(builder), math_(math), places_(places), code_(code), sources_(sources), instruments_(instruments),
      sites_(sites), isOn_(places.variable(ir::scalarType(ir::Scalar::Bool), spv::StorageClassPrivate)),
      shown_(places.variable(reals(4), spv::StorageClassPrivate)),
      firstNan_(places.variable(uints(1), spv::StorageClassPrivate)) {
    if (instruments.probe == Probe::Trace)
        log_.emplace(builder, math, bindings, places, code, isOn_);
}

void ProbeWriter::begin(StageIo& io, const ir::Function& entry) {
    function_ = entry.name;
    if (!log_)
        return;
    const Value fragmentCoordinates = io.readBuiltIn(spv::BuiltInFragCoord, reals(4));
    log_->begin(fragmentCoordinates);
    Values start = {math_.part(fragmentCoordinates, 2), io.readPrimitiveIfKnown(), io.readCoverage()};
    for (Value& word : start)
        word = math_.bitcast(word, ir::Scalar::Uint);
    recordVector(Site::Kind::Start, entry.location, "start", math_.compose(uints(3), start));
}

void ProbeWriter::enterFunction(const ir::Function& function) {
    function_ = function.name;
    visible_.assign_range(function.parameters);
    values_.clear();
    passing(function.location);
}

void ProbeWriter::inScope(const std::function<void()>& write) {
    const std::size_t outer = visible_.size();
    write();
    visible_.resize(outer);
}

bool ProbeWriter::traces(Location location) const {
    return log_ && !sources_.inLibrary(location);
}

void ProbeWriter::recordVector(Site::Kind kind, Location location, const std::string& name, Value value) {
    const ir::Scalar scalar = ir::machineScalar(value.type->scalar);
    sites_.push_back({.kind = kind,
                      .span = sources_.spanOf(sources_.outsideMacros(location)),
                      .function = std::string(function_),
                      .name = name,
                      .type = value.type->name(),
                      .components = value.type->columns,
                      .isFloat = scalar == ir::Scalar::Float,
                      .isSigned = scalar == ir::Scalar::Int});
    log_->add(static_cast<std::uint32_t>(sites_.size() - 1), math_.bitcast(value, ir::Scalar::Uint));
}

void ProbeWriter::recordPieces(Site::Kind kind, Location location, const std::string& name, Value value) {
    const ir::Type& type = *value.type;
    if (!isRecordable(type))
        return;
    if (type.isNumeric() && type.kind != ir::TypeKind::Matrix)
        return recordVector(kind, location, name, value);
    for (std::uint32_t at = 0; at < type.partCount(); ++at) {
        const bool isField = type.kind == ir::TypeKind::Struct;
        if (isRecordable(*type.partType(at)))
            recordPieces(kind, location,
                         isField ? fmt::format("{}.{}", name, type.fields[at].name) : fmt::format("{}[{}]", name, at),
                         math_.part(value, at));
    }
}

void ProbeWriter::record(Site::Kind kind, Location location, const std::string& name, Value value) {
    if (traces(location) || (log_ && (kind == Site::Kind::Input || kind == Site::Kind::Output)))
        recordPieces(kind, location, name, value);
    if (log_ && kind == Site::Kind::Output)
        recordFirstNan(location);
}

void ProbeWriter::recordFirstNan(Location location) {
    recordVector(Site::Kind::FirstNan, location, "operation", places_.load(firstNan_));
}

void ProbeWriter::assigned(const ir::Expression& target, Location location, Value value) {
    if (traces(location))
        recordPieces(Site::Kind::Assignment, location, ir::nameOfPlace(target), value);
}

void ProbeWriter::discarding(Location location) {
    if (!log_)
        return;
    recordFirstNan(location);
    recordVector(Site::Kind::Discard, location, "discard", math_.zero(uints(1)));
    log_->flush();
}

void ProbeWriter::evaluated(const ir::Expression& expression, Value value) {
    using enum ir::ExpressionKind;
    if (!traces(expression.location) || !isRecordable(*expression.type))
        return;
    values_[&expression] = value;
    // A library function counts as one operation, so that the line is always the user's.
    const bool callsLibrary = expression.kind == Call && sources_.inLibrary(expression.function->location);
    if (expression.kind == Binary || expression.kind == Intrinsic || expression.kind == Method || callsLibrary)
        watchForNan(expression, value);
}

void ProbeWriter::watchForNan(const ir::Expression& operation, Value result) {
    constexpr double kMagnitude = 0x7FFFFFFF;
    constexpr double kInfinity = 0x7F800000;
    Values scalars;
    math_.takeApart(result, Grain::Scalars, scalars);
    std::optional<Value> anyNan;
    for (const Value& scalar : scalars) {
        if (!ir::isFloating(scalar.type->scalar) || !scalar.type->isNumeric())
            continue;
        // By its bits, as a driver may assume that no float is a NaN.
        const Value magnitude = math_.binary(ir::Operator::BitAnd, math_.bitcast(scalar, ir::Scalar::Uint), kMagnitude);
        const Value isNan = math_.binary(ir::Operator::Greater, magnitude, kInfinity);
        anyNan = anyNan ? math_.binary(ir::Operator::LogicalOr, *anyNan, isNan) : isNan;
    }
    if (!anyNan)
        return;
    const Value earlier = places_.load(firstNan_);
    const Value isFirst =
        math_.binary(ir::Operator::LogicalAnd, *anyNan, math_.binary(ir::Operator::Equal, earlier, 0.0));
    places_.store(firstNan_, math_.select(isFirst, math_.filled(uints(1), ++operations_), earlier));
    if (operations_ != instruments_.nanOperation)
        return;
    code_.when(*anyNan, [&] {
        for (const ir::Expression* operand : operation.operands)
            if (const auto known = values_.find(operand); known != values_.end())
                recordPieces(Site::Kind::NanOperand, operation.location, ir::nameOfPlace(*operand), known->second);
        recordPieces(Site::Kind::Nan, operation.location, std::string(ir::nameOfOperation(operation)), result);
    });
}

void ProbeWriter::refuseVariable(Location location, std::string message, std::string help) const {
    Diagnostic diagnostic = describe(sources_, location, "unknown-variable"_rule, std::move(message));
    diagnostic.help = std::move(help);
    throw InputError({diagnostic});
}

/// A field, or a swizzle.
Value ProbeWriter::memberOf(Value whole, const std::string& name, Location location) {
    const ir::Type& type = *whole.type;
    if (const auto field = std::ranges::find(type.fields, name, &ir::Field::name); field != type.fields.end())
        return math_.part(whole, static_cast<std::uint32_t>(field - type.fields.begin()));
    std::vector<std::uint8_t> components;
    for (const char letter : name)
        if (const std::size_t at = std::string_view("xyzwrgba").find(letter); at < 8 && at % 4 < type.columns)
            components.push_back(at % 4);
    if (type.kind > ir::TypeKind::Vector || components.empty() || components.size() != name.size() || name.size() > 4)
        refuseVariable(location, fmt::format("a '{}' has no member '{}'", type.name(), name));
    return math_.shuffle(whole, components);
}

void ProbeWriter::passing(Location location) {
    if (instruments_.probe != Probe::ShowVariable || !builder_.isBlockOpen())
        return;
    const Location outside = sources_.outsideMacros(location);
    const SourceFile* file = sources_.originOf(outside).file;
    if (file == nullptr || !isNamedBy(file->path, instruments_.file) ||
        sources_.spanOf(outside).line() != instruments_.line)
        return;
    const std::vector<std::string> path = split(instruments_.variable, '.');
    const auto innermost = std::views::reverse(visible_);
    const auto variable = std::ranges::find(innermost, path.front(), &ir::Variable::name);
    if (variable == innermost.end())
        return;
    // A global texture that nothing samples has no binding to be read from.
    const bool isGlobalResource = code_.resourceOf(**variable) != nullptr;
    Value value = isGlobalResource ? Value{0, (*variable)->type} : code_.read(**variable);
    for (const std::string& member : path | std::views::drop(isGlobalResource ? path.size() : 1))
        value = memberOf(value, member, location);
    if (value.type->kind > ir::TypeKind::Vector)
        refuseVariable(location,
                       fmt::format("'{}' is a '{}', which has no colour", instruments_.variable, value.type->name()),
                       "name a scalar or a vector, such as a field");
    sites_.push_back({.span = sources_.spanOf(outside), .name = instruments_.variable, .type = value.type->name()});
    show(math_.resize(value.type->columns == 2 ? value : math_.convert(value, reals(3)), reals(4), 1));
}

std::vector<Place> ProbeWriter::state() const {
    return {isOn_, shown_, firstNan_};
}

void ProbeWriter::pauseUnless(Value condition) {
    places_.store(isOn_, math_.binary(ir::Operator::LogicalAnd, places_.load(isOn_), condition));
}

void ProbeWriter::show(Value value) {
    places_.store(shown_, value);
    places_.store(isOn_, math_.filled(isOn_.type, 1));
}

void ProbeWriter::sampling(const ir::Expression& call, Id sampledImage, Value coordinates,
                           const std::map<std::uint32_t, Words>& operands, const std::function<Value()>& textureSize) {
    const ir::Expression& texture = call.operand(0);
    if (instruments_.probe != Probe::MipLevel || texture.type->object->dimension != ir::Dimension::Two)
        return;
    const ir::Variable* global = texture.variable != nullptr ? code_.resourceOf(*texture.variable) : nullptr;
    if (global != nullptr &&
        std::ranges::any_of(kPipelineTextures, [&](std::string_view start) { return global->name.starts_with(start); }))
        return;
    Value level;
    if (const auto named = operands.find(spv::ImageOperandsLodMask); named != operands.end()) {
        level = {named->second[0], reals(1)};
    } else if (const auto gradients = operands.find(spv::ImageOperandsGradMask); gradients != operands.end()) {
        const Value size = math_.convert(textureSize(), reals(2));
        Values lengths;
        for (const Id gradient : gradients->second)
            lengths.push_back(math_.extended(GLSLstd450Length, reals(1),
                                             {math_.binary(ir::Operator::Multiply, {gradient, reals(2)}, size)}));
        level = math_.extended(GLSLstd450Log2, reals(1), {math_.extended(GLSLstd450NMax, reals(1), lengths)});
    } else {
        builder_.require(spv::CapabilityImageQuery);
        const Id uv = math_.convert(coordinates, reals(2)).id;
        level = math_.part(math_.emit(spv::OpImageQueryLod, reals(2), {sampledImage, uv}), 1);
        if (const auto bias = operands.find(spv::ImageOperandsBiasMask); bias != operands.end())
            level = math_.binary(ir::Operator::Add, level, {bias->second[0], reals(1)});
    }
    const Value found = math_.resize(math_.compose(reals(2), {level, math_.filled(reals(1), 1)}), reals(4), 1);
    show(math_.select(places_.load(isOn_), places_.load(shown_), found));
}

Value ProbeWriter::finish(Value color) {
    const Value isOn = places_.load(isOn_);
    if (log_) {
        const Value counted = math_.convert(math_.binary(ir::Operator::Add, log_->fragmentNumber(), 1.0), reals(1));
        const Value zero = math_.zero(reals(1));
        const Value number = math_.select(isOn, counted, zero);
        // Alpha stays, for AlphaToMask.
        const Value alpha = math_.part(math_.resize(color, reals(4), 1), 3);
        return math_.compose(reals(4), {number, math_.binary(ir::Operator::Multiply, number, number), zero, alpha});
    }
    if (instruments_.probe == Probe::ShowVariable)
        code_.when(math_.unary(ir::Operator::LogicalNot, isOn), [&] { code_.writeDiscard({}); });
    return math_.select(isOn, places_.load(shown_), math_.resize(math_.zero(reals(1)), reals(4), 1));
}

} // namespace shadery::spirv
