#include "lsp/served.h"

namespace shadery::test {
namespace {

/// Characters outside ASCII stand before each place, so that bytes would not do for UTF-16 units.
class Asking : public Served {
protected:
    void SetUp() override {
        folder.write("B.hlsl", "/*水*/ float4 Twice(float4 value, float by) { return value * by; }");
        folder.write("A.shader", "");
        start();
        client.open(uri("A.shader"), shaderWith("#include \"B.hlsl\"\n/*é*/ float4 _Tint;\n" +
                                                    fragmentWith("/*😀*/ return Twice(_Tint, 2);") +
                                                    "\n#pragma multi_compile _ WET\n#if WET\n// 😀\n#endif",
                                                "_Tint (\"T\", Color) = (1,1,1,1)"));
    }

    Json at(const std::string& method, int character, const Json& more = Json::object()) {
        Json params = LspClient::place(uri("A.shader"), LspClient::position(6, character));
        params.update(more);
        return client.resultOf(method, params);
    }
};

TEST_F(Asking, HoverDefinitionAndReferences) {
    Json hover = at("textDocument/hover", 22);
    EXPECT_EQ(hover["range"], LspClient::range(6, 20, 25));
    EXPECT_TRUE(hover["contents"]["value"].get<std::string>().contains("float4 _Tint"));
    EXPECT_EQ(at("textDocument/definition", 15),
              Json::array({{{"uri", uri("B.hlsl")}, {"range", LspClient::range(0, 13, 18)}}}));
    EXPECT_EQ(at("textDocument/references", 15, {{"context", {{"includeDeclaration", false}}}}),
              Json::array({{{"uri", uri("A.shader")}, {"range", LspClient::range(6, 14, 19)}}}));
}

TEST_F(Asking, CompletionAndSignatureHelp) {
    Json first = at("textDocument/completion", 23)["items"][0];
    EXPECT_EQ(first["textEdit"], (Json{{"range", LspClient::range(6, 20, 23)}, {"newText", "_Tint"}}));
    Json help = at("textDocument/signatureHelp", 27);
    EXPECT_EQ(help["activeParameter"], 1);
    const Json bounds = help["signatures"][0]["parameters"][1]["label"];
    const std::string label = help["signatures"][0]["label"];
    EXPECT_EQ(label.substr(0, bounds[1]).substr(bounds[0]), "float by");
}

TEST_F(Asking, RenameWarnsOfAScript) {
    folder.write("Painter.cs", "class Painter { void Start() { material.SetColor(\"_Tint\", red); } }");
    EXPECT_EQ(at("textDocument/prepareRename", 22), LspClient::range(6, 20, 25));
    Json edits = at("textDocument/rename", 22, {{"newName", "_Hue"}})["changes"][uri("A.shader")];
    ASSERT_EQ(edits.size(), 3U);
    EXPECT_EQ(edits[1], (Json{{"range", LspClient::range(4, 13, 18)}, {"newText", "_Hue"}}));
    EXPECT_TRUE(client.paramsOf("window/showMessage")["message"].get<std::string>().contains("Painter.cs"));
    EXPECT_THROW(at("textDocument/rename", 22, {{"newName", "1 2"}}), std::runtime_error);
}

TEST_F(Asking, SymbolsAndLenses) {
    EXPECT_EQ(at("textDocument/documentSymbol", 0)[0]["name"], "Test");
    EXPECT_EQ(client.resultOf("workspace/symbol", {{"query", "twice"}})[0]["location"]["uri"], uri("B.hlsl"));
    Json lenses = at("textDocument/codeLens", 0);
    ASSERT_EQ(lenses.size(), 1U);
    EXPECT_TRUE(lenses[0]["command"]["title"].get<std::string>().contains("2 variants"));
}

TEST_F(Asking, InactiveLinesFollowTheChosenKeywords) {
    EXPECT_EQ(at("shadery/variantChoices", 0)["keywordSets"], Json::array({Json::array({"WET"})}));
    EXPECT_EQ(client.paramsOf("shadery/inactiveRegions")["ranges"][0]["start"], LspClient::position(10, 0));
    EXPECT_EQ(at("textDocument/semanticTokens/full", 0)["data"], Json::array({10, 0, 5, 0, 0}));
    client.settledDiagnostics();
    client.takeHeard();
    client.notify("workspace/didChangeConfiguration", {{"settings", {{"shadery", {{"keywords", {"WET"}}}}}}});
    EXPECT_EQ(client.paramsOf("shadery/inactiveRegions")["ranges"], Json::array());
}

} // namespace
} // namespace shadery::test
