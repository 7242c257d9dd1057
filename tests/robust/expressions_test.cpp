// Random expressions have on the device the value that an independent evaluation gives them.
#include "robust/random_expressions.h"
#include "support/render.h"

#include <bit>

namespace shadery::test {
namespace {

constexpr std::uint32_t kSide = 20;
constexpr std::uint32_t kTermsInShader = kSide * kSide / 4;

/// `bits` has an overload for each type, so an expression of the wrong type gives the wrong bits too.
std::string bitsFunctions() {
    std::string text;
    for (const Kind kind : {Kind::Bool, Kind::Int, Kind::Uint, Kind::Float})
        for (std::size_t size = 1; size <= 4; ++size)
            text += fmt::format("uint4 bits({} x) {{ return uint4({}{}); }}\n",
                                Term{.kind = kind, .values = std::vector<double>(size)}.typeName(),
                                kind == Kind::Float ? "asuint(x)" : "x", std::string(", 0, 0, 0", 3 * (4 - size)));
    return text;
}

/// Each pixel is the four bytes of one component.
std::string programFor(const std::vector<Term>& terms, bool asConstants) {
    std::string text = bitsFunctions() + "float4 run(uint pixel) { uint4 words = 0;\n";
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const Term& term = terms[index];
        text += asConstants ? fmt::format("if (pixel / 4 == {}) {{ const {} folded = {}; words = bits(folded); }}\n",
                                          index, term.typeName(), term.text)
                            : fmt::format("if (pixel / 4 == {}) words = bits({});\n", index, term.text);
    }
    return text + "return words[pixel % 4] >> uint4(0, 8, 16, 24) & 255; }";
}

std::vector<double> valuesOfTerm(const gpu::Picture& picture, std::uint32_t term, Kind kind) {
    std::vector<double> values;
    for (std::uint32_t component = 0; component < 4; ++component) {
        const glm::uvec4 bytes = picture.pixels[4 * term + component];
        const std::uint32_t word = bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
        values.push_back(kind == Kind::Float ? static_cast<double>(std::bit_cast<float>(word))
                         : kind == Kind::Int ? static_cast<double>(std::bit_cast<std::int32_t>(word))
                                             : word);
    }
    return values;
}

void expectRandomTerms(unsigned seed, bool asConstants) {
    RandomExpressions random(seed);
    std::string inputs;
    scene::Values values;
    for (const Term& input : random.inputs()) {
        inputs += asConstants ? fmt::format("static const {} {} = {};\n", input.typeName(), input.text,
                                            literalOf(input.kind, input.values).text)
                              : fmt::format("{} {};\n", input.typeName(), input.text);
        values[input.text] = Numbers(input.values.begin(), input.values.end());
    }
    std::vector<Term> terms;
    while (terms.size() < kTermsInShader)
        terms.push_back(random.next(1 + static_cast<int>(terms.size() % 3)));
    const std::string pass = colorPass(fmt::format("run(floor((1 - i.uv.y) * {0}) * {0} + floor(i.uv.x * {0}))", kSide),
                                       inputs + programFor(terms, asConstants));
    const gpu::Picture picture = render(quadScene(materialOf(pass, values)), {kSide, kSide});
    for (std::uint32_t index = 0; index < kTermsInShader; ++index) {
        std::vector<double> expected = terms[index].values;
        expected.resize(4);
        EXPECT_EQ(valuesOfTerm(picture, index, terms[index].kind), expected)
            << "seed " << seed << ": " << terms[index].typeName() << " " << terms[index].text;
    }
}

/// --gtest_repeat goes on to further seeds.
unsigned nextSeed() {
    static unsigned seed = 0;
    return ++seed;
}

TEST(RandomExpressions, OfUniforms) {
    for (int shader = 0; shader < 5; ++shader)
        expectRandomTerms(nextSeed(), false);
}

TEST(RandomExpressions, OfConstantsThatTheCompilerFolds) {
    for (int shader = 0; shader < 5; ++shader)
        expectRandomTerms(nextSeed(), true);
}

} // namespace
} // namespace shadery::test
