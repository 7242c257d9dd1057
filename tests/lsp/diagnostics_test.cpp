#include "lsp/served.h"

namespace shadery::test {
namespace {

using Diagnosing = Served;

const std::string kTruncating = "float2 half_ = float3(1, 2, 3); return half_.xyxy;";
const std::string kIncluding =
    shaderWith("float Known() { return 1; }\n#include \"B.hlsl\"\n" + fragmentWith("return Shade();"));
const std::string kIncluded = "float Shade() {\nreturn Known();\n}";

TEST_F(Diagnosing, FollowsUnsavedTextAndOffersTheFix) {
    start();
    const std::string file = uri("A.shader");
    client.open(file, shaderWith(fragmentWith("float4 colour = 1; /*😀*/ return colour;")));
    EXPECT_EQ(settled("A.shader"), Lines());
    client.edit(file, LspClient::range(4, 37, 38), "");
    EXPECT_EQ(brief(client.firstDiagnostics()), Lines{"4:33 unknown-name"});
    Json actions = client.resultOf("textDocument/codeAction",
                                   {{"textDocument", {{"uri", file}}}, {"range", LspClient::range(4, 34, 34)}});
    ASSERT_EQ(actions.size(), 1U);
    const Json edit = actions[0]["edit"]["changes"][file][0];
    EXPECT_EQ(edit, (Json{{"range", LspClient::range(4, 33, 38)}, {"newText", "colour"}}));
    client.edit(file, edit["range"], edit["newText"]);
    EXPECT_EQ(brief(client.firstDiagnostics()), Lines());
}

TEST_F(Diagnosing, CountsLinesAndTheByteOrderMarkAsTheClientDoes) {
    start();
    for (const char* end : {"\r\n", "\r"}) {
        std::string text;
        for (const char each : shaderWith(fragmentWith("return oops;")))
            text += each == '\n' ? std::string(end) : std::string(1, each);
        client.open(uri("A.shader"), text);
        EXPECT_EQ(settled("A.shader"), Lines{"4:7 unknown-name"});
        client.edit(uri("A.shader"), LspClient::range(4, 7, 11), "1");
        EXPECT_EQ(settled("A.shader"), Lines());
    }
    client.open(uri("B.hlsl"), "\xEF\xBB\xBF"
                               "float A() { return oops; }");
    EXPECT_EQ(settled("B.hlsl"), Lines{"0:20 unknown-name"});
}

TEST_F(Diagnosing, MovesAWarningWithAnEditAndNeverDropsIt) {
    start();
    client.open(uri("A.shader"), shaderWith(fragmentWith(kTruncating)));
    const Lines before = settled("A.shader");
    ASSERT_EQ(before.size(), 1U);
    client.takeHeard();
    client.edit(uri("A.shader"), LspClient::range(3, 0, 0), "\n\n");
    const Lines moved = {"6" + before[0].substr(1)};
    EXPECT_EQ(brief(client.firstDiagnostics()), moved);
    EXPECT_EQ(settled("A.shader"), moved);
    for (const Json& message : client.takeHeard())
        EXPECT_NE(message["method"], "textDocument/publishDiagnostics");
}

TEST_F(Diagnosing, FindsWhatOnlyAnotherVariantHasAndPointsToRelatedPlaces) {
    start();
    client.open(uri("A.shader"),
                shaderWith("#pragma multi_compile _ WET\nstatic float a;\n#if WET\nstatic int a;\n#endif\n" +
                           fragmentWith("return a;")));
    Json found = client.settledDiagnostics()[uri("A.shader")];
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0]["range"], LspClient::range(6, 11, 12));
    EXPECT_TRUE(found[0]["message"].get<std::string>().contains("with keywords WET"));
    EXPECT_EQ(found[0]["relatedInformation"][0]["location"]["range"], LspClient::range(4, 13, 14));
}

TEST_F(Diagnosing, ObeysSettingsCommentsAndTheBaseline) {
    folder.write("shadery.yaml", "baseline: known.json\nrules:\n  implicit-truncation: error\n");
    start();
    client.open(uri("A.shader"), shaderWith(fragmentWith(kTruncating)));
    EXPECT_EQ(client.settledDiagnostics()[uri("A.shader")][0]["severity"], 1);
    client.edit(uri("A.shader"), LspClient::range(4, 99, 99), " // shadery: ignore implicit-truncation");
    EXPECT_EQ(settled("A.shader"), Lines());

    folder.write("shadery.yaml", "baseline: known.json\n");
    folder.write("B.shader", shaderWith(fragmentWith(kTruncating)));
    ASSERT_EQ(runShadery(folder, "check B.shader --update-baseline").status, 0);
    client.open(uri("B.shader"), shaderWith(fragmentWith(kTruncating)));
    EXPECT_EQ(settled("B.shader"), Lines());
    client.edit(uri("B.shader"), LspClient::range(4, 22, 23), "7");
    EXPECT_EQ(settled("B.shader").size(), 1U);
}

TEST_F(Diagnosing, AnUnsavedIncludeReachesItsShadersUntilItIsClosed) {
    folder.write("B.hlsl", kIncluded);
    start();
    client.open(uri("A.shader"), kIncluding);
    client.open(uri("B.hlsl"), kIncluded);
    EXPECT_TRUE(client.settledDiagnostics().empty());
    client.edit(uri("B.hlsl"), LspClient::range(1, 7, 12), "Gone");
    EXPECT_EQ(brief(client.firstDiagnostics()).size(), 1U);
    EXPECT_EQ(settled("B.hlsl").size(), 1U);
    client.edit(uri("B.hlsl"), nullptr, "float Other() { return 1; }");
    EXPECT_EQ(settled("A.shader").size(), 1U);
    EXPECT_EQ(settled("B.hlsl"), Lines());
    client.close(uri("B.hlsl"));
    EXPECT_TRUE(client.settledDiagnostics().empty());
}

