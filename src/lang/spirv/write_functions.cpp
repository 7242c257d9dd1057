// Calls, function bodies and global variables.
#include "lang/spirv/code_writer.h"

#include <algorithm>

namespace shadery::spirv {

Value CodeWriter::writeCall(const ir::Expression& call) {
    std::vector<Place> arguments;
    for (std::size_t at = 0; at < call.operands.size(); ++at) {
        const ir::Variable& parameter = *call.function->parameters[at];
        Place place = placeOf(call.operand(at));
        // An input is read now, before a later argument can change it.
        if (place.kind != Place::Kind::Resource && !parameter.passesOut()) {
            place = Place::of(places_.load(place));
            if (probe != nullptr)
                probe->remember(call.operand(at), places_.load(place));
        }
        arguments.push_back(place);
    }
    const Value result = this->call(*call.function, arguments);
    for (std::size_t at = 0; at < arguments.size() && probe != nullptr; ++at)
        if (call.function->parameters[at]->passesOut() && !arguments[at].type->holdsResources)
            probe->assigned(call.operand(at), call.location, places_.load(arguments[at]));
    return result;
}

Value CodeWriter::call(const ir::Function& function, const std::vector<Place>& arguments) {
    Instance instance(&function, arguments.size());
    Words operands(1);
    std::vector<std::pair<const Place*, Place>> outputs;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        const ir::Variable& parameter = *function.parameters[at];
        const Place& argument = arguments[at];
        const bool isGlobal = argument.kind == Place::Kind::Resource && argument.index == 0;
        if (isGlobal && !parameter.passesOut() && !parameter.isWritten) {
            instance.second[at] = argument.resource;
        } else if (parameter.passesOut()) {
            const Place copy = places_.variable(parameter.type);
            if (parameter.isInput())
                places_.store(copy, places_.load(argument));
            operands.push_back(copy.id);
            outputs.emplace_back(&argument, copy);
        } else {
            places_.needsLegalising |= parameter.type->holdsResources;
            operands.push_back(places_.load(argument).id);
        }
    }
    places_.needsLegalising |= function.returnType->holdsResources;
    Id& id = instances_[instance];
    if (id == 0)
        unwritten_.emplace_back(instance, id = builder_.newId());
    operands.front() = id;
    if (TraceLog* log = traceLog())
        operands.push_back(log->slotsForCall(id));
    const Value result = math_.emit(spv::OpFunctionCall, function.returnType, operands);
    for (const auto& [argument, copy] : outputs)
        if (argument->isWritable) // A method's object need not be.
            places_.store(*argument, places_.load(copy));
    return result;
}

void CodeWriter::writeFunction(const Instance& instance, Id id) {
    const ir::Function& function = *instance.first;
    locals_.clear();
    math_.isPrecise = (function.modifiers & ir::kPrecise) != 0;
    std::vector<const ir::Variable*> passed;
    Words types;
    for (std::size_t at = 0; at < function.parameters.size(); ++at) {
        const ir::Variable* parameter = function.parameters[at];
        if (instance.second[at] != nullptr) {
            (locals_[parameter] = Place::ofResource(*instance.second[at])).type = parameter->type;
            continue;
        }
        passed.push_back(parameter);
        const Id type = math_.typeId(parameter->type);
        types.push_back(parameter->passesOut() ? builder_.pointerType(spv::StorageClassFunction, type) : type);
    }
    TraceLog* log = traceLog();
    if (log != nullptr)
        types.push_back(math_.typeId(ir::scalarType(ir::Scalar::Uint)));
    builder_.name(id, function.name);
    const Words ids = builder_.beginFunction(id, math_.typeId(function.returnType), types);
    if (log != nullptr)
        log->enterFunction(id, ids.back());
    for (std::size_t at = 0; at < passed.size(); ++at) {
        const ir::Variable& parameter = *passed[at];
        const Value value{ids[at], parameter.type};
        if (parameter.passesOut())
            locals_[&parameter] = Place::at(value.id, value.type, spv::StorageClassFunction);
        else if (parameter.isWritten || parameter.type->kind == ir::TypeKind::Array)
            places_.store(locals_[&parameter] = places_.variable(parameter.type), value);
        else
            locals_[&parameter] = Place::of(value);
    }
    if (probe != nullptr)
        probe->enterFunction(function);
    write(*function.body);
    if (builder_.isBlockOpen() && function.returnType->kind == ir::TypeKind::Void)
        builder_.terminate(spv::OpReturn);
    else if (builder_.isBlockOpen())
        builder_.terminate(spv::OpReturnValue, {math_.zero(function.returnType).id});
    builder_.endFunction();
}

