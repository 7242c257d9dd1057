#include "completion/cursor.h"

namespace shadery::test {
namespace {

class LabCompletion : public Cursor {
protected:
    static std::string withPass(const std::string& text) {
        return "Shader \"A\" {\nProperties { _Mode (\"Mode\", Float) = 0 _Map (\"Map\", 2D) = \"\" {} }\n"
               "SubShader {\nPass {\n" +
               text;
    }

    Labels inLabPass(const std::string& text) { return inShader(withPass(text)); }
};

TEST_F(LabCompletion, OffersCommandsByBlock) {
    EXPECT_THAT(inShader("Sh$"), ElementsAre("Shader"));
    EXPECT_THAT(inShader("Shader \"A\" { $"), AllOf(Contains("Properties"), Not(Contains("ZWrite"))));
    EXPECT_THAT(inShader("Shader \"A\" { SubShader { $"), AllOf(Contains("Pass"), Not(Contains("HLSLPROGRAM"))));
    EXPECT_THAT(inLabPass("Cull Off $"), AllOf(IsSupersetOf({"ZWrite", "HLSLPROGRAM"}), Not(Contains("Pass"))));
    EXPECT_THAT(inLabPass("Stencil { Ref 1 $"), AllOf(Contains("CompFront"), Not(Contains("ZWrite"))));
    for (const char* text : {"// $", "/* \n$ */", "Name \"$\""})
        EXPECT_THAT(inLabPass(text), IsEmpty()) << text;
}

TEST_F(LabCompletion, OffersStatesValues) {
    EXPECT_THAT(inLabPass("cull $"), ElementsAre("Off", "Front", "Back"));
    EXPECT_THAT(inLabPass("Blend 1 SrcAlpha OneMinusSrc$"), ElementsAre("OneMinusSrcColor", "OneMinusSrcAlpha"));
    EXPECT_THAT(inLabPass("Blend [_Mode] One, $"), Contains("Zero"));
    EXPECT_THAT(inLabPass("Blend One One $"), Contains("ZWrite"));
    EXPECT_THAT(inLabPass("Stencil { Comp Always Pass Re$"), ElementsAre("Replace"));
    EXPECT_THAT(inLabPass("ZWrite [$]"), ElementsAre("_Mode"));
}

TEST_F(LabCompletion, OffersTagsAndProperties) {
    EXPECT_EQ(inLabPass("Tags { \"$\" }").front(), "LightMode");
    EXPECT_THAT(inLabPass("Tags { \"LightMode\" = \"Depth$"),
                ElementsAre("DepthOnly", "DepthNormals", "DepthNormalsOnly"));
    EXPECT_THAT(inLabPass("Tags { \"RenderPipeline\" = $"), ElementsAre("\"UniversalPipeline\""));
    EXPECT_THAT(inLabPass("Tags { \"RenderType\" = \"Opaque\" \"queue\" = \"Al$\" }"), ElementsAre("AlphaTest"));
    const std::string top = "Shader \"A\" { Properties {\n";
    EXPECT_THAT(inShader(top + "_A (\"A, b\", 2$"), ElementsAre("2D", "2DArray"));
    EXPECT_THAT(inShader(top + "_A (\"A\", 2D) = \"bu$"), ElementsAre("bump"));
    EXPECT_THAT(inShader(top + "[HDR][NoSc$"), ElementsAre("NoScaleOffset"));
    EXPECT_THAT(inShader(top + "_A (\"Co$"), IsEmpty());
}

// The parser takes the word where it is offered if its first error, if any, comes later than the word.
TEST_F(LabCompletion, TheParserTakesAllThatIsOffered) {
    for (const std::string& start : {std::string("Shader \"A\" { "), std::string("Shader \"A\" { Category { "),
                                     std::string("Shader \"A\" { SubShader { "), withPass(""), withPass("Stencil { "),
                                     withPass("ColorMask "), withPass("Blend "), withPass("ZTest ")}) {
        for (const std::string& word : inShader(start + "$")) {
            const auto file = std::make_shared<SourceFile>(path("B.shader"), start + word + " ENDHLSL ENDCG");
            const Diagnostics errors = shaderlab::parseShaderFile(file).errors;
            EXPECT_TRUE(errors.empty() || errors.front().span.begin > start.size()) << start << word;
        }
    }
}

} // namespace
} // namespace shadery::test
