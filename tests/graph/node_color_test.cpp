// The artistic nodes, and those that hold or look up constants.
#include "graph/node_bench.h"

#include <numbers>

namespace shadery::test {
namespace {

dvec3 decodedSrgb(const dvec3& color) {
    return glm::pow((color + 0.055) / 1.055, dvec3(2.4));
}

const NodeSuite kBlend("Blend", [](NodeBench& b) {
    // Base and blend are both dark, dark and light, light and dark, and both light.
    const dvec4 base(0.16, 0.25, 0.64, 0.81);
    const dvec4 blend(0.4, 0.8, 0.2, 0.6);
    const dvec4 results[] = {
        {-2.75, 0.2, -0.25, 1 - 0.4 / 0.81},   // Burn
        {0.16, 0.25, 0.2, 0.6},                // Darken
        {0.24, 0.55, 0.44, 0.21},              // Difference
        {0.16 / 0.6, 1.25, 0.8, 2.025},        // Dodge
        {0.4, 0.3125, 3.2, 1.35},              // Divide
        {0.432, 0.65, 0.584, 0.438},           // Exclusion
        {0.128, 0.7, 0.256, 0.848},            // Hard Light
        {0, 1, 0, 1},                          // Hard Mix
        {0.4, 0.8, 0.64, 0.81},                // Lighten
        {-0.44, 0.05, -0.16, 0.41},            // Linear Burn
        {0.56, 1.05, 0.84, 1.41},              // Linear Dodge
        {0, 0.85, 0.04, 1},                    // Linear Light
        {-0.28, 0.3, 0.48, 1.22},              // Linear Light Add Sub
        {0.064, 0.2, 0.128, 0.486},            // Multiply
        {0.56, 0.95, 0.84, 0.59},              // Negation
        {0.128, 0.4, 0.424, 0.848},            // Overlay
        {0.32, 0.8, 0.2, 0.62},                // Pin Light
        {0.496, 0.85, 0.712, 0.924},           // Screen
        {0.13312, 0.4, 0.50176, 0.828},        // Soft Light
        {-0.24, -0.55, 0.44, 0.21},            // Subtract
        {-0.875, 0.6, 0.2 / 0.72, 0.6 / 0.38}, // Vivid Light
        blend,                                 // Overwrite
    };
    int mode = 0;
    for (const dvec4& result : results)
        b.expect(b.node("BlendNode", {base, blend, 0.75}, choice("m_BlendMode", mode++)), 0.25 * base + 0.75 * result);
    b.expect(b.node("BlendNode", {-2, 1, 0.5}, choice("m_BlendMode", 20)), 0.5);
});

void addWhiteBalance(NodeBench& b, double temperature, double tint) {
    const double x = 0.31271 - temperature * 10 / 6 * (temperature < 0 ? 0.1 : 0.05);
    const double y = 2.87 * x - 3 * x * x - 0.27509507 + tint * 10 / 6 * 0.05;
    const auto cones = [](const dvec3& v, const glm::dmat3& rows) { return v * rows; };
    const dvec3 white =
        cones({x / y, 1, (1 - x - y) / y}, {0.7328, 0.4296, -0.1624, -0.7036, 1.6975, 0.0061, 0.003, 0.0136, 0.9834});
    const glm::dmat3 fromColor(0.390405, 0.549941, 0.00892632, 0.0708416, 0.963172, 0.00135775, 0.0231082, 0.128021,
                               0.936245);
    const dvec3 color(0.2, 0.5, 0.7);
    const dvec3 balanced = cones(color, fromColor) * dvec3(0.949237, 1.03542, 1.08728) / white;
    b.expect(b.node("WhiteBalanceNode", {color, temperature, tint}), cones(balanced, glm::inverse(fromColor)));
}

const NodeSuite kAdjustments("Adjustments", [](NodeBench& b) {
    const dvec3 color(0.2, 0.5, 0.8);
    // As sRGB, linear and HSV.
    const dvec3 forms[] = {color, decodedSrgb(color), {210.0 / 360, 0.75, 0.8}};
    const auto conversion = [](int from, int to) {
        return fmt::format("'m_Conversion': {{'from': {}, 'to': {}}}", from, to);
    };
    for (int from = 0; from < 3; ++from)
        for (int to = 0; to < 3; ++to)
            b.expect(b.node("ColorspaceConversionNode", {forms[from]}, conversion(from, to)), forms[to]);
    b.expect(b.node("ColorspaceConversionNode", {{0.008, 0.002, 0.005}}, conversion(0, 2)), {330.0 / 360, 0.75, 0.008});
    b.expect(b.node("ColorspaceConversionNode", {{0.5, 0.5, 0.5}}, conversion(0, 2)), {0, 0, 0.5});
    b.expect(b.node("ColorspaceConversionNode", {{0.3, 0, 0.5}}, conversion(2, 2)), {0.3, 0, 0.5});
    b.expect(b.node("HueNode", {color, 240}), {0.5, 0.8, 0.2});
    b.expect(b.node("HueNode", {{0.5, 0.8, 0.2}, -0.5}, choice("m_HueMode", 1)), {0.5, 0.2, 0.8});
    b.expect(b.node("ContrastNode", {color, 2}), 2.0 * color - 0.217638);
    b.expect(b.node("SaturationNode", {color, 2}), 2.0 * color - glm::dot(color, {0.2126729, 0.7151522, 0.072175}));
    addWhiteBalance(b, 0.4, -0.3);
    addWhiteBalance(b, -0.5, 0.2);

    // It is 0.5 away.
    const dvec3 other(0.5, 0.9, 0.8);
    b.expect(b.node("ColorMaskNode", {color, other, 0.4, 0.4}), 0.75);
    b.expect(b.node("ColorMaskNode", {color, other, 0.6, 0.0}), 1);
    b.expect(b.node("ReplaceColorNode", {color, other, {1, 0, 0}, 0.4, 0.4}), {0.8, 0.125, 0.2});
    b.expect(b.node("FadeTransitionNode", {0.7, 0.4, 2}), 0.6);

    // The screen is one pixel, so a position is a number of pixels.
    const dvec4 columns[] = {{1, 9, 3, 11}, {13, 5, 15, 7}, {4, 12, 2, 10}, {16, 8, 14, 6}};
    for (int x = 0; x < 4; ++x) {
        const auto at = [&](double y) { return b.node("DitherNode", {0.5, {x + 4.5, y}}); };
        b.expect(b.node("Vector4Node", {at(0.5), at(1.5), at(6.5), at(3.5)}), 0.5 - columns[x] / 17.0);
    }
});

const NodeSuite kNormals("Normals", [](NodeBench& b) {
    const dvec3 base(0.6, 0, 0.8);
    const dvec3 detail(0.48, 0.6, 0.64);
    b.expect(b.node("NormalBlendNode", {base, detail}), glm::normalize(dvec3(1.08, 0.6, 0.512)));
    // The detail, turned about Y as Z is turned to the base.
    b.expect(b.node("NormalBlendNode", {base, detail}, choice("m_BlendMode", 1)), {0.768, 0.6, 0.224});
    b.expect(b.node("NormalReconstructZNode", {{0.48, 0.6}}), detail);
    b.expect(b.node("NormalReconstructZNode", {{3, 4}}), {0.6, 0.8, 0});
    b.expect(b.node("NormalStrengthNode", {detail, 0.5}), {0.24, 0.3, 0.82});
    b.expect(b.node("NormalStrengthNode", {detail, 2}), {0.96, 1.2, 0.64});
    b.expect(b.node("NormalUnpackNode", {{1, 0.8, 0, 0.74}}), detail);
    b.expect(b.node("NormalUnpackNode", {{1, 0.8, 0, 0.74}}, choice("m_NormalMapSpace", 1)), {1, 0.6, -1});

    // The quad is a metre wide and faces -Z.
    const Port height = b.node("DotProductNode", {b.sloped({0, 0}, {1, 1}), {2, -3}});
    b.expect(b.node("NormalFromHeightNode", {height, 0.1}), glm::normalize(dvec3(-0.2, 0.3, 1)));
    b.expect(b.node("NormalFromHeightNode", {height, 0.1}, choice("m_OutputSpace", 1)),
             glm::normalize(dvec3(-0.2, 0.3, -1)));
});

void addGradients(NodeBench& b) {
    const auto gradient = [&](int mode) {
        return b.node(
            "GradientNode", {},
            choice("m_SerializableMode", mode) +
                ", 'm_SerializableColorKeys': [{'x': 1, 'w': 0.1}, {'w': 0.2}, {'x': 1, 'y': 1, 'z': 1, 'w': 0.6}],"
                "'m_SerializableAlphaKeys': [{'x': 1, 'y': 0}, {'x': 0.2, 'y': 0.8}]");
    };
    const std::string latest = choice("m_SGVersion", 1);
    b.expect(b.node("SampleGradient", {gradient(0), 0.4}, latest), {0.5, 0.5, 0.5, 0.6});
    b.expect(b.node("SampleGradient", {gradient(0), -1}, latest), {1, 0, 0, 1});
    b.expect(b.node("SampleGradient", {gradient(0), 0.4}), dvec4(decodedSrgb(dvec3(0.5)), 0.6));
    b.expect(b.node("SampleGradient", {gradient(1), 0.4}, latest), {1, 1, 1, 0.2});
    // A grey's lightness in Oklab is its cube root.
    if (b.hasUnity(2023))
        b.expect(b.node("SampleGradient", {gradient(2), 0.4}, latest), {0.125, 0.125, 0.125, 0.6});
}

void addMaterials(NodeBench& b) {
    int type = 0;
    for (const double reflectance : {0.0375, 0.03, 0.02, 0.018, 0.04, 1.0 / 9})
        b.expect(b.node("DielectricSpecularNode", {},
                        fmt::format("'m_Material': {{'type': {}, 'range': 0.25, 'indexOfRefraction': 2}}", type++)),
                 reflectance);
    const dvec3 thousandths[] = {{560, 570, 580}, {972, 960, 915}, {913, 921, 925}, {1000, 766, 336}, {955, 637, 538},
                                 {550, 556, 554}, {660, 609, 526}, {542, 497, 449}, {662, 655, 634},  {672, 637, 585}};
    int metal = 0;
    for (const dvec3& color : thousandths)
        b.expect(b.node("MetalReflectanceNode", {}, choice("m_Material", metal++)), color / 1000.0);
    b.expect(b.node("BlackbodyNode", {800}), dvec3(255, 100.04 * std::log(800) - 623.6, 0) / 255.0 * 0.8);
    b.expect(b.node("BlackbodyNode", {3000}),
             dvec3(255, 100.04 * std::log(3000) - 623.6, 194.18 * std::log(3000) - 1448.6) / 255.0);
    b.expect(b.node("BlackbodyNode", {10000}), dvec3(204.1, 219.2, 255) / 255.0);
}

const NodeSuite kConstants("Constants", [](NodeBench& b) {
    using namespace std::numbers;
    b.expect(b.node("BooleanNode", {}, "'m_Value': true"), 1);
    b.expect(b.node("IntegerNode", {}, "'m_Value': -7"), -7);
    b.expect(b.node("SliderNode", {}, "'m_Value': {'x': 0.3, 'y': -1, 'z': 2}"), 0.3);
    b.expect(b.node("Vector1Node", {{5, 6}}), 5);
    b.expect(b.node("Vector2Node", {5, 6}), {5, 6});
    b.expect(b.node("Vector3Node", {5, 6, 7}), {5, 6, 7});
    b.expect(b.node("Vector4Node", {5, 6, 7, 8}), {5, 6, 7, 8});
    int constant = 0;
    for (const double value : {pi, 2 * pi, phi, e, sqrt2})
        b.expect(b.node("ConstantNode", {}, choice("m_constant", constant++)), value);
    const auto colorNode = [&](int version, int mode) {
        return b.node(
            "ColorNode", {},
            fmt::format(
                "'m_SGVersion': {}, 'm_Color': {{'mode': {}, 'color': {{'r': 0.2, 'g': 0.5, 'b': 0.8, 'a': 0.4}}}}",
                version, mode));
    };
    const dvec3 color(0.2, 0.5, 0.8);
    b.expect(colorNode(1, 0), dvec4(decodedSrgb(color), 0.4));
    b.expect(colorNode(1, 1), dvec4(color, 0.4));
    b.expect(colorNode(0, 1), dvec4(decodedSrgb(color), 0.4));
    addGradients(b);
    addMaterials(b);
});

const NodeSuite kHalves("HalfPrecision", [](NodeBench& b) {
    b.graph.graph = choice("m_GraphPrecision", 2);
    b.tolerance = 2e-3;
    b.expectOutputs(b.node("SplitNode", {{5, 6, 7}}), {{"G", 6}, {"A", 0}});
    b.expect(b.node("MatrixSplitNode", {b.output(b.node("MatrixConstructionNode", {{1, 2, 3, 4}}), "Out3x3")}),
             {1, 2, 3});
    b.expect(b.node("ChannelMaskNode", {{5, 6}}, choice("m_ChannelMask", 2)), {0, 6});
    b.expect(b.node("HueNode", {{0.2, 0.5, 0.8}, 240}), {0.5, 0.8, 0.2});
    b.expect(b.node("TriplanarNode", {b.node("Texture2DAssetNode")}), {1, 1, 1, 1});
});

} // namespace
} // namespace shadery::test
