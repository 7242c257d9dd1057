// The interpreter's books: its budget, its marks and its events.
#include "lint/analysis/interpreter.h"

#include <algorithm>
#include <cmath>

namespace shadery::lint {
namespace {

/// In cells computed or copied, for one variant.
constexpr std::size_t kWorkBudget = 4'000'000;
constexpr std::size_t kMostDepth = 400;

constexpr float kLargestHalf = 65504;
/// Anything smaller rounds to 0.
constexpr float kSmallestHalf = 0x1p-25F;

bool isHalf(const ir::Type& type) {
    return type.isNumeric() && (type.scalar == ir::Scalar::Half || type.scalar == ir::Scalar::Min16Float);
}

/// Such as "output.uv".
std::string pathOfLeaf(const ir::Variable& variable, std::uint64_t leaf) {
    std::string path(variable.name);
    for (const ir::Type* type = variable.type; type->kind == ir::TypeKind::Struct;) {
        std::uint32_t part = 0;
        while (leaf >= type->fields[part].type->leafCount)
            leaf -= type->fields[part++].type->leafCount;
        path.append(".").append(type->fields[part].name);
        type = type->fields[part].type;
    }
    return path;
}

} // namespace

Interpreter::Descent::Descent(Interpreter& interpreter) : depth_(interpreter.depth_) {
    if (++depth_ > kMostDepth)
        throw OutOfBudget();
}

void Interpreter::run() {
    try {
        for (const compiler::CheckedStage& stage : variant_.stages)
            runStage(stage);
        finish();
    } catch (const OutOfBudget&) {
        facts_.isComplete = false;
    }
}

void Interpreter::finish() {
    for (auto& [trait, event] : pending_)
        if ((shown_ & trait) != 0)
            facts_.record(std::move(event), variant_.keywords);
    // A helper that deals with the sign in one call does so in all.
    for (const MarkId id : remainders_) {
        const auto isHandledThere = [&](MarkId other) {
            return marks_[other].isHandled && marks_[other].site == marks_[id].site;
        };
        if (std::ranges::none_of(remainders_, isHandledThere))
            record({EventKind::SignedRemainder, marks_[id].site, std::string(marks_[id].name)});
    }
}

void Interpreter::spend(std::size_t work) {
    work_ += work;
    if (work_ > kWorkBudget)
        throw OutOfBudget();
}

Site Interpreter::here(Location location) const {
    if (frames_.empty() || frames_.back().isOwn)
        if (const Site site = Site::of(*stage_->sources, location))
            return site;
    return frames_.empty() ? Site{} : frames_.back().call;
}

MarkId Interpreter::mark(const Mark& mark) {
    if (marks_.size() > std::numeric_limits<MarkId>::max())
        throw OutOfBudget();
    marks_.push_back(mark);
    return static_cast<MarkId>(marks_.size() - 1);
}

void Interpreter::record(Event event) {
    event.stage = stage_->stage;
    facts_.record(std::move(event), variant_.keywords);
}

void Interpreter::recordIfShown(std::uint32_t trait, Event event) {
    event.stage = stage_->stage;
    if (event.site)
        pending_.emplace_back(trait, std::move(event));
}

// Copying an unset value is harmless, and structs are handed on half filled all the time. Computing with one is not.
void Interpreter::use(Value& value, Location location) {
    for (Cell& cell : value) {
        if (!cell.has(kUnset | kMaybeUnset))
            continue;
        cell.traits &= ~(kUnset | kMaybeUnset);
        Mark used = marks_[cell.unset];
        used.site = here(location);
        cell.unset = mark(used);
    }
}

// The cell decides what is drawn or stored.
void Interpreter::show(const Cell& cell, Site site) {
    shown_ |= cell.traits;
    if (cell.unset != 0) {
        const Mark& unset = marks_[cell.unset];
        const std::string path = pathOfLeaf(*unset.variable, unset.leaf);
        const Site use = unset.site ? unset.site : site;
        if (path.ends_with(".instanceID"))
            record({EventKind::MissingInstanceTransfer, unset.declaration, path});
        else
            record({EventKind::UnsetValue, use ? use : unset.declaration, path, unset.declaration,
                    unset.branches != 0 ? 1.0 : 0.0});
    }
    // Code that unpacks by hand needs the alpha channel.
    if (cell.has(kNormalRed | kNormalBlue) && !cell.has(kNormalAlpha)) {
        const Mark& sample = marks_[cell.normal];
        record({EventKind::RawNormal, sample.site, std::string(sample.name),
                cell.has(kNormalBlue) ? sample.site : Site{}});
    }
}

void Interpreter::checkHalf(Value& value, const ir::Type& type, std::string_view name, Location declaration,
                            Location location) {
    constexpr std::uint32_t kTooFine = kWorldPosition | kTime | kDepth;
    if (!isHalf(type))
        return;
    std::uint32_t held = 0;
    for (Cell& cell : value) {
        held |= cell.traits & kTooFine;
        // The harm is done once.
        cell.traits &= ~kTooFine;
    }
    if (const Site declared = held != 0 ? Site::of(*stage_->sources, declaration) : Site{})
        record({EventKind::HalfQuantity, here(location), std::string(name), declared, 0, held});
}

void Interpreter::checkHalfConstant(const ir::Expression& expression, const Value& value) {
    if (!isHalf(*expression.type) || frames_.empty() || !frames_.back().isOwn)
        return;
    for (const Cell& cell : value) {
        const float size = std::abs(cell.low);
        if (cell.has(kConstant) && std::isfinite(size) && (size > kLargestHalf || (size > 0 && size < kSmallestHalf)))
            record({.kind = EventKind::HalfConstant, .site = here(expression.location), .number = cell.low});
    }
}

} // namespace shadery::lint
