// Random typed HLSL expressions, each with the value that the language's rules give it. Shares no code with the
// compiler. An expression whose floats could be rounded is thrown away, so values must match exactly.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace shadery::test {

/// In the order of promotion.
enum class Kind : std::uint8_t { Bool, Int, Uint, Float };

struct Term {
    std::string text;
    Kind kind = Kind::Float;
    std::vector<double> values;
    /// Of the outermost operator: brackets are written only where they are needed.
    int precedence = 100;

    std::string typeName() const;
};

/// Such as `int2(3, -1)`.
Term literalOf(Kind kind, std::vector<double> values);

class RandomExpressions {
public:
    explicit RandomExpressions(unsigned seed);

    /// Vectors of four, whose text is their name.
    const std::vector<Term>& inputs() const { return inputs_; }
    Term next(int depth);

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    std::vector<double> numbers(Kind kind, std::size_t count);
    Term swizzle(const Term& whole);
    Term attempt(int depth);

    std::mt19937 random_;
    std::vector<Term> inputs_;
};

} // namespace shadery::test
