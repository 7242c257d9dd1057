#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkCbufferPadding(const Subject& subject, Findings& findings) {
    for (const Event* event : subject.eventsOf(EventKind::PaddedBuffer))
        findings.add(*event,
                     fmt::format("another order of its members would make '{}' {:.0f} bytes smaller", event->name,
                                 event->number),
                     "declare the largest members first, and follow each float3 with a scalar");
}

} // namespace

const Rule kCbufferPadding{
    .id = "cbuffer-padding"_rule,
    .reason = R"(
A constant buffer is made of 16-byte registers, and a vector cannot span two of them. So a scalar between two
`float4` members wastes 12 bytes in every copy of the buffer. Declare the largest members first, and put a scalar
after each `float3`.)",
    .bad = R"hlsl(
CBUFFER_START(Weather)
    float _Rain;
    float4 _Wind;
    float _Snow;
    float4 _Cloud;
CBUFFER_END
half4 Fragment(Varyings input) : SV_Target { return _Wind * _Rain + _Cloud * _Snow; })hlsl",
    .good = R"hlsl(
CBUFFER_START(Weather)
    float4 _Wind;
    float4 _Cloud;
    float _Rain;
    float _Snow;
CBUFFER_END
half4 Fragment(Varyings input) : SV_Target { return _Wind * _Rain + _Cloud * _Snow; })hlsl",
    .check = checkCbufferPadding,
};

} // namespace shadery::lint