TEST_F(Diagnosing, AnIncludeIsReadInAShaderThatIsNotOpenOrElseAlone) {
    folder.write("A.shader", kIncluding);
    folder.write("B.hlsl", kIncluded);
    start();
    client.open(uri("B.hlsl"), kIncluded);
    client.open(uri("Alone.hlsl"), kIncluded);
    EXPECT_EQ(settled("B.hlsl"), Lines());
    EXPECT_EQ(settled("Alone.hlsl").size(), 1U);
    client.close(uri("Alone.hlsl"));
    EXPECT_TRUE(client.settledDiagnostics().empty());
}

TEST_F(Diagnosing, AVersionThatIsNoWholeNumberIsIgnored) {
    start();
    client.notify("textDocument/didOpen",
                  {{"textDocument", {{"uri", uri("A.hlsl")}, {"version", 1e39}, {"text", "static int a = b;"}}}});
    EXPECT_EQ(client.paramsOf("textDocument/publishDiagnostics")["version"], 0);
}

// Neovim starts a second server for a definition that lies outside the project.
TEST_F(Diagnosing, ALibraryFileIsNotCheckedAlone) {
    const std::string file = "Library/PackageCache/com.some.package/B.hlsl";
    folder.write(file, kIncluded);
    start();
    client.open(uri(file), kIncluded);
    EXPECT_TRUE(client.settledDiagnostics().empty());
}

TEST_F(Diagnosing, AnIncludeThatIsOpenedAloneShowsItsErrorsBeforeTheWholeCheck) {
    const std::string included = "float Shade() {\nreturn oops;\n}\n#ifdef _A\nstatic float late = gone;\n#endif";
    folder.write("A.shader",
                 shaderWith("#pragma multi_compile _ _A\n#include \"B.hlsl\"\n" + fragmentWith("return Shade();")));
    folder.write("B.hlsl", included);
    start();
    client.open(uri("B.hlsl"), included);
    EXPECT_EQ(brief(client.firstDiagnostics()), Lines{"1:7 unknown-name"});
    EXPECT_EQ(settled("B.hlsl").size(), 2U);
}

TEST_F(Diagnosing, HearsOfTheDiskFromWatchers) {
    start({{"capabilities", {{"workspace", {{"didChangeWatchedFiles", {{"dynamicRegistration", true}}}}}}}});
    EXPECT_EQ(client.paramsOf("client/registerCapability")["registrations"][0]["method"],
              "workspace/didChangeWatchedFiles");
    client.open(uri("A.shader"), kIncluding);
    EXPECT_EQ(settled("A.shader").size(), 1U);
    for (const auto& [text, faults] : {std::pair("float Shade() { return oops; }", 1U), {kIncluded.c_str(), 0U}}) {
        folder.write("B.hlsl", text);
        client.notify("workspace/didChangeWatchedFiles", {{"changes", {{{"uri", uri("B.hlsl")}, {"type", 2}}}}});
        EXPECT_EQ(settled("A.shader"), Lines());
        EXPECT_EQ(settled("B.hlsl").size(), faults);
    }
}

TEST_F(Diagnosing, LooksAtTheDiskAgainOnSaveWithoutWatchers) {
    folder.write("B.hlsl", kIncluded);
    start();
    client.open(uri("A.shader"), kIncluding);
    EXPECT_EQ(settled("A.shader"), Lines());
    folder.write("B.hlsl", "");
    client.notify("textDocument/didSave", LspClient::place(uri("A.shader"), {}));
    EXPECT_EQ(settled("A.shader").size(), 1U);
}

TEST_F(Diagnosing, KnowsAFileByEveryPathAndAnswersInTheClientsSpelling) {
    folder.write("real/B.hlsl", kIncluded);
    std::filesystem::create_directory_symlink("real", folder.path() / "link");
    start();
    const std::string spelt = uri("real") + "/%42.hlsl";
    client.open(uri("link/A.shader"), kIncluding);
    client.open(spelt, "float Shade() { return oops; }");
    std::map<std::string, Json> shown = client.settledDiagnostics();
    EXPECT_EQ(shown.size(), 1U);
    EXPECT_EQ(brief(shown[spelt]), Lines{"0:23 unknown-name"});
    client.edit(spelt, nullptr, "");
    EXPECT_EQ(settled("link/A.shader").size(), 1U);
}

TEST_F(Diagnosing, ChecksAnUntitledDocumentWithoutAnyFolder) {
    start({{"rootUri", nullptr}});
    client.open("untitled:Untitled-1", shaderWith(fragmentWith("return oops;")), "shaderlab");
    EXPECT_EQ(brief(client.settledDiagnostics()["untitled:Untitled-1"]), Lines{"4:7 unknown-name"});
}

TEST_F(Diagnosing, FollowsTheNameOfAShaderThatAnotherUses) {
    start();
    client.open(uri("A.shader"), shaderWith(fragmentWith("return 1;")));
    client.open(uri("User.shader"), "Shader \"User\" { SubShader { UsePass \"Best/NONE\" } }");
    EXPECT_EQ(settled("User.shader"), Lines{"0:16 unsupported"});
    client.edit(uri("A.shader"), LspClient::range(0, 8, 9), "B");
    EXPECT_EQ(settled("User.shader"), Lines{"0:28 unknown-pass"});
}

} // namespace
} // namespace shadery::test