void CodeWriter::callInitialisers() {
    initialiseAll_ = builder_.newId();
    math_.emit(spv::OpFunctionCall, ir::voidType(), {initialiseAll_});
}

void CodeWriter::writeInitialiser(const Initialiser& initialiser) {
    const ir::Variable& variable = *initialiser.variable;
    builder_.beginFunction(initialiser.function, math_.typeId(ir::voidType()), {});
    if (TraceLog* log = traceLog())
        log->enterFunction(initialiser.function, math_.index(0));
    const Value value = variable.storage == ir::Storage::Uniform ? places_.load(places_.uniform(variable))
                                                                 : valueOf(*variable.initializer);
    places_.store(globals_.at(&variable), value);
    builder_.terminate(spv::OpReturn);
    builder_.endFunction();
}

void CodeWriter::writeCalledFunctions() {
    for (std::size_t written = 0; !unwritten_.empty() || written < initialisers_.size();) {
        if (unwritten_.empty()) {
            writeInitialiser(Initialiser(initialisers_[written++]));
        } else {
            writeFunction(unwritten_.front().first, unwritten_.front().second);
            unwritten_.pop_front();
        }
    }
    places_.writeHeldBufferReader();
    std::ranges::sort(initialisers_, {}, [](const Initialiser& each) {
        return std::pair(each.variable->order, each.variable->location.offset);
    });
    builder_.name(initialiseAll_, "initialise_statics");
    builder_.beginFunction(initialiseAll_, math_.typeId(ir::voidType()), {});
    for (const Initialiser& initialiser : initialisers_)
        math_.emit(spv::OpFunctionCall, ir::voidType(), {initialiser.function});
    builder_.terminate(spv::OpReturn);
    builder_.endFunction();
}

Place CodeWriter::placeOfVariable(const ir::Variable& variable) {
    if (!variable.constant.empty() && variable.type->isNumeric())
        return Place::of(math_.constant(variable.type, variable.constant));
    if (variable.storage <= ir::Storage::Parameter && variable.constant.empty()) {
        // A switch can jump past a declaration.
        const auto known = locals_.find(&variable);
        return known != locals_.end() ? known->second : locals_[&variable] = places_.variable(variable.type);
    }
    if (const auto known = globals_.find(&variable); known != globals_.end())
        return known->second;
    const Place place = declareGlobal(variable);
    return globals_[&variable] = place;
}

Place CodeWriter::declareGlobal(const ir::Variable& variable) {
    const bool isUniform = variable.storage == ir::Storage::Uniform;
    if (isUniform && !variable.isWritten)
        return places_.uniform(variable);
    if (!variable.constant.empty()) {
        const Id value = math_.constant(variable.type, variable.constant).id;
        const Id table = builder_.variable(spv::StorageClassPrivate, math_.typeId(variable.type), value);
        return Place::at(table, variable.type, spv::StorageClassPrivate);
    }
    const bool isShared = variable.storage == ir::Storage::GroupShared;
    // Writing to a uniform changes a private copy.
    const Place place =
        places_.variable(variable.type, isShared ? spv::StorageClassWorkgroup : spv::StorageClassPrivate);
    builder_.name(place.id, variable.name);
    if (!isShared && (isUniform || variable.initializer != nullptr))
        initialisers_.push_back({&variable, builder_.newId()});
    return place;
}

} // namespace shadery::spirv
