#include "lang/spirv/code_writer.h"

#include "lang/ir/evaluate.h"

#include <utility>

namespace shadery::spirv {

void CodeWriter::write(const ir::Statement& statement) {
    using enum ir::StatementKind;
    if (probe == nullptr)
        return writePlainly(statement);
    if (statement.kind != Declare && statement.kind != Evaluate) {
        probe->passing(statement.location);
        return probe->inScope([&] { writePlainly(statement); });
    }
    writePlainly(statement);
    if (statement.kind == Declare) {
        const ir::Variable& variable = *statement.variable;
        probe->declared(variable);
        if (variable.initializer != nullptr && !variable.type->holdsResources)
            probe->record(Site::Kind::Assignment, variable.location, std::string(variable.name), read(variable));
    }
    probe->passing(statement.location);
}

void CodeWriter::writePlainly(const ir::Statement& statement) {
    using enum ir::StatementKind;
    switch (statement.kind) {
    case Block:
    case Case: return writeAll(statement.children);
    case Declare: return writeDeclaration(*statement.variable);
    case Evaluate: valueOf(*statement.expression); return;
    case If: return writeIf(statement);
    case Loop:
    case DoLoop: return writeLoop(statement);
    case Switch: return writeSwitch(statement);
    case Break: return builder_.branchTo(breakTarget_);
    case Continue: return builder_.branchTo(continueTarget_);
    case Discard: return writeDiscard(statement.location);
    case Return: return writeReturn(statement);
    }
}

void CodeWriter::writeReturn(const ir::Statement& statement) {
    const Value value = statement.expression != nullptr ? valueOf(*statement.expression) : Value{0, ir::voidType()};
    const auto leave = [&] {
        if (value.type->kind == ir::TypeKind::Void)
            return builder_.terminate(spv::OpReturn);
        if (probe != nullptr)
            probe->record(Site::Kind::Result, statement.location, "return", value);
        builder_.terminate(spv::OpReturnValue, {value.id});
    };
    if (!flattened_)
        return leave();
    when(flattened_->isTaken, leave);
    builder_.branchTo(flattened_->end);
}

void CodeWriter::writeAll(std::span<const ir::Statement* const> statements) {
    for (const ir::Statement* statement : statements)
        if (builder_.isBlockOpen())
            write(*statement);
}

void CodeWriter::writeDeclaration(const ir::Variable& variable) {
    math_.isPrecise |= (variable.modifiers & ir::kPrecise) != 0;
    if (!variable.constant.empty() || variable.initializer == nullptr)
        return;
    const Place initial = placeOf(*variable.initializer);
    // What never changes needs no variable.
    if (!variable.isWritten && !locals_.contains(&variable) &&
        (variable.type->isNumeric() || variable.type->isResource())) {
        locals_[&variable] = initial.kind == Place::Kind::Resource ? initial : Place::of(places_.load(initial));
        return;
    }
    const Place place = placeOfVariable(variable);
    builder_.name(place.id, variable.name);
    places_.store(place, places_.load(initial));
}

void CodeWriter::when(Value condition, const std::function<void()>& body) {
    const Id taken = builder_.newId();
    const Id merge = builder_.newId();
    builder_.emitVoid(spv::OpSelectionMerge, {merge, spv::SelectionControlMaskNone});
    builder_.terminate(spv::OpBranchConditional, {condition.id, taken, merge});
    builder_.beginBlock(taken);
    body();
    builder_.branchTo(merge);
    builder_.beginBlock(merge);
}

void CodeWriter::writeIf(const ir::Statement& statement) {
    if (const auto taken = ir::constantBranch(statement))
        return writeAll(*taken);
    if (writeFlattened(statement))
        return;
    const Value condition = valueOf(*statement.expression);
    if (statement.children.size() == 1)
        return when(condition, [&] { write(*statement.children[0]); });
    const std::array branches = {builder_.newId(), builder_.newId()};
    const Id merge = builder_.newId();
    builder_.emitVoid(spv::OpSelectionMerge, {merge, spv::SelectionControlMaskNone});
    builder_.terminate(spv::OpBranchConditional, {condition.id, branches[0], branches[1]});
    for (std::size_t at = 0; at < branches.size(); ++at) {
        builder_.beginBlock(branches[at]);
        write(*statement.children[at]);
        builder_.branchTo(merge);
    }
    builder_.beginBlock(merge);
}

void CodeWriter::writeLoop(const ir::Statement& loop) {
    // `[unroll(n)]` makes n copies of the body, and so ends the loop after as many rounds.
    const ir::Attribute* unroll = ir::findAttribute(loop.attributes, "unroll");
    std::optional<Place> roundsLeft;
    if (unroll != nullptr && !unroll->numbers.empty() && unroll->numbers[0] >= 1 && !math_.isCounted) {
        roundsLeft = places_.variable(ir::scalarType(ir::Scalar::Uint));
        places_.store(*roundsLeft, math_.filled(roundsLeft->type, std::min(unroll->numbers[0], 0x1p31)));
    }
    const auto goOnIf = [&](Value condition) {
        const Id next = builder_.newId();
        builder_.terminate(spv::OpBranchConditional, {condition.id, next, breakTarget_});
        builder_.beginBlock(next);
    };
    const Id header = builder_.newId();
    const Id start = builder_.newId();
    const Id outerContinue = std::exchange(continueTarget_, builder_.newId());
    const Id outerBreak = std::exchange(breakTarget_, builder_.newId());
    builder_.branchTo(header);
    builder_.beginBlock(header);
    const bool unrolls = unroll != nullptr && math_.isCounted;
    builder_.emitVoid(spv::OpLoopMerge,
                      {breakTarget_, continueTarget_, unrolls ? spv::LoopControlUnrollMask : spv::LoopControlMaskNone});
    builder_.branchTo(start);
    builder_.beginBlock(start);
    TraceLog* log = traceLog();
    const Id logged = log != nullptr ? log->beginRound() : 0;
    if (roundsLeft) {
        const Value left = places_.load(*roundsLeft);
        goOnIf(math_.binary(ir::Operator::NotEqual, left, 0));
        places_.store(*roundsLeft, math_.binary(ir::Operator::Subtract, left, 1));
    }
    if (loop.kind == ir::StatementKind::Loop && loop.expression != nullptr)
        goOnIf(valueOf(*loop.expression));
    writeAll(loop.children);
    builder_.branchTo(continueTarget_);
    builder_.beginBlock(continueTarget_);
    if (loop.step != nullptr)
        valueOf(*loop.step);
    if (loop.kind == ir::StatementKind::DoLoop)
        builder_.terminate(spv::OpBranchConditional, {valueOf(*loop.expression).id, header, breakTarget_});
    builder_.branchTo(header);
    builder_.beginBlock(std::exchange(breakTarget_, outerBreak));
    continueTarget_ = outerContinue;
    if (log != nullptr)
        log->endLoop(logged);
}

void CodeWriter::writeSwitch(const ir::Statement& statement) {
    const Id outerBreak = std::exchange(breakTarget_, builder_.newId());
    Words operands = {valueOf(*statement.expression).id, breakTarget_};
    Words labels;
    for (const ir::Statement* branch : statement.children) {
        labels.push_back(builder_.newId());
        if (branch->expression == nullptr)
            operands[1] = labels.back();
        else
            operands.insert(operands.end(),
                            {static_cast<std::uint32_t>(static_cast<int>(*ir::evaluateScalar(*branch->expression))),
                             labels.back()});
        // What one case declares, the later ones see, so it must be a real variable.
        for (const ir::Statement* child : branch->children)
            if (child->variable != nullptr && child->variable->type->isNumeric())
                placeOfVariable(*child->variable);
    }
    labels.push_back(breakTarget_);
    builder_.emitVoid(spv::OpSelectionMerge, {breakTarget_, spv::SelectionControlMaskNone});
    builder_.terminate(spv::OpSwitch, operands);
    for (std::size_t at = 0; at < statement.children.size(); ++at) {
        builder_.beginBlock(labels[at]);
        write(*statement.children[at]);
        builder_.branchTo(labels[at + 1]);
    }
    builder_.beginBlock(std::exchange(breakTarget_, outerBreak));
}

// As in Direct3D, a discarded fragment runs on, so that its neighbours' derivatives stay right.
void CodeWriter::writeDiscard(Location location) {
    // In any other stage, linking has shown that it never runs.
    if (stage_ != Stage::Fragment)
        return;
    const auto discard = [&] {
        if (probe != nullptr)
            probe->discarding(location);
        builder_.require(spv::CapabilityDemoteToHelperInvocation);
        builder_.emitVoid(spv::OpDemoteToHelperInvocation);
    };
    if (flattened_)
        when(flattened_->isTaken, discard);
    else
        discard();
}

} // namespace shadery::spirv
