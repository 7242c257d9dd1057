// The noise, shape and UV nodes.
#include "graph/node_bench.h"

#include <numbers>

namespace shadery::test {
namespace {

/// Unity's integer hash of a cell, as two fractions.
dvec2 integerHashOf(const dvec2& cell) {
    auto x = static_cast<std::uint32_t>(static_cast<int>(cell.x));
    auto y = static_cast<std::uint32_t>(static_cast<int>(cell.y)) ^ 1103515245U;
    x = (x + y) * y;
    x = (x ^ x >> 5U) * 0x27D4EB2DU;
    y ^= x << 3U;
    return dvec2(x >> 8U, y >> 8U) / double{0xFFFFFF};
}

double integerRandomOf(const dvec2& cell) {
    return integerHashOf(cell).x;
}

// The angle is rounded as the device rounds it.
double sineRandomOf(const dvec2& cell) {
    const float angle = glm::dot(glm::vec2(cell), {12.9898F, 78.233F});
    return glm::fract(std::sin(double{angle}) * 43758.5453);
}

double moduloRandomOf(const dvec2& cell) {
    const auto permuted = [](int value) { return (34 * value + 1) * value % 289; };
    return 2 * glm::fract(permuted(permuted(static_cast<int>(cell.x)) + static_cast<int>(cell.y)) / 41.0) - 1;
}

/// The sum over a cell's corners of `value(corner)`, weighted by `ease` of the nearness on each axis.
template <typename Value>
double overCorners(const dvec2& place, double (*ease)(double), const Value& value) {
    double sum = 0;
    for (const dvec2 shift : {dvec2(0, 0), dvec2(0, 1), dvec2(1, 0), dvec2(1, 1)}) {
        const dvec2 nearness = 1.0 - glm::abs(glm::fract(place) - shift);
        sum += ease(nearness.x) * ease(nearness.y) * value(glm::floor(place) + shift);
    }
    return sum;
}

double simpleNoiseAt(const dvec2& place, double (*random)(const dvec2&)) {
    double sum = 0;
    for (const double size : {1, 2, 4})
        sum += size / 8 * overCorners(place / size, [](double t) { return t * t * (3 - 2 * t); }, random);
    return sum;
}

double gradientNoiseAt(const dvec2& place, double (*random)(const dvec2&)) {
    const auto quintic = [](double t) { return t * t * t * (t * (6 * t - 15) + 10); };
    return 0.5 + overCorners(place, quintic, [&](const dvec2& corner) {
               const double r = random(corner);
               return glm::dot(glm::normalize(dvec2(r - std::round(r), std::abs(r) - 0.5)), place - corner);
           });
}

void addVoronoi(NodeBench& b, const dvec2& uv, const std::string& fields, dvec2 (*hash)(const dvec2&)) {
    std::map<double, double> sites;
    for (const double x : {-1, 0, 1})
        for (const double y : {-1, 0, 1}) {
            const dvec2 cell = glm::floor(uv * 4.0) + dvec2(x, y);
            const dvec2 site = (dvec2(std::sin(3 * hash(cell).y), std::cos(3 * hash(cell).x)) + 1.0) / 2.0;
            sites[glm::distance(cell + site, uv * 4.0)] = site.x;
        }
    b.expectOutputs(b.node("VoronoiNode", {uv, 3, 4}, fields),
                    {{"Out", sites.begin()->first}, {"Cells", sites.begin()->second}});
}

const NodeSuite kNoises("Noises", [](NodeBench& b) {
    const std::string latest = choice("m_SGVersion", 1);
    const std::string legacyFields[] = {"", latest + ", 'm_HashType': 1"};
    for (const dvec2 uv : {dvec2(0.37, 0.81), dvec2(-0.53, 1.29)}) {
        b.expect(b.node("NoiseNode", {uv, 30}, latest), simpleNoiseAt(uv * 30.0, integerRandomOf));
        b.expect(b.node("GradientNoiseNode", {uv, 7}, latest), gradientNoiseAt(uv * 7.0, integerRandomOf));
        addVoronoi(b, uv, latest, integerHashOf);
        for (const std::string& legacy : legacyFields) {
            b.expect(b.node("GradientNoiseNode", {uv, 7}, legacy), gradientNoiseAt(uv * 7.0, moduloRandomOf));
            addVoronoi(b, uv, legacy, [](const dvec2& cell) {
                return glm::fract(glm::sin(cell.x * dvec2(15.27, 47.63) + cell.y * dvec2(99.41, 89.98)));
            });
        }
    }
    // The legacy hash multiplies a sine's error by 43758.
    b.tolerance = 5e-3;
    for (const std::string& legacy : legacyFields)
        b.expect(b.node("NoiseNode", {{0.3, 0.4}, 2}, legacy), simpleNoiseAt({0.6, 0.8}, sineRandomOf));
});

/// Pins the outline in one direction: the shape covers a point 1% inside `edge`, and none 1% outside.
/// `edge` is from the centre, where the uv square spans -1 to 1.
void addOutline(NodeBench& b, std::string_view type, const std::vector<Operand>& inputs, const dvec2& edge) {
    const auto at = [&](double scale) {
        std::vector<Operand> all = {b.sloped(0.5 + scale * edge / 2.0, dvec2(1e-4))};
        all.insert(all.end(), inputs.begin(), inputs.end());
        return b.node(type, all);
    };
    b.expect(b.node("Vector2Node", {at(0.99), at(1.01)}), {1, 0});
}

const NodeSuite kShapes("Shapes", [](NodeBench& b) {
    using std::numbers::pi;
    const dvec2 size(0.8, 0.5);
    const auto towards = [&](double degrees) {
        return size * dvec2(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
    };
    addOutline(b, "EllipseNode", {0.8, 0.5}, towards(130));
    addOutline(b, "RectangleNode", {0.8, 0.5}, {-0.8, 0.2});
    addOutline(b, "RectangleNode", {0.8, 0.5}, {0.7, 0.5});
    addOutline(b, "RoundedRectangleNode", {0.8, 0.5, 0.1}, {0.3, -0.5});
    addOutline(b, "RoundedRectangleNode", {0.8, 0.5, 0.1}, {0.6 + 0.12, 0.3 + 0.16});
    // A pentagon has a corner at the top, and a side at the bottom.
    addOutline(b, "PolygonNode", {5, 0.8, 0.5}, towards(90));
    addOutline(b, "PolygonNode", {5, 0.8, 0.5}, towards(-90) * std::cos(pi / 5));
    addOutline(b, "PolygonNode", {5, 0.8, 0.5}, towards(-10) * std::cos(pi / 5) / std::cos(glm::radians(8.0)));
    addOutline(b, "RoundedPolygonNode", {0.8, 0.5, 5.7, 0.5}, towards(-90) * std::cos(pi / 5));
    // The corner's circle touches the side 18 degrees from its middle.
    const double hub = std::tan(pi / 10) / std::tan(pi / 5);
    addOutline(b, "RoundedPolygonNode", {0.8, 0.5, 5, 0.5}, towards(90) * (hub + (1 - hub) * std::cos(pi / 5)));

    // On the edges, a quarter of a pixel inside or outside. A pixel is 0.02 of the square's 2.
    const auto beside = [&](double x, double y = 0) { return b.sloped({0.5 + x / 2, 0.5 + y / 2}, {0.01, 1e-7}); };
    b.tolerance = 2e-3;
    b.expect(b.node("EllipseNode", {beside(0.795), 0.8, 0.5}), 0.25);
    b.expect(b.node("PolygonNode", {beside(0.8 * std::sqrt(0.5) - 0.005), 4, 0.8, 0.5}), 0.25);
    b.expect(b.node("RoundedRectangleNode", {beside(0.795), 0.8, 0.5, 0.1}), 0.25);
    b.expect(b.node("RectangleNode", {beside(0.805, 0.1), 0.8, 0.5}), 0.75);
    b.expect(b.node("RectangleNode", {beside(0.805, 0.1), 0.8, 0.5}, choice("m_ClampType", 1)), 0.25);
    b.expect(b.node("RectangleNode", {beside(0, 0.1), 0.004, 0.5}, choice("m_ClampType", 1)), 0.4);

    const auto checkerAt = [&](const dvec2& uv, double step) {
        return b.node("CheckerboardNode", {b.sloped(uv, dvec2(step)), {1, 0, 0}, {0, 1, 0}, {1, 2}});
    };
    b.expect(checkerAt({0.25, 0.125}, 0.001), {1, 0, 0});
    b.expect(checkerAt({0.25, 0.375}, 0.001), {0, 1, 0});
    b.expect(checkerAt({0.505, 0.125}, 0.01), {0.15, 0.85, 0});
    // A pixel spans 0.3 and 0.6 of the periods.
    const double faded = 0.5 * std::sqrt(0.5) * 0.35 / 0.6;
    b.expect(checkerAt({0.25, 0.125}, 0.3), {0.5 + faded, 0.5 - faded, 0});
});

const NodeSuite kUvs("Uvs", [](NodeBench& b) {
    using std::numbers::pi;
    // The point is (0.3, 0.4) from the centre.
    const dvec2 uv(0.5, 0.7);
    const dvec2 center(0.2, 0.3);
    b.expect(b.node("TilingAndOffsetNode", {uv, {2, 3}, {10, 20}}), {11, 22.1});
    b.expect(b.node("RotateNode", {uv, center, pi / 2}), {0.6, 0});
    b.expect(b.node("RotateNode", {uv, center, 90}, choice("m_Unit", 1)), {0.6, 0});
    b.expect(b.node("PolarCoordinatesNode", {uv, center, 3, 20}), {3, std::atan(0.75) / 6.28 * 20});
    b.expect(b.node("TwirlNode", {uv, center, pi, {1, 2}}), {0.8, 2.6});
    b.expect(b.node("RadialShearNode", {uv, center, {4, 8}, {1, 2}}), {1.9, 2.1});
    b.expect(b.node("SpherizeNode", {uv, center, {16, 32}, {1, 2}}), {1.8, 3.5});
    // Tile 13.5 of 12 is the second of the first row.
    b.expect(b.node("FlipbookNode", {uv, 4, 3, 13.5}), {1.5 / 4, 2.7 / 3});
    b.expect(b.node("FlipbookNode", {uv, 4, 3, 9}, "'m_InvertX': true, 'm_InvertY': false"), {2.5 / 4, 2.7 / 3});
});

} // namespace
} // namespace shadery::test
