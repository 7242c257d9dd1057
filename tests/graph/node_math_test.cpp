// The math, vector, matrix, channel and logic nodes.
#include "graph/node_bench.h"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace shadery::test {
namespace {

const NodeSuite kArithmetic("Arithmetic", [](NodeBench& b) {
    const dvec3 first(7.5, -2.25, 0.5);
    const dvec3 second(2, 1.5, -4);
    b.expect(b.node("AddNode", {first, second}), {9.5, -0.75, -3.5});
    b.expect(b.node("SubtractNode", {first, second}), {5.5, -3.75, 4.5});
    b.expect(b.node("MultiplyNode", {first, second}), {15, -3.375, -2});
    b.expect(b.node("DivideNode", {first, second}), {3.75, -1.5, -0.125});
    b.expect(b.node("ModuloNode", {first, second}), {1.5, -0.75, 0.5});
    b.expect(b.node("MinimumNode", {first, second}), {2, -2.25, -4});
    b.expect(b.node("MaximumNode", {first, second}), {7.5, 1.5, 0.5});
    b.expect(b.node("StepNode", {{1, 2, 3}, 2}), {1, 1, 0});
    b.expect(b.node("PowerNode", {{4, 2}, {1.5, -2}}), {8, 0.25});
    // Unconnected, the exponent is the constant 2, which Direct3D multiplies out.
    b.expect(b.node("PowerNode", {-3}), 9);
    b.expect(b.node("SquareRootNode", {6.25}), 2.5);
    b.expect(b.node("ReciprocalSquareRootNode", {6.25}), 0.4);
    for (int method = 0; method < 2; ++method)
        b.expect(b.node("ReciprocalNode", {-8}, choice("m_ReciprocalMethod", method)), -0.125);
    b.expect(b.node("ExponentialNode", {3}), std::exp(3));
    b.expect(b.node("ExponentialNode", {3}, choice("m_ExponentialBase", 1)), 8);
    b.expect(b.node("LogNode", {8}), std::log(8));
    b.expect(b.node("LogNode", {8}, choice("m_LogBase", 1)), 3);
    b.expect(b.node("LogNode", {100}, choice("m_LogBase", 2)), 2);
    b.expect(b.node("PosterizeNode", {{0.65, -0.1}, 5}), {0.6, -0.2});

    const dvec4 mixed(2.5, -1.75, 0.25, 0);
    b.expect(b.node("AbsoluteNode", {mixed}), {2.5, 1.75, 0.25, 0});
    b.expect(b.node("NegateNode", {mixed}), {-2.5, 1.75, -0.25, 0});
    b.expect(b.node("OneMinusNode", {mixed}), {-1.5, 2.75, 0.75, 1});
    b.expect(b.node("FractionNode", {mixed}), {0.5, 0.25, 0.25, 0});
    b.expect(b.node("SaturateNode", {mixed}), {1, 0, 0.25, 0});
    b.expect(b.node("ClampNode", {mixed, -1, 2}), {2, -1, 0.25, 0});
    b.expect(b.node("CeilingNode", {mixed}), {3, -1, 1, 0});
    b.expect(b.node("FloorNode", {mixed}), {2, -2, 0, 0});
    b.expect(b.node("RoundNode", {mixed}), {2, -2, 0, 0});
    b.expect(b.node("RoundNode", {0.75}), 1);
    b.expect(b.node("TruncateNode", {mixed}), {2, -1, 0, 0});
    b.expect(b.node("SignNode", {mixed}), {1, -1, 1, 0});

    b.expect(b.node("LerpNode", {2, 6, {0.25, 1.5}}), {3, 8});
    b.expect(b.node("InverseLerpNode", {2, 6, {3, 8}}), {0.25, 1.5});
    b.expect(b.node("SmoothstepNode", {2, 6, {3, 8}}), {0.15625, 1});
    b.expect(b.node("RemapNode", {{3, 8}, {2, 6}, {10, 30}}), {15, 40});

    const Port ramp = b.sloped({0, 0}, {-2, 3});
    b.expect(b.node("DDXNode", {ramp}), {-2, 0});
    b.expect(b.node("DDYNode", {ramp}), {0, 3});
    b.expect(b.node("DDXYNode", {ramp}), {2, 3});
});

const NodeSuite kWaves("AnglesAndWaves", [](NodeBench& b) {
    using std::numbers::pi;
    b.expect(b.node("SineNode", {0.6}), std::sin(0.6));
    b.expect(b.node("CosineNode", {0.6}), std::cos(0.6));
    b.expect(b.node("TangentNode", {0.6}), std::tan(0.6));
    b.expect(b.node("ArctangentNode", {0.6}), std::atan(0.6));
    b.expect(b.node("Arctangent2Node", {1, -2}), std::atan2(1, -2));
    b.expect(b.node("HyperbolicSineNode", {0.6}), std::sinh(0.6));
    b.expect(b.node("HyperbolicCosineNode", {0.6}), std::cosh(0.6));
    b.expect(b.node("HyperbolicTangentNode", {0.6}), std::tanh(0.6));
    b.expect(b.node("DegreesToRadiansNode", {45}), pi / 4);
    b.expect(b.node("RadiansToDegreesNode", {pi / 3}), 60);
    const dvec4 phases(0.1, 0.7, -0.2, 2.4);
    b.expect(b.node("SawtoothWaveNode", {phases}), {0.2, -0.6, -0.4, 0.8});
    b.expect(b.node("SquareWaveNode", {phases}), {1, -1, -1, 1});
    b.expect(b.node("TriangleWaveNode", {phases}), {-0.6, 0.2, -0.2, 0.6});
    b.tolerance = 1e-3;
    b.expect(b.node("ArcsineNode", {0.5}), pi / 6);
    b.expect(b.node("ArccosineNode", {0.5}), pi / 3);

    // The hash multiplies a sine's error by 43758, so these inputs put that sine where it is small or flat.
    b.tolerance = 0.01;
    b.expect(b.node("RandomRangeNode", {{0.001, 0.002}, -1, 1}),
             2 * glm::fract(std::sin(0.001 * 12.9898 + 0.002 * 78.233) * 43758.5453) - 1);
    const auto phaseFor = [](double angle) { return std::acos(-angle / 91.2228 / (2 * std::sin(0.5))) - 0.5; };
    const dvec2 crests(phaseFor(pi / 2), phaseFor(-pi / 2));
    const dvec2 noisy = glm::sin(crests) + dvec2(0.5453, 1 - 0.5453) - 1.0;
    b.expect(b.node("NoiseSineWaveNode", {crests, {-1, 0}}, choice("m_SGVersion", 1)), noisy);
    b.expect(b.node("NoiseSineWaveNode", {crests, {-1, 0}}), dvec2(noisy.x));
});

void addRefractions(NodeBench& b) {
    const dvec3 up(0, 1, 0);
    const auto rayAt = [](double sine) { return dvec3(sine, -std::sqrt(1 - sine * sine), 0); };
    b.expectOutputs(b.node("RefractNode", {rayAt(0.9), up, 1, 1.5}),
                    {{"Refracted", rayAt(0.6)}, {"Intensity", 0.96 * (1 - std::pow(1 + rayAt(0.9).y, 5))}});
    // Fresnel's equations, in their form with angles.
    const double less = std::asin(0.4) - std::asin(0.6);
    const double more = std::asin(0.4) + std::asin(0.6);
    const double reflected =
        (std::pow(std::sin(less) / std::sin(more), 2) + std::pow(std::tan(less) / std::tan(more), 2)) / 2;
    b.expectOutputs(b.node("RefractNode", {rayAt(0.4), up, 1.5, 0.2}),
                    {{"Refracted", rayAt(0.6)}, {"Intensity", reflected}});
    b.expectOutputs(b.node("RefractNode", {rayAt(0.8), up, 1.5, 1}), {{"Refracted", {1.2, 0, 0}}, {"Intensity", 0}});
    b.expectOutputs(b.node("RefractNode", {rayAt(0.8), up, 1.5, 1}, choice("m_RefractMode", 0)),
                    {{"Refracted", {0.8, 0.6, 0}}, {"Intensity", 1}});
}

const NodeSuite kVectors("Vectors", [](NodeBench& b) {
    const dvec3 first(1, 2, 2);
    const dvec3 second(0, 3, 4);
    b.expect(b.node("CrossProductNode", {first, second}), {2, -4, 3});
    b.expect(b.node("DotProductNode", {first, second}), 14);
    b.expect(b.node("DistanceNode", {first, second}), std::sqrt(6));
    b.expect(b.node("LengthNode", {first}), 3);
    b.expect(b.node("NormalizeNode", {second}), {0, 0.6, 0.8});
    b.expect(b.node("ProjectionNode", {first, second}), {0, 1.68, 2.24});
    b.expect(b.node("RejectionNode", {first, second}), {1, 0.32, -0.24});
    b.expect(b.node("ReflectionNode", {first, {0, 1, 0}}), {1, -2, 2});
    b.expect(b.node("FresnelNode", {{0, 2, 0}, second, 3}), 0.064);
    b.expect(b.node("SphereMaskNode", {{4, 5}, {1, 1}, 4.9, 0.6}), 0.75);
    const dvec3 turned = glm::rotate(glm::dmat4(1), 0.7, second) * dvec4(first, 0);
    b.expect(b.node("RotateAboutAxisNode", {first, second, 0.7}), turned);
    b.expect(b.node("RotateAboutAxisNode", {first, second, glm::degrees(0.7)}, choice("m_Unit", 1)), turned);
    addRefractions(b);
});

const NodeSuite kMatrices("Matrices", [](NodeBench& b) {
    // Shows a matrix's rows as digits.
    const auto digitsOf = [&](const Port& matrix) { return b.node("MultiplyNode", {matrix, {1, 10, 100, 1000}}); };
    const std::vector<Operand> rows = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 1, 1, 2}, {3, 3, 4, 4}};
    b.tolerance = 1e-5;
    const Port byRows = b.node("MatrixConstructionNode", rows);
    const Port three = b.output(byRows, "Out3x3");
    b.expect(digitsOf(byRows), {4321, 8765, 2119, 4433});
    b.expect(digitsOf(three), {321, 765, 119});
    b.expect(digitsOf(b.output(byRows, "Out2x2")), {21, 65});
    const Port byColumns = b.node("MatrixConstructionNode", rows, choice("m_Axis", 1));
    b.expect(digitsOf(byColumns), {3951, 3162, 4173, 4284});
    b.expect(digitsOf(b.output(byColumns, "Out2x2")), {51, 62});
    b.expect(digitsOf(b.node("MatrixTransposeNode", {three})), {951, 162, 173});
    b.expect(b.node("MatrixDeterminantNode", {three}), -32);
    b.expectOutputs(b.node("MatrixSplitNode", {three}),
                    {{"M0", {1, 2, 3}}, {"M1", {5, 6, 7}}, {"M2", {9, 1, 1}}, {"M3", {0, 0, 0}}});
    b.expectOutputs(b.node("MatrixSplitNode", {byRows}, choice("m_Axis", 1)),
                    {{"M0", {1, 5, 9, 3}}, {"M3", {4, 8, 2, 4}}});
    b.expectOutputs(b.node("MatrixSplitNode"), {{"M1", {0, 1}}, {"M2", {0, 0}}});

