// HLSL run on the device. Inputs come from uniforms, so that nothing is folded while compiling.
#pragma once

#include "support/render.h"

namespace shadery::test {

inline constexpr glm::vec4 kA(0.25F, -1.5F, 2.5F, 4);
inline constexpr glm::vec4 kB(2, 3, 0.5F, 8);
/// Each is between 0 and 1.
inline constexpr glm::vec4 kC(0.1F, 0.4F, 0.7F, 0.9F);

struct DeviceCase {
    /// A float4 expression, or statements that return one. `i` holds the Varyings.
    std::string code;
    glm::vec4 expected;
    std::string declarations;
};

/// `_I` is (-4, 3, 12, 0), `_M` counts from 1 to 16 row by row, `_Zero` is 0.
inline void expectOnDevice(const DeviceCase& each, scene::Values values = {}) {
    const auto numbers = [](const glm::vec4& v) { return Numbers{v.x, v.y, v.z, v.w}; };
    values.insert({{"_A", numbers(kA)},
                   {"_B", numbers(kB)},
                   {"_C", numbers(kC)},
                   {"_I", Numbers{-4, 3, 12, 0}},
                   {"_M", Numbers{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}}});
    const std::string declarations =
        fmt::format("float4 _A, _B, _C; int4 _I; float4x4 _M; float _Zero;\n{}\nfloat4 run(Varyings i) {{ {} }}",
                    each.declarations, each.code.contains("return") ? each.code : "return " + each.code + ";");
    try {
        EXPECT_TRUE(isNear(evaluate("run(i)", declarations, std::move(values)), each.expected, 2e-3F)) << each.code;
    } catch (const InputError& error) {
        ADD_FAILURE() << each.code << "\n" << error.what();
    }
}

inline bool anyCalls(const std::vector<DeviceCase>& cases, std::string_view name) {
    return std::ranges::any_of(cases, [&](const DeviceCase& each) {
        for (std::size_t at = 0; (at = each.code.find(std::string(name) + "(", at)) != std::string::npos; ++at)
            if (at == 0 || std::isalnum(each.code[at - 1]) == 0)
                return true;
        return false;
    });
}

} // namespace shadery::test
