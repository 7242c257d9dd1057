#pragma once

#include <glm/glm.hpp>
#include <gtest/gtest.h>

namespace shadery::test {

template <int Length>
testing::AssertionResult isNear(const glm::vec<Length, float>& actual,
                                const std::type_identity_t<glm::vec<Length, float>>& expected,
                                float tolerance = 1e-4F) {
    if (glm::all(glm::lessThanEqual(glm::abs(actual - expected), glm::vec<Length, float>(tolerance))))
        return testing::AssertionSuccess();
    testing::AssertionResult failure = testing::AssertionFailure();
    for (int index = 0; index < Length; ++index)
        failure << "[" << index << "] is " << actual[index] << ", expected " << expected[index] << "; ";
    return failure;
}

} // namespace shadery::test
