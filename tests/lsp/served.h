// A server in this process, with a folder and a client.
#pragma once

#include "apps/lsp/server.h"
#include "support/lsp_client.h"
#include "support/run_program.h"

#include <gtest/gtest.h>

namespace shadery::test {

using Json = nlohmann::json;
using Lines = std::vector<std::string>;

/// `code` starts on line 3, from 0.
inline std::string shaderWith(const std::string& code, const std::string& properties = "") {
    return "Shader \"Test\" { Properties { " + properties +
           " } SubShader { Pass { HLSLPROGRAM\n#pragma vertex Vertex\n#pragma fragment Fragment\n" + code +
           "\nfloat4 Vertex(float4 p : POSITION) : SV_POSITION { return p; }\nENDHLSL } } }\n";
}

/// `body` is on the next line.
inline std::string fragmentWith(const std::string& body) {
    return "float4 Fragment() : SV_Target {\n" + body + "\n}";
}

/// Each as "LINE:CHARACTER CODE".
inline Lines brief(const Json& diagnostics) {
    Lines lines;
    for (const Json& each : diagnostics)
        lines.push_back(fmt::format("{}:{} {}", each["range"]["start"]["line"].get<int>(),
                                    each["range"]["start"]["character"].get<int>(), each["code"].get<std::string>()));
    return lines;
}

class Served : public testing::Test {
protected:
    Json start(Json params = Json::object()) {
        params.emplace("rootUri", LspClient::uriOf(folder.path()));
        Json result = client.resultOf("initialize", params);
        client.notify("initialized");
        return result;
    }

    std::string uri(const Path& name) const { return LspClient::uriOf(folder.path() / name); }
    Lines settled(const Path& name) { return brief(client.settledDiagnostics()[uri(name)]); }

    TemporaryFolder folder;
    LspClient client{[this](std::string_view bytes) { server.receive(bytes); }};
    lsp::Server server{{.host = nativeHost(), .write = [this](std::string_view bytes) { client.hear(bytes); }}};
};

} // namespace shadery::test
