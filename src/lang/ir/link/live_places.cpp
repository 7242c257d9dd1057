// Variables and their parts.
#include "lang/ir/link/live_walker.h"

namespace shadery::ir {

LiveWalker::Place LiveWalker::placeOf(const Variable& variable) {
    Place place{
        .kind = Place::Kind::Outside, .type = variable.type, .cells = variable.type->leafCount, .global = &variable};
    if (!variable.constant.empty()) {
        spend(place.cells);
        place.kind = Place::Kind::Temporary;
        for (const double number : variable.constant)
            place.temporary.push_back({number});
    } else if (variable.storage == Storage::GroupShared) {
        place.kind = Place::Kind::Shared;
    } else if (const std::size_t* address = addresses_.find(&variable)) {
        place.kind = Place::Kind::Memory;
        place.first = *address;
    }
    return place;
}

LiveWalker::Place LiveWalker::placeOf(const Expression& expression) {
    const ExpressionKind kind = expression.kind;
    if (kind == ExpressionKind::Variable)
        return placeOf(*expression.variable);
    if (kind != ExpressionKind::Field && kind != ExpressionKind::Index && kind != ExpressionKind::Swizzle)
        return {.type = expression.type, .cells = expression.type->leafCount, .temporary = evaluate(expression)};
    const Descent descent(*this);
    // Direct3D's compiler works out the index first.
    const Value position = kind == ExpressionKind::Index ? evaluate(expression.operand(1)) : Value();
    Place place = placeOf(expression.operand(0));
    if (kind == ExpressionKind::Index) {
        index(place, expression, position);
    } else if (kind == ExpressionKind::Field) {
        place.narrowTo(expression.index);
    } else {
        std::array<std::uint8_t, 4> components = expression.components;
        for (std::size_t at = 0; place.swizzle && at < expression.type->leafCount; ++at)
            components[at] = (*place.swizzle)[components[at]];
        place.swizzle = components;
    }
    place.type = expression.type;
    return place;
}

void LiveWalker::Place::narrowTo(std::uint32_t part) {
    if (swizzle) {
        swizzle = {{(*swizzle)[part]}};
    } else if (!isAnywhere) {
        first += type->leavesBefore(part);
        cells = type->partType(part)->leafCount;
    }
}

void LiveWalker::index(Place& place, const Expression& expression, const Value& position) {
    if (place.type->isResource()) {
        const Cell resource = read(place).front();
        Cell address = mix(resource, mix(position));
        if (place.type->kind == TypeKind::Texture) {
            LiveUse use{expression.location};
            use.texture = globalIn(resource, use);
            address.needs = join(address.needs, note(use));
        }
        const bool isWritable = place.type->object->has(ObjectClass::Writable);
        place = {.kind = isWritable ? Place::Kind::Shared : Place::Kind::Outside, .address = address};
        return;
    }
    Cell chosen = use(position.front(), expression.location);
    if (chosen.isKnown() && chosen.constant >= 0 && chosen.constant < place.type->partCount())
        return place.narrowTo(static_cast<std::uint32_t>(chosen.constant));
    if (chosen.isKnown())
        chosen.needs = note(LiveFault{.kind = LiveFault::Kind::IndexOutOfRange,
                                      .location = expression.operand(1).location,
                                      .type = place.type,
                                      .number = chosen.constant});
    if (chosen.outlook.spread == Spread::Counted) {
        // Direct3D's compiler takes it that a loop ends before its counter leaves an array.
        for (Round* round = round_; round != nullptr && chosen.outlook.isFromLoop; round = round->outer)
            round->mayBeCutShort = true;
    } else if (place.type->kind == TypeKind::Vector) {
        place.component = &expression;
    }
    place.isAnywhere = true;
    place.address = mix(place.address, {.needs = chosen.needs, .outlook = chosen.outlook.bounded()});
}

LiveWalker::Value LiveWalker::read(const Place& place) {
    if (!state_.isReached)
        return Value(place.type->leafCount);
    if (place.kind == Place::Kind::Outside || place.kind == Place::Kind::Shared) {
        Outlook outlook = Outlook::anything(Spread::Uniform);
        outlook.isOpenBelow = !isUnsigned(place.type->scalar);
        Value value = unknownValue(
            *place.type, {.needs = place.address.needs, .outlook = place.address.outlook.bounded() | outlook});
        // An element of an array of resources is a known one only if the index is, after unrolling.
        const bool isChosen = place.isAnywhere && place.address.outlook.spread != Spread::Counted;
        if (place.type->holdsResources && !isChosen)
            for (const Cell& cell : value)
                resources_[cell.identity] = place.global;
        return value;
    }
    const Value& source = place.kind == Place::Kind::Memory ? state_.memory : place.temporary;
    const auto cells = std::span(source).subspan(place.first, place.cells);
    if (place.isAnywhere && place.type->holdsResources && place.address.outlook.spread == Spread::Counted)
        return readCountedResource(place, cells);
    if (place.isAnywhere)
        return unknownValue(*place.type, mix(place.address, mix(cells)));
    Value value(place.type->leafCount);
    for (std::size_t leaf = 0; leaf < value.size(); ++leaf)
        value[leaf] = cells[place.swizzle ? (*place.swizzle)[leaf] : leaf];
    return value;
}

// Unrolling turns a loop's counter into each element of a local array in turn. So none is chosen at run time, and all
// are used.
LiveWalker::Value LiveWalker::readCountedResource(const Place& place, std::span<const Cell> candidates) {
    Cell all = mix(place.address, mix(candidates));
    for (const Cell& candidate : candidates) {
        const auto known = resources_.find(candidate.identity);
        if (known == resources_.end() || known->second == nullptr || known->second->type->kind != TypeKind::Texture)
            continue;
        all.needs = join(all.needs, note(LiveUse{.location = known->second->location, .texture = known->second}));
    }
    const Value value = unknownValue(*place.type, all);
    for (const Cell& cell : value)
        resources_[cell.identity] = nullptr;
    return value;
}

void LiveWalker::write(const Place& place, const Value& value) {
    if (place.kind == Place::Kind::Shared)
        return affect(join(place.address.needs, needsOf(value)));
    if (place.kind != Place::Kind::Memory || !state_.isReached)
        return;
    if (place.isAnywhere) {
        // Direct3D has no instruction for this, so it is a fault even if nothing reads the vector.
        if (place.component != nullptr)
            affect(note(LiveFault{LiveFault::Kind::ComponentWrite, place.component->location}));
        const Cell written = mix(place.address, mix(value));
        spend(place.cells);
        for (Cell& cell : std::span(state_.memory).subspan(place.first, place.cells))
            cell = unknown(mix(cell, written));
        return;
    }
    for (std::size_t leaf = 0; leaf < value.size(); ++leaf)
        state_.memory[place.first + (place.swizzle ? (*place.swizzle)[leaf] : leaf)] = value[leaf];
}

} // namespace shadery::ir
