#include "fuzz/lsp_session.h"
#include "fuzz/mutate.h"
#include "lsp/served.h"

namespace shadery::test {
namespace {

using Protocol = Served;

TEST_F(Protocol, RefusesRequestsOutOfTurn) {
    client.open(uri("A.shader"), "too early");
    EXPECT_EQ(client.answerTo(client.ask("textDocument/hover"))["error"]["code"], -32002);
    EXPECT_EQ(start()["capabilities"]["textDocumentSync"]["change"], 2);
    EXPECT_TRUE(client.settledDiagnostics().empty());
    EXPECT_EQ(client.answerTo(client.ask("initialize"))["error"]["code"], -32600);
    EXPECT_EQ(client.answerTo(client.ask("no/such"))["error"]["code"], -32601);
    client.resultOf("shutdown");
    EXPECT_EQ(client.answerTo(client.ask("textDocument/hover"))["error"]["code"], -32600);
}

TEST_F(Protocol, AnswersMalformedMessagesAndGoesOn) {
    start();
    const std::pair<std::string, int> kBodies[] = {
        {"", -32700},
        {"{", -32700},
        {"\xFF\xFE", -32700},
        {std::string(100'000, '[') + std::string(100'000, ']'), -32700},
        {"7", -32600},
        {"[]", -32600},
        {R"({"id": {}, "method": "shutdown"})", -32600},
        {R"({"method": 1})", -32600},
    };
    for (const auto& [body, code] : kBodies) {
        client.sendBody(body);
        EXPECT_EQ(client.answerTo(nullptr)["error"]["code"], code) << body.substr(0, 40);
    }
    client.open(uri("A.shader"), shaderWith(fragmentWith("return 1;")));
    for (const Json& params : {Json(), Json(3), Json{{"textDocument", 3}}, LspClient::place(uri("A.shader"), "here")}) {
        EXPECT_EQ(client.answerTo(client.ask("textDocument/hover", params))["error"]["code"], -32602) << params;
        client.notify("textDocument/didChange", params);
    }
    for (const double number : {-1.0, 1e300})
        EXPECT_EQ(client.resultOf("textDocument/hover",
                                  LspClient::place(uri("A.shader"), {{"line", number}, {"character", 1e300}})),
                  nullptr);
    EXPECT_EQ(settled("A.shader"), Lines());
}

TEST_F(Protocol, KeepsAnEditWithBrokenCharacters) {
    start();
    client.open(uri("A.shader"), shaderWith(fragmentWith("return 1;")));
    client.sendBody(R"({"method": "textDocument/didChange", "params": {"textDocument": {"uri": ")" + uri("A.shader") +
                    R"("}, "contentChanges": [{"range": )" + LspClient::range(4, 0, 0).dump() +
                    ", \"text\": \"/*\xFF\\ud83d\\ud83d\\ude00*/ oops; \"}]}}");
    EXPECT_EQ(settled("A.shader"), Lines{"4:9 unknown-name"});
}

TEST_F(Protocol, AnswersEachRequestOnceThoughItIsCancelledOrOutdated) {
    start();
    client.open(uri("A.shader"), shaderWith("#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/"
                                            "Lighting.hlsl\"\n" +
                                            fragmentWith("return 1;")));
    constexpr int kTurns = 40;
    for (int turn = 0; turn < kTurns; ++turn) {
        const int id = client.ask("textDocument/codeLens", LspClient::place(uri("A.shader"), {}));
        if (turn % 2 == 0)
            client.notify("$/cancelRequest", {{"id", id}});
        client.edit(uri("A.shader"), LspClient::range(5, 0, 0), " ");
    }
    client.resultOf("shutdown");
    std::multiset<int> ids, codes;
    for (const Json& message : client.takeHeard()) {
        if (!message.contains("method")) {
            ids.insert(message["id"].get<int>());
            codes.insert(message.value("/error/code"_json_pointer, 0));
        }
    }
    EXPECT_EQ(ids.size(), std::size_t{kTurns});
    EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), std::size_t{kTurns});
    EXPECT_TRUE(codes.contains(-32800));
    EXPECT_TRUE(codes.contains(-32801));
}

TEST_F(Protocol, SaysWhatIsWrongWithASetting) {
    start({{"initializationOptions", {{"platform", "amiga"}, {"unityVersion", "soon"}}}});
    EXPECT_TRUE(client.paramsOf("window/showMessage")["message"].get<std::string>().contains("gles3"));
    client.open(uri("A.shader"), shaderWith(fragmentWith("return 1;")));
    EXPECT_EQ(settled("A.shader"), Lines{"0:0 bad-config"});
    client.notify("workspace/didChangeConfiguration", {{"settings", {{"shadery", {{"unityVersion", "2022.3.1"}}}}}});
    EXPECT_EQ(settled("A.shader"), Lines());
}

TEST(LspProgram, EndsWithZeroOnlyAfterShutdown) {
    const TemporaryFolder folder;
    const std::string start = lsp::framed(R"({"id": 1, "method": "initialize"})");
    const std::string shutdown = lsp::framed(R"({"id": 2, "method": "shutdown"})");
    const std::string exit = lsp::framed(R"({"method": "exit"})");
    for (const auto& [input, status] :
         {std::pair(start + shutdown + exit, 0), {start + exit + shutdown, 1}, {start + "Content-Length: 9\r\n", 1}}) {
        folder.write("in.txt", input);
        const ProgramRun run = runShadery(folder, "lsp --stdio <in.txt");
        EXPECT_EQ(run.status, status);
        EXPECT_TRUE(run.out.starts_with("Content-Length: "));
    }
}

TEST(LspSessions, SurviveDamage) {
    const std::string seed = bytesIn("fuzz/seeds/session.jsonl");
    for (unsigned turn = 0; turn < 150; ++turn) {
        std::string session = seed;
        for (unsigned each = 0; each < turn % 12; ++each)
            session = fuzz::mutated(session, turn * 16 + each);
        ASSERT_NO_THROW(fuzz::runLspSession(session)) << session;
    }
}

} // namespace
} // namespace shadery::test