    std::vector<std::string> saved;
    for (const Operand& row : rows)
        saved.push_back(fmt::format("'m_Row{}': {}", saved.size(), GraphBuilder::valueOf(row.numbers)));
    b.expect(digitsOf(b.node("Matrix2Node", {}, join(saved, ", "))), {21, 65});
    b.expect(digitsOf(b.node("Matrix3Node", {}, join(saved, ", "))), {321, 765, 119});
    b.expect(digitsOf(b.node("Matrix4Node", {}, join(saved, ", "))), {4321, 8765, 2119, 4433});
});

const NodeSuite kChannels("Channels", [](NodeBench& b) {
    const dvec4 four(0.1, 0.2, 0.3, 0.4);
    b.expectOutputs(b.node("CombineNode", {1, 2, 3, 4}), {{"RGBA", {1, 2, 3, 4}}, {"RGB", {1, 2, 3}}, {"RG", {1, 2}}});
    b.expectOutputs(b.node("SplitNode", {four}), {{"R", 0.1}, {"G", 0.2}, {"B", 0.3}, {"A", 0.4}});
    b.expectOutputs(b.node("SplitNode", {{5, 6, 7}}), {{"B", 7}, {"A", 0}});
    b.expectOutputs(b.node("SplitNode", {5}), {{"R", 5}, {"G", 0}});
    b.expect(b.node("SwizzleNode", {four}, "'m_SGVersion': 1, '_maskInput': 'AxG'"), {0.4, 0.1, 0.2});
    b.expect(b.node("SwizzleNode", {5}, "'m_SGVersion': 1, '_maskInput': 'rr'"), {5, 5});
    b.expect(b.node("SwizzleNode", {{5, 6}},
                    "'m_RedChannel': 1, 'm_GreenChannel': 0, 'm_BlueChannel': 2, 'm_AlphaChannel': 3"),
             {6, 5});
    b.expect(b.node("FlipNode", {four}, "'m_RedChannel': true, 'm_AlphaChannel': true"), {-0.1, 0.2, 0.3, -0.4});
    b.expect(b.node("InvertColorsNode", {{-0.1, 0.2, 3}}, "'m_GreenChannel': true, 'm_BlueChannel': true"),
             {0.1, 0.8, 2});
    b.expect(b.node("ChannelMaskNode", {four}, choice("m_ChannelMask", 10)), {0, 0.2, 0, 0.4});
    b.expect(b.node("ChannelMaskNode", {{5, 6}}, choice("m_ChannelMask", 10)), {5, 6});
    b.expect(b.node("ChannelMaskNode", {four}), four);
    b.expect(b.node("ChannelMixerNode", {{1, 10, 100}},
                    "'m_ChannelMixer': {'outRed': {'y': 2}, 'outGreen': {'x': 1, 'z': 3}, 'outBlue': {'x': -1}}"),
             {20, 301, -1});
});

