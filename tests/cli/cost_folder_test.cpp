// `cost FOLDER`, on a shader in which each keyword adds its own number of operations.
#include "support/run_program.h"

#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

using Ranks = std::vector<std::pair<std::string, int>>;

class CostOfFolder : public testing::Test {
protected:
    CostOfFolder() {
        std::filesystem::copy("tests/unity/project", folder.path(), std::filesystem::copy_options::recursive);
        addShader("Counted", "91", passWith("UniversalForward", kCounted) + passWith("ShadowCaster", "c = c * c * c;"));
        addMaterial("Plain", "91", "");
        addMaterial("Twin", "91", "m_ValidKeywords: [_LEFT_OVER]");
        addMaterial("Heavy", "91", "m_ValidKeywords: [_HEAVY]");
    }

    /// They add 4, 3, 2 and 1 operations, and on OpenGL ES one more.
    static constexpr const char* kCounted = R"(
#ifdef _HEAVY
c *= _A;
#endif
#ifdef _MAIN_LIGHT_SHADOWS_CASCADE
c.xyz += _B.xyz;
#endif
#ifdef _SHADOWS_SOFT
c.xy *= _B.zw;
#endif
#ifdef _SCREEN_SPACE_OCCLUSION
c.x += _A.w;
#endif
#ifdef SHADER_API_GLES3
c.w *= _B.x;
#endif
)";

    static std::string passWith(std::string_view lightMode, std::string_view body) {
        return fmt::format(R"(Pass {{ Name "{0}" Tags {{ "LightMode" = "{0}" }} HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma shader_feature_local _HEAVY
#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
#pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
#pragma multi_compile _ _ADDITIONAL_LIGHT_SHADOWS
#pragma multi_compile _ _SHADOWS_SOFT
#pragma multi_compile _ _SCREEN_SPACE_OCCLUSION
#pragma multi_compile _ _FORWARD_PLUS
#pragma multi_compile _ _LIGHT_LAYERS
#pragma multi_compile _ _REFLECTION_PROBE_BLENDING
#pragma multi_compile _ EVALUATE_SH_MIXED EVALUATE_SH_VERTEX
#pragma multi_compile _ _DBUFFER_MRT1 _DBUFFER_MRT2 _DBUFFER_MRT3
float4 _A, _B, _C;
float4 vert(float4 p : POSITION) : SV_Position {{ return p; }}
float4 frag() : SV_Target {{ float4 c = _C; {1} return c; }}
ENDHLSL }})",
                           lightMode, body);
    }

    void addShader(const std::string& name, std::string_view guidStart, const std::string& passes) const {
        folder.write("Assets/" + name + ".shader", "Shader \"" + name + "\" { SubShader { " + passes + " } }");
        folder.write("Assets/" + name + ".shader.meta", fmt::format("guid: {:0<32}\n", guidStart));
    }

    void addMaterial(const std::string& name, std::string_view shader, std::string_view field) const {
        folder.write("Assets/Ranked/" + name + ".mat",
                     fmt::format("--- !u!21 &2100000\nMaterial:\n  m_Name: {}\n"
                                 "  m_Shader: {{fileID: 4800000, guid: {:0<32}}}\n  {}\n",
                                 name, shader, field));
    }

    /// `Own.asset`, with a renderer that has one feature.
    void addPipeline(std::string_view fields, int mode, std::string_view feature, std::string_view settings) const {
        folder.write("Assets/Own.asset",
                     fmt::format("--- !u!114 &11400000\nMonoBehaviour:\n  m_RequireDepthTexture: 0\n  {}\n"
                                 "  m_RendererDataList: [{{fileID: 11400000, guid: {:0<32}}}]\n",
                                 fields, "95"));
        folder.write("Assets/OwnRenderer.asset.meta", fmt::format("guid: {:0<32}\n", "95"));
        folder.write("Assets/OwnRenderer.asset",
                     fmt::format("--- !u!114 &11400000\nMonoBehaviour:\n  m_OpaqueLayerMask: {{m_Bits: 1}}\n"
                                 "  m_RenderingMode: {}\n  m_RendererFeatures: [{{fileID: 1}}]\n--- !u!114 &1\n"
                                 "MonoBehaviour:\n  m_Script: {{fileID: 11500000, guid: {}}}\n  m_Settings: {{{}}}\n",
                                 mode, feature, settings));
    }

    nlohmann::json reportOf(const std::string& options = "", int status = 0) const {
        const ProgramRun run = runShadery(folder, "cost Assets/Ranked --format json " + options);
        EXPECT_EQ(run.status, status) << run.errors;
        return nlohmann::json::parse(run.out);
    }

    static Ranks ranksIn(const nlohmann::json& report) {
        Ranks ranks;
        for (const nlohmann::json& material : report["materials"])
            ranks.emplace_back(Path(material["path"].get<std::string>()).stem(), material["alu"]);
        return ranks;
    }

    int plainWith(const std::string& options) const { return ranksIn(reportOf(options)).at(1).second; }

    static constexpr const char* kOcclusion = "f62c9c65cf3354c93be831c8bc075510";
    TemporaryFolder folder;
};

