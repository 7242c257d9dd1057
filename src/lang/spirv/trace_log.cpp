#include "lang/spirv/trace_log.h"

#include "lang/spirv/code_writer.h"
#include "lang/spirv/device_constants.h"

#include <algorithm>
#include <cstddef>
#include <ranges>

namespace shadery::spirv {
namespace {

/// The slots lie on the stack of one of the device's threads, at 160 bytes each. Code with more appends at once.
constexpr std::uint32_t kMostTraceSlots = 16384;

const ir::Type* traceWords(int count = 1) {
    return ir::vectorType(ir::Scalar::Uint, count);
}

} // namespace

TraceLog::TraceLog(Builder& builder, Arithmetic& math, Bindings& bindings, Places& places, CodeWriter& code,
                   const Place& isOn)
    : builder_(builder), math_(math), places_(places), code_(code),
      bufferType_{
          .kind = ir::TypeKind::Buffer, .element = traceWords(), .object = &ir::objectClass("RWStructuredBuffer")},
      buffer_{.name = kTraceBuffer, .type = &bufferType_, .storage = ir::Storage::Uniform}, isOn_(isOn),
      fragmentNumber_(places.variable(traceWords(), spv::StorageClassPrivate)),
      firstFilled_(places.variable(traceWords(), spv::StorageClassPrivate)), clear_(builder.newId()),
      flush_(builder.newId()), beginRound_(builder.newId()), function_(builder.entryPoint()),
      firstSlot_(math.index(0)) {
    bindings.addProbeBuffer(buffer_);
    for (Id& function : add_)
        function = builder.newId();
}

Place TraceLog::traceWord(std::size_t byteOffset, Id wordIndex) {
    Place place = places_.inBuffer(Place::ofResource(buffer_), wordIndex, traceWords());
    place.offset = static_cast<std::uint32_t>(byteOffset);
    return place;
}

Value TraceLog::claim(std::size_t counterOffset) {
    return math_.emit(
        spv::OpAtomicIIncrement, traceWords(),
        {places_.atomicPointer(traceWord(counterOffset)).id, math_.index(spv::ScopeDevice), math_.index(0)});
}

void TraceLog::call(const Words& functionAndArguments) {
    math_.emit(spv::OpFunctionCall, ir::voidType(), functionAndArguments);
}

void TraceLog::begin(Value fragmentCoordinates) {
    const auto matches = [&](std::uint32_t axis, std::size_t offset) {
        return math_.binary(ir::Operator::Equal, math_.convert(math_.part(fragmentCoordinates, axis), traceWords()),
                            places_.load(traceWord(offset)));
    };
    const Value column = matches(0, offsetof(TraceHeader, x));
    places_.store(isOn_, math_.binary(ir::Operator::LogicalAnd, column, matches(1, offsetof(TraceHeader, y))));
    // Vulkan drops the writes of a helper invocation, so only a fragment that covers the pixel leaves records.
    code_.when(places_.load(isOn_), [&] { places_.store(fragmentNumber_, claim(offsetof(TraceHeader, fragments))); });
    call({clear_});
}

void TraceLog::enterFunction(Id function, Id firstSlot) {
    function_ = function;
    firstSlot_ = firstSlot;
}

Id TraceLog::slotAt(Id offset) {
    return math_.emit(spv::OpIAdd, traceWords(), {firstSlot_, offset}).id;
}

/// Gives the step's first slot.
Id TraceLog::addStep(Id callee, std::uint32_t slots) {
    return slotAt(steps_[function_].emplace_back(builder_.newId(), callee, slots).offset);
}

Id TraceLog::slotsForCall(Id function) {
    return addStep(function, 0);
}

void TraceLog::add(std::uint32_t site, Value words) {
    call({add_.at(words.type->columns - 1), addStep(0, 1), math_.index(site), words.id});
}

void TraceLog::flush() {
    call({flush_, addStep(0, 0)});
}

Id TraceLog::beginRound() {
    const Id end = builder_.newId();
    call({beginRound_, addStep(0, 0), slotAt(end)});
    return end;
}

void TraceLog::endLoop(Id loop) {
    steps_[function_].push_back({.offset = loop});
}

/// Defines the function's offsets, and gives its number of slots, or one more than the most.
std::uint32_t TraceLog::layOut(Id function) {
    if (const auto known = slotCounts_.find(function); known != slotCounts_.end())
        return known->second;
    std::uint32_t count = 0;
    for (const Step& step : steps_[function]) {
        builder_.defineConstant(step.offset, math_.typeId(traceWords()), count);
        count = std::min(count + (step.callee != 0 ? layOut(step.callee) : step.slots), kMostTraceSlots + 1);
    }
    return slotCounts_[function] = count;
}

Place TraceLog::slotIn(Id array, Value slot, const ir::Type* type) {
    const Id pointer = builder_.pointerType(spv::StorageClassPrivate, math_.typeId(type));
    return Place::at(builder_.emit(spv::OpAccessChain, pointer, {array, slot.id}), type, spv::StorageClassPrivate);
}

void TraceLog::define(Id function, const std::vector<const ir::Type*>& parameters,
                      const std::function<void(const Values&)>& body) {
    Words types;
    for (const ir::Type* type : parameters)
        types.push_back(math_.typeId(type));
    const Words ids = builder_.beginFunction(function, math_.typeId(ir::voidType()), types);
    Values arguments;
    for (std::size_t at = 0; at < ids.size(); ++at)
        arguments.push_back({ids[at], parameters[at]});
    body(arguments);
    builder_.terminate(spv::OpReturn);
    builder_.endFunction();
}

/// From the first filled one, which it moves on to `end`.
void TraceLog::forEachSlot(Value end, const std::function<void(Value)>& body) {
    const Id header = builder_.newId();
    const Id round = builder_.newId();
    const Id next = builder_.newId();
    const Id after = builder_.newId();
    builder_.branchTo(header);
    builder_.beginBlock(header);
    const Value slot = places_.load(firstFilled_);
    const Value goesOn = math_.binary(ir::Operator::Less, slot, end);
    builder_.emitVoid(spv::OpLoopMerge, {after, next, spv::LoopControlDontUnrollMask});
    builder_.terminate(spv::OpBranchConditional, {goesOn.id, round, after});
    builder_.beginBlock(round);
    body(slot);
    builder_.branchTo(next);
    builder_.beginBlock(next);
    places_.store(firstFilled_, math_.binary(ir::Operator::Add, slot, 1.0));
    builder_.branchTo(header);
    builder_.beginBlock(after);
}

void TraceLog::append(Value site, Value words) {
    const Value index = claim(offsetof(TraceHeader, records));
    code_.when(math_.binary(ir::Operator::Less, index, places_.load(traceWord(offsetof(TraceHeader, capacity)))), [&] {
        constexpr std::size_t kRecordWords = sizeof(TraceRecord) / sizeof(std::uint32_t);
        const Id start = math_.binary(ir::Operator::Multiply, index, kRecordWords).id;
        const auto field = [&](std::size_t offset) { return traceWord(sizeof(TraceHeader) + offset, start); };
        places_.store(field(offsetof(TraceRecord, fragment)), places_.load(fragmentNumber_));
        places_.store(field(offsetof(TraceRecord, site)), site);
        Place all = field(offsetof(TraceRecord, words));
        all.type = words.type;
        places_.store(all, words);
    });
}

void TraceLog::fill(Value slot, Value site, Value words) {
    places_.store(slotIn(sites_, slot, site.type),
                  math_.select(places_.load(isOn_), math_.binary(ir::Operator::Add, site, 1.0), math_.zero(site.type)));
    const Place all = slotIn(words_, slot, traceWords(4));
    for (std::uint32_t at = 0; at < words.type->leafCount; ++at)
        places_.store(places_.part(all, at), isLoneNumber(*words.type) ? words : math_.part(words, at));
}

/// `next` is the first slot that may be filled afterwards.
void TraceLog::emptySlots(Value end, Value next) {
    code_.when(places_.load(isOn_), [&] {
        forEachSlot(end, [&](Value slot) {
            const Value site = places_.load(slotIn(sites_, slot, traceWords()));
            code_.when(math_.binary(ir::Operator::NotEqual, site, 0.0), [&] {
                append(math_.binary(ir::Operator::Subtract, site, 1.0),
                       places_.load(slotIn(words_, slot, traceWords(4))));
                places_.store(slotIn(sites_, slot, traceWords()), math_.zero(traceWords()));
            });
        });
        places_.store(firstFilled_, next);
    });
}

void TraceLog::writeFunctions() {
    std::uint32_t needed = 1;
    for (const Id function : steps_ | std::views::keys)
        needed = std::max(needed, layOut(function));
    const bool fits = needed <= kMostTraceSlots;
    const std::uint32_t count = fits ? needed : 1;
    const ir::Type* word = traceWords();
    const auto arrayOf = [&](const ir::Type* element) {
        const Id type = builder_.type(spv::OpTypeArray, {math_.typeId(element), math_.index(count)});
        return builder_.variable(spv::StorageClassPrivate, type);
    };
    sites_ = arrayOf(word);
    words_ = arrayOf(traceWords(4));
    Value usesSlots = math_.zero(isOn_.type);
    if (fits) {
        usesSlots.id = builder_.constant(spv::OpSpecConstantFalse, math_.typeId(isOn_.type));
        builder_.decorate(usesSlots.id, spv::DecorationSpecId, {kIsSoftwareDeviceConstant});
    }

    define(clear_, {}, [&](const Values&) {
        code_.when(usesSlots, [&] {
            forEachSlot(math_.filled(word, count),
                        [&](Value slot) { places_.store(slotIn(sites_, slot, word), math_.zero(word)); });
            places_.store(firstFilled_, math_.zero(word));
        });
    });
    define(flush_, {word}, [&](const Values& end) { code_.when(usesSlots, [&] { emptySlots(end[0], end[0]); }); });
    define(beginRound_, {word, word}, [&](const Values& loop) {
        const Value records = math_.binary(ir::Operator::Less, loop[0], loop[1]);
        code_.when(math_.binary(ir::Operator::LogicalAnd, usesSlots, records), [&] { emptySlots(loop[1], loop[0]); });
    });
    for (int size = 1; size <= 4; ++size)
        define(add_.at(size - 1), {word, word, traceWords(size)}, [&](const Values& given) {
            const Value isOn = places_.load(isOn_);
            code_.when(usesSlots, [&] { fill(given[0], given[1], given[2]); });
            code_.when(math_.binary(ir::Operator::LogicalAnd, isOn, math_.unary(ir::Operator::LogicalNot, usesSlots)),
                       [&] { append(given[1], given[2]); });
        });
}

} // namespace shadery::spirv
