// What the intrinsics do to cells. One that is not named here gives some function of its arguments.
#include "lint/analysis/interpreter.h"

#include <algorithm>
#include <cmath>

namespace shadery::lint {
namespace {

/// A function of one number.
struct Curve {
    std::string_view name;
    float (*apply)(float);
    /// The bounds of its results.
    float low = -kInfinity;
    float high = kInfinity;
    enum Shape : std::uint8_t { Wave, Rising, Stairs } shape = Wave;
};

constexpr Curve kCurves[] = {
    {"floor", [](float x) { return std::floor(x); }, -kInfinity, kInfinity, Curve::Stairs},
    {"ceil", [](float x) { return std::ceil(x); }, -kInfinity, kInfinity, Curve::Stairs},
    {"round", [](float x) { return std::nearbyint(x); }, -kInfinity, kInfinity, Curve::Stairs},
    {"trunc", [](float x) { return std::trunc(x); }, -kInfinity, kInfinity, Curve::Stairs},
    {"sign", [](float x) { return x > 0   ? 1
                                  : x < 0 ? -1
                                          : x; }, -1, 1},
    {"sqrt", [](float x) { return std::sqrt(x); }, kTiny, kInfinity, Curve::Rising},
    {"exp", [](float x) { return std::max(std::exp(x), kTiny); }, kTiny, kInfinity, Curve::Rising},
    {"exp2", [](float x) { return std::max(std::exp2(x), kTiny); }, kTiny, kInfinity, Curve::Rising},
    {"rsqrt", [](float x) { return 1 / std::sqrt(x); }, kTiny},
    {"sin", [](float x) { return std::sin(x); }, -1, 1},
    {"cos", [](float x) { return std::cos(x); }, -1, 1},
};

Cell alongCurve(const Curve& curve, const Cell& x) {
    Cell result = derived(x, constantCell(0), curve.apply(x.sample)).within(curve.low, curve.high);
    if (const float low = curve.apply(x.low); curve.shape != Curve::Wave)
        result.within(std::isnan(low) ? curve.low : low, curve.apply(x.high));
    if (curve.shape == Curve::Stairs) {
        result.traits |= (x.traits & kSignedPosition) | (x.varies() ? kStepped : 0U);
        result.remainder = x.remainder;
    } else if (x.varies()) {
        result.traits |= kCurved;
    }
    return result;
}

Cell curved(Cell cell) {
    if (cell.varies())
        cell.traits |= kCurved;
    return cell;
}

Cell greater(const Cell& a, const Cell& b) {
    Cell result = derived(a, b, std::isnan(b.sample) ? b.sample : std::max(a.sample, b.sample));
    // A limit keeps a jump, but the nearer of two distances, as in cellular noise, has none.
    if (a.varies() != b.varies())
        result.jump = std::max(a.jump, b.jump);
    else
        result = curved(result);
    return result.within(std::max(a.low, b.low), std::max(a.high, b.high));
}

Cell lesser(const Cell& a, const Cell& b) {
    const auto isOpen = [](const Cell& cell) { return std::isinf(cell.low) && std::isinf(cell.high); };
    Cell result = negated(greater(negated(a), negated(b)));
    // An upper bound alone would say that the value is known to fall without end.
    return isOpen(a) || isOpen(b) ? result.within(-kInfinity, kInfinity) : result;
}

Cell clamped(const Cell& x, const Cell& low, const Cell& high) {
    return lesser(greater(x, low), high);
}

Cell dotOf(const Cell* a, std::size_t aStride, const Cell* b, std::size_t bStride, std::size_t count) {
    Cell total = product(*a, *b);
    for (std::size_t at = 1; at < count; ++at)
        total = sum(total, product(a[at * aStride], b[at * bStride]));
    return total;
}

Cell lengthOf(const Value& vector) {
    const Cell square = dotOf(vector.data(), 1, vector.data(), 1, vector.size());
    return curved(derived(square, constantCell(0), std::sqrt(square.sample)).within(kTiny, kInfinity));
}

Value matrixProduct(const ir::Expression& expression, const Value& left, const Value& right) {
    const std::size_t inner = expression.operand(0).type->columns;
    const std::size_t columns = right.size() / inner;
    Value result;
    for (std::size_t at = 0; at < expression.type->leafCount; ++at)
        result.push_back(dotOf(&left[at / columns * inner], 1, &right[at % columns], columns, inner));
    return result;
}

bool isDerivative(std::string_view name) {
    return name.starts_with("ddx") || name.starts_with("ddy") || name == "fwidth";
}

} // namespace

Value Interpreter::evaluateIntrinsic(const ir::Expression& expression) {
    const ir::Intrinsic& row = *expression.intrinsic;
    std::vector<Value> arguments;
    Cell all = constantCell(0);
    for (std::size_t at = 0; at < row.parameters.size(); ++at) {
        if (row.parameters[at] == 't' || row.parameters[at] == 'a')
            continue;
        for (const Cell& cell : arguments.emplace_back(operand(expression, at)))
            all = derived(all, cell);
    }
    if (row.name == "clip") {
        show(all, here(expression.location));
        if (!std::ranges::all_of(arguments.front(),
                                 [](const Cell& cell) { return cell.has(kConstant) && cell.low >= 0; }))
            record({EventKind::Discard, here(expression.location)});
    }
    if (isDerivative(row.name) && all.varies())
        recordDerivative(EventKind::DivergentDerivative, row.name, expression.location);
    all = curved(all);
    for (std::size_t at = 0; at < row.parameters.size(); ++at) {
        if (row.parameters[at] != 't')
            continue;
        Cell output = all;
        write(placeOf(expression.operand(at)),
              Value(expression.operand(at).type->leafCount, row.name == "sincos" ? output.within(-1, 1) : output),
              expression.location);
    }
    if (std::optional<Value> result = vectorIntrinsic(expression, arguments))
        return std::move(*result);
    Value result(expression.type->leafCount, all);
    const bool isPerComponent = row.parameters.starts_with('T') && std::string_view("TBIUF").contains(row.result);
    for (std::size_t at = 0; isPerComponent && at < result.size(); ++at) {
        std::array<Cell, 3> cells;
        for (std::size_t index = 0; index < cells.size(); ++index)
            cells[index] = index < arguments.size() ? arguments[index][at % arguments[index].size()] : constantCell(0);
        result[at] = scalarIntrinsic(expression, cells);
    }
    return result;
}

std::optional<Value> Interpreter::vectorIntrinsic(const ir::Expression& expression,
                                                  const std::vector<Value>& arguments) {
    const std::string_view name = expression.intrinsic->name;
    if (arguments.empty())
        return std::nullopt;
    const Value& a = arguments.front();
    const Value& b = arguments.back();
    Value result = a;
    if (name == "mul") {
        spend(a.size() * expression.type->columns);
        return matrixProduct(expression, a, b);
    }
    if (name == "dot")
        return Value{dotOf(a.data(), 1, b.data(), 1, a.size())};
    if (name == "length" || name == "distance") {
        for (std::size_t at = 0; name == "distance" && at < a.size(); ++at)
            result[at] = difference(a[at], b[at]);
        return Value{lengthOf(result)};
    }
    if (name == "normalize") {
        const Cell length = lengthOf(a);
        for (Cell& cell : result)
            cell = derived(cell, length, cell.sample / length.sample).within(-1, 1);
        return result;
    }
    if (name == "transpose") {
        const ir::Type& type = *expression.type;
        for (std::size_t at = 0; at < a.size(); ++at)
            result[at] = a[at % type.columns * type.rows + at / type.columns];
        return result;
    }
    if (name == "any" || name == "all") {
        Cell truth = a.front();
        for (const Cell& cell : a)
            truth = name == "any" ? greater(truth, cell) : lesser(truth, cell);
        truth.traits |= kSwitch;
        return Value{truth};
    }
    return std::nullopt;
}

Cell Interpreter::scalarIntrinsic(const ir::Expression& expression, const std::array<Cell, 3>& arguments) {
    const std::string_view name = expression.intrinsic->name;
    const auto& [a, b, c] = arguments;
    // These make the same of a remainder with either sign, or make its sign harmless.
    if (name == "abs" || name == "frac" || name == "sin" || name == "cos" || name == "sign")
        marks_[a.remainder].isHandled = true;
    if (name == "lerp")
        return interpolate(a, b, c, expression.location);
    if (name == "saturate")
        return clamped(a, constantCell(0), constantCell(1));
    if (name == "clamp")
        return clamped(a, b, c);
    if (name == "max" || name == "min")
        return name == "max" ? greater(a, b) : lesser(a, b);
    if (name == "mad")
        return sum(product(a, b), c);
    if (name == "rcp")
        return quotient(constantCell(1), a);
    if (name == "fmod")
        return remainder(a, b, name, expression.location);
    if (name == "abs") {
        Cell result =
            a.low >= 0 ? a : derived(a, constantCell(0), std::abs(a.sample)).within(kTiny, std::max(-a.low, a.high));
        // Folding a sawtooth about its middle closes it up; about its end, it does not.
        if (a.remainder != 0)
            result.jump = a.jump;
        return result;
    }
    if (name == "frac" || name == "modf") {
        Cell result = derived(a, constantCell(0), name == "frac" ? a.sample - std::floor(a.sample) : kNoSample);
        jumpAt(result.within(name == "frac" ? kTiny : -1, 1), a, name, expression.location);
        return result;
    }
    if (name == "step") {
        Cell result =
            derived(a, b, std::isnan(a.sample + b.sample) ? kNoSample : static_cast<float>(b.sample >= a.sample));
        result.traits |= kSwitch;
        return result.within(0, 1);
    }
    if (name == "smoothstep")
        return curved(derived(derived(a, b), c).within(0, 1));
    if (name == "pow")
        return curved(derived(a, b, std::pow(a.sample, b.sample))
                          .within(a.low == 0 ? 0 : kTiny, a.low >= 0 && a.high <= 1 ? 1 : kInfinity));
    const auto* curve = std::ranges::find(kCurves, name, &Curve::name);
    return curve != std::end(kCurves) ? alongCurve(*curve, a) : curved(derived(derived(a, b), c));
}

Cell Interpreter::interpolate(const Cell& from, const Cell& to, const Cell& weight, Location location) {
    if (weight.has(kSwitch) || weight.isConstant(0) || weight.isConstant(1))
        return choose(weight, to, from, location);
    const Cell ends = either(from, to);
    Cell result = derived(derived(from, to, 0), weight, from.sample + (to.sample - from.sample) * weight.sample);
    if (weight.low >= 0 && weight.high <= 1)
        result.within(ends.low, ends.high);
    result.traits |= ends.traits & kQuantities;
    // Blending by a jumping weight between cells' values is how noise is made continuous.
    if (!weight.varies())
        result.jump = ends.jump;
    else if (!ends.varies())
        result.jump = weight.jump;
    else
        result = curved(result);
    return result;
}

// Reported in the function that branches: a helper that it calls may be right for its other callers.
void Interpreter::recordDerivative(EventKind kind, std::string_view name, Location location, std::uint32_t traits) {
    if (divergence_.branch)
        record({kind, divergence_.frame < frames_.size() ? frames_[divergence_.frame].call : here(location),
                std::string(name), divergence_.branch, 0, traits});
}

} // namespace shadery::lint