TEST_F(CostOfFolder, RanksByTheMaterialsAndThePipelinesKeywords) {
    // The project's asset has two cascades and soft shadows. The second run finds the counts in the cache.
    for (int run = 0; run < 2; ++run) {
        const nlohmann::json report = reportOf();
        EXPECT_EQ(ranksIn(report), (Ranks{{"Heavy", 4 + 3 + 2}, {"Plain", 3 + 2}, {"Twin", 3 + 2}}));
        EXPECT_EQ(report["variants"], 2);
        EXPECT_EQ(report["materials"][0]["material_keywords"], nlohmann::json({"_HEAVY"}));
        EXPECT_FALSE(report["materials"][0]["bundled"]);
    }
    addShader("Counted", "91", passWith("UniversalForward", "c.x *= _A.x;"));
    EXPECT_EQ(plainWith(""), 1);
}

TEST_F(CostOfFolder, HonoursItsOptions) {
    addPipeline("m_MainLightShadowsSupported: 0", 0, kOcclusion, "Intensity: 1");
    EXPECT_EQ(plainWith("--pipeline Assets/Own.asset"), 1);
    EXPECT_EQ(plainWith("--platform gles3"), 3 + 2 + 1);
    EXPECT_EQ(plainWith("--keyword _MAIN_LIGHT_SHADOWS_SCREEN"), 2);
    EXPECT_EQ(plainWith("--keyword=-_SHADOWS_SOFT"), 3);
    EXPECT_EQ(plainWith("--pass ShadowCaster"), 8);
    for (const char* wrong : {"Assets/Ranked --quality Ultra", "Assets/Ranked --pipeline None.asset",
                              "Assets/Ranked --vs _HEAVY", "Assets/Counted.shader --pipeline stage", "Packages"})
        EXPECT_EQ(runShadery(folder, std::string("cost ") + wrong).status, 2) << wrong;
}

TEST_F(CostOfFolder, AddsThePassesThatTheCameraDraws) {
    addShader("Counted", "91", passWith("SRPDefaultUnlit", "c *= _A;") + passWith("UniversalForward", "c.x *= _A.x;"));
    addMaterial("Twin", "91", "disabledShaderPasses: [SRPDEFAULTUNLIT]");
    EXPECT_EQ(ranksIn(reportOf()), (Ranks{{"Heavy", 4 + 1}, {"Plain", 4 + 1}, {"Twin", 1}}));

    addShader("Counted", "91", passWith("UniversalGBuffer", "c *= _A;") + passWith("UniversalForward", "c.x *= _A.x;"));
    addMaterial("Twin", "91", "m_CustomRenderQueue: 3000");
    addPipeline("", 1, kOcclusion, "");
    EXPECT_EQ(ranksIn(reportOf("--pipeline Assets/Own.asset")), (Ranks{{"Heavy", 4}, {"Plain", 4}, {"Twin", 1}}));
}

TEST_F(CostOfFolder, ListsWhatItCannotCountAndMarksWhatIsBundled) {
    addShader("Broken", "92", passWith("UniversalForward", "c = nothing;"));
    addShader("Shadow", "93", passWith("ShadowCaster", ""));
    addMaterial("Gone", "99", "");
    addMaterial("Passless", "93", "");
    addMaterial("Unlit", "650dd9526735d5b46b79224bc6e94025", "");
    addMaterial("Vendor/Broken", "92", "");
    folder.write("shadery.yaml", "exclude: [Assets/Ranked/Vendor]\n");
    const nlohmann::json report = reportOf();
    EXPECT_EQ(report["excluded"], 1);
    ASSERT_EQ(report["not_counted"].size(), 2U);
    EXPECT_TRUE(report["not_counted"][0]["reason"].get<std::string>().contains("no asset has the GUID 99"));
    EXPECT_EQ(report["not_counted"][1]["reason"], "shader 'Shadow' has no pass that URP's camera draws");
    const ProgramRun text = runShadery(folder, "cost Assets/Ranked --strict");
    EXPECT_EQ(text.status, 1);
    EXPECT_TRUE(text.out.contains("Unlit.mat (Universal Render Pipeline/Unlit*)")) << text.out;

    folder.write("shadery.yaml", "");
    const nlohmann::json broken = reportOf("", 1);
    EXPECT_EQ(broken["materials"].size(), 4U);
    EXPECT_TRUE(broken["not_counted"].at(2)["reason"].get<std::string>().contains("nothing"));
}

TEST_F(CostOfFolder, TakesTheVariantThatTheRendererDraws) {
    const auto expectSameVariant = [&](const std::string& options) {
        const ProgramRun run = runShadery(folder, "frame Assets/Ranked/Heavy.mat --size 8x8 --format json " + options);
        nlohmann::json drawn;
        const nlohmann::json frame = nlohmann::json::parse(run.out);
        for (const nlohmann::json& pass : frame["passes"])
            for (const nlohmann::json& draw : pass["draws"])
                if (draw["material"] == "Heavy" && draw["light_mode"] == "UniversalForward")
                    drawn = draw["keywords"];
        EXPECT_EQ(reportOf(options)["materials"][0]["keywords"], drawn) << options;
    };
    expectSameVariant("--platform gles3");
    addPipeline("m_AdditionalLightShadowsSupported: 1\n  m_ReflectionProbeBlending: 1", 2, kOcclusion, "Intensity: 1");
    expectSameVariant("--pipeline Assets/Own.asset");
    addPipeline("m_AdditionalLightsRenderingMode: 2\n  m_ShEvalMode: 2", 0, "e32e72b6a3f58a24c9033e2b9275eea0", "");
    expectSameVariant("--pipeline Assets/Own.asset");
    addPipeline("m_SupportsLightLayers: 1", 0, "a1614fc811f8f184697d9bee70ab9fe5",
                "technique: 1, dBufferSettings: {surfaceData: 1}");
    expectSameVariant("--pipeline Assets/Own.asset");
}

} // namespace
} // namespace shadery::test
