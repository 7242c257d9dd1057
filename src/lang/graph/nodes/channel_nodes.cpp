// Picking, joining and masking a vector's components.
#include "lang/graph/nodes/categories.h"

#include "base/text.h"

namespace shadery::graph {
namespace {

constexpr std::string_view kComponents = "xyzw";

// The first version has a dropdown for each component, and gives a vector as wide as its input.
std::string oldSwizzleOf(const Object& node) {
    std::string mask;
    for (const char* key : {"m_RedChannel", "m_GreenChannel", "m_BlueChannel", "m_AlphaChannel"}) {
        const auto channel = static_cast<std::size_t>(node[key].integer());
        if (channel >= kComponents.size())
            node[key].refuse("is not a channel");
        mask += kComponents[channel];
    }
    return "($dynamic)ShaderyPadded($In)." + mask;
}

void chooseSwizzle(const Object& node, NodeKind& kind) {
    if (node.version() == 0) {
        kind.slots.back().code = oldSwizzleOf(node);
        return;
    }
    const Field saved = node["_maskInput"];
    std::string mask = saved.exists() ? toLower(saved.text()) : "xxxx";
    if (mask.empty() || mask.size() > kComponents.size() || mask.find_first_not_of("xyzwrgba") != std::string::npos)
        saved.refuse("should be one to four of x, y, z, w, r, g, b and a");
    for (char& letter : mask)
        letter = kComponents[std::string_view("xyzwrgba").find(letter) % kComponents.size()];
    kind.slots.back() = out(1, "Out", vectorOf(static_cast<int>(mask.size())), "$In." + mask);
}

/// `code` may use $Chosen, which is 1 for each channel whose box is ticked.
NodeKind perChannel(std::string_view type, std::string_view title, std::string_view code) {
    return {type,
            title,
            {in(0, "In"),
             local("Chosen", Type::Dynamic,
                   "($dynamic)float4($m_RedChannel, $m_GreenChannel, $m_BlueChannel, $m_AlphaChannel)"),
             out(1, "Out", Type::Dynamic, code)},
            {{"m_RedChannel"}, {"m_GreenChannel"}, {"m_BlueChannel"}, {"m_AlphaChannel"}}};
}

} // namespace

std::vector<NodeKind> channelNodes() {
    using enum Type;
    return {
        {"CombineNode",
         "Combine",
         {in(0, "R", Vector1), in(1, "G", Vector1), in(2, "B", Vector1), in(3, "A", Vector1),
          out(4, "RGBA", Vector4, "$float4($R, $G, $B, $A)"), out(5, "RGB", Vector3, "$float3($R, $G, $B)"),
          out(6, "RG", Vector2, "$float2($R, $G)")}},
        {"SplitNode",
         "Split",
         {in(0, "In"), out(1, "R", Vector1, "$In.x"), out(2, "G", Vector1, "ShaderyPadded($In).y"),
          out(3, "B", Vector1, "ShaderyPadded($In).z"), out(4, "A", Vector1, "ShaderyPadded($In).w")}},
        {.type = "SwizzleNode",
         .title = "Swizzle",
         .slots = {in(0, "In"), out(1, "Out", Dynamic, "")},
         .adapt = chooseSwizzle},
        perChannel("FlipNode", "Flip", "$Chosen ? -$In : $In"),
        perChannel("InvertColorsNode", "Invert Colors", "abs($Chosen - $In)"),
        {"ChannelMaskNode",
         "Channel Mask",
         {in(0, "In"),
          out(1, "Out", Dynamic, "($dynamic)ShaderyChannelMask(ShaderyPadded($In), $width, (int)$m_ChannelMask)")},
         {{"m_ChannelMask", {}, -1}}},
        {"ChannelMixerNode",
         "Channel Mixer",
         {in(0, "In", Vector3), out(1, "Out", Vector3, "mul(float3x3($outRed, $outGreen, $outBlue), $In)")},
         {vectorSetting("m_ChannelMixer.outRed", Vector3), vectorSetting("m_ChannelMixer.outGreen", Vector3),
          vectorSetting("m_ChannelMixer.outBlue", Vector3)}},
    };
}

} // namespace shadery::graph