const NodeSuite kLogic("Logic", [](NodeBench& b) {
    for (const double first : {0, 1}) {
        b.expect(b.node("NotNode", {first}), 1 - first);
        b.expect(b.node("BranchNode", {first, {1, 2}, 3}), first == 1 ? dvec2(1, 2) : dvec2(3));
        for (const double second : {0, 1}) {
            b.expect(b.node("AndNode", {first, second}), first * second);
            b.expect(b.node("NandNode", {first, second}), 1 - first * second);
            b.expect(b.node("OrNode", {first, second}), std::max(first, second));
            b.expect(b.node("AllNode", {{first * 0.5, -second}}), first * second);
            b.expect(b.node("AnyNode", {{first * 0.5, -second}}), std::max(first, second));
        }
    }
    // For less, equal and greater.
    const dvec3 truths[] = {{0, 1, 0}, {1, 0, 1}, {1, 0, 0}, {1, 1, 0}, {0, 0, 1}, {0, 1, 1}};
    for (int type = 0; type < 6; ++type) {
        const auto compared = [&](double first) {
            return b.node("ComparisonNode", {first, 2}, choice("m_ComparisonType", type));
        };
        b.expect(b.node("Vector3Node", {compared(1), compared(2), compared(3)}), truths[type]);
    }
    for (const double dividend : {0, 1}) {
        b.expect(b.node("IsInfiniteNode", {b.node("DivideNode", {dividend, 0.0})}), dividend);
        b.expect(b.node("IsNanNode", {b.node("DivideNode", {dividend, 0.0})}), 1 - dividend);
    }
    b.expect(b.node("IsFrontFaceNode"), 1);
});

} // namespace
} // namespace shadery::test
