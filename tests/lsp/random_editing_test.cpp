// Types, deletes and asks at random places of the example shaders. The server must then show what `check` finds.
#include "lsp/served.h"

#include <fmt/ranges.h>

#include <random>
#include <set>

namespace shadery::test {
namespace {

constexpr int kStepsForEachShader = 30;

/// One UTF-8 character an element, so that the test counts positions in its own way.
using Characters = std::vector<std::string>;

Characters charactersIn(std::string_view text) {
    Characters characters;
    for (const char each : text) {
        if ((each & 0xC0) != 0x80 && !(each == '\n' && !characters.empty() && characters.back() == "\r"))
            characters.emplace_back();
        characters.back() += each;
    }
    return characters;
}

struct Buffer {
    Path name;
    Characters characters;
    /// What would undo each edit: where, how many characters, and for what.
    std::vector<std::tuple<std::size_t, std::size_t, Characters>> undoing;

    std::string text() const { return fmt::format("{}", fmt::join(characters, "")); }

    Json positionOf(std::size_t index) const {
        int line = 0, units = 0;
        for (const std::string& each : std::span(characters).first(index)) {
            units = each.ends_with('\n') ? 0 : units + (each.size() == 4 ? 2 : 1);
            line += each.ends_with('\n') ? 1 : 0;
        }
        return LspClient::position(line, units);
    }
};

class RandomEditing : public Served, public testing::WithParamInterface<unsigned> {
protected:
    Buffer open(const Path& name) {
        Buffer buffer{name, charactersIn(bytesIn(folder.path() / name))};
        client.open(uri(name), buffer.text());
        return buffer;
    }

    void replace(Buffer& buffer, std::size_t at, std::size_t count, const Characters& typed) {
        client.edit(uri(buffer.name), {{"start", buffer.positionOf(at)}, {"end", buffer.positionOf(at + count)}},
                    fmt::format("{}", fmt::join(typed, "")));
        const auto first = buffer.characters.begin() + static_cast<std::ptrdiff_t>(at);
        const auto last = first + static_cast<std::ptrdiff_t>(count);
        buffer.undoing.emplace_back(at, typed.size(), Characters(first, last));
        buffer.characters.insert_range(buffer.characters.erase(first, last), typed);
    }

    void undo(Buffer& buffer) {
        const auto [at, count, characters] = buffer.undoing.back();
        replace(buffer, at, count, characters);
        buffer.undoing.resize(buffer.undoing.size() - 2);
    }

    void editAtRandom(Buffer& buffer) {
        constexpr const char* kTyped[] = {
            ".", "(",  ")",    "{",        "}",      ";",     "\"",         "/*",
            "x", "😀", "\r\n", "float3 a", "\n#if ", "Pass ", "\n#endif\n", "\n#include \""};
        const std::size_t at = random() % (buffer.characters.size() + 1);
        if (!buffer.undoing.empty() && random() % 2 == 0)
            undo(buffer);
        else if (random() % 2 == 0)
            replace(buffer, at, 0, charactersIn(kTyped[random() % std::size(kTyped)]));
        else
            replace(buffer, at, std::min<std::size_t>(1 + random() % 20, buffer.characters.size() - at), {});
    }

    void askAtRandom(const Buffer& buffer) {
        constexpr const char* kMethods[] = {
            "textDocument/completion", "textDocument/signatureHelp",  "textDocument/hover",
            "textDocument/definition", "textDocument/references",     "textDocument/prepareRename",
            "textDocument/rename",     "textDocument/documentSymbol", "textDocument/codeAction",
            "textDocument/codeLens",   "shadery/variantChoices",      "textDocument/semanticTokens/full",
            "workspace/symbol"};
        const Json position = buffer.positionOf(random() % (buffer.characters.size() + 1));
        Json params = LspClient::place(uri(buffer.name), position);
        params.update({{"newName", "Renamed"}, {"query", "a"}, {"range", {{"start", position}, {"end", position}}}});
        const char* method = kMethods[asked++ % std::size(kMethods)];
        const Json answer = client.answerTo(client.ask(method, params));
        // Not all that stands at a place can be renamed.
        EXPECT_EQ(answer.value("/error/code"_json_pointer, -32803), -32803) << method << answer;
    }

    std::set<std::string> shownByServer() {
        constexpr const char* kSeverities[] = {"", "error", "warning", "note"};
        std::set<std::string> shown;
        for (const auto& [file, diagnostics] : client.settledDiagnostics()) {
            for (const Json& each : diagnostics) {
                const std::string message = each["message"];
                shown.insert(fmt::format("{}:{} {} {} {}", file, each["range"]["start"]["line"].get<int>(),
                                         kSeverities[each["severity"].get<int>()], each["code"].get<std::string>(),
                                         message.substr(0, message.find('\n'))));
            }
        }
        return shown;
    }

    std::set<std::string> foundByCheck(const Path& shader) const {
        const ProgramRun run = runShadery(folder, "check --no-cache --format json " + shader.string());
        const Json report = Json::parse(run.out);
        std::set<std::string> found;
        for (const Json& each : report["diagnostics"])
            if (each["rule"] != "nothing-checked")
                found.insert(fmt::format("{}:{} {} {} {}", uri(each["file"].get<std::string>()),
                                         std::max(each["line"].get<int>() - 1, 0), each["severity"].get<std::string>(),
                                         each["rule"].get<std::string>(), each["message"].get<std::string>()));
        return found;
    }

    void editAndCompare(const Path& shader) {
        std::vector<Buffer> buffers = {open(shader)};
        if (const Path include = Path(shader).replace_extension(".hlsl");
            shader.extension() == ".shader" && exists(folder.path() / include))
            buffers.push_back(open(include));
        for (int step = 0; step < kStepsForEachShader; ++step) {
            editAtRandom(buffers[random() % buffers.size()]);
            if (random() % 2 == 0)
                askAtRandom(buffers[random() % buffers.size()]);
        }
        // The shader is made whole again, or it might not reach its include.
        while (buffers.size() > 1 && !buffers.front().undoing.empty())
            undo(buffers.front());
        const std::set<std::string> shown = shownByServer();
        for (const Buffer& buffer : buffers)
            folder.write(buffer.name, buffer.text());
        EXPECT_EQ(shown, foundByCheck(shader)) << shader;
        for (const Buffer& buffer : buffers) {
            folder.write(buffer.name, bytesIn("examples" / buffer.name));
            client.close(uri(buffer.name));
        }
        EXPECT_TRUE(client.settledDiagnostics().empty());
        for (const Json& message : client.takeHeard())
            EXPECT_NE(message["method"], "window/logMessage") << message;
    }

    std::minstd_rand random{GetParam()};
    std::size_t asked = 0;
};

TEST_P(RandomEditing, EndsWithTheDiagnosticsOfAFreshCheck) {
    std::filesystem::copy("examples", folder.path(), std::filesystem::copy_options::recursive);
    std::set<Path> shaders;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("examples"))
        if (entry.path().extension() == ".shader" || entry.path().extension() == ".compute")
            shaders.insert(entry.path().lexically_relative("examples"));
    start();
    for (const Path& shader : shaders)
        editAndCompare(shader);
}

INSTANTIATE_TEST_SUITE_P(Seed, RandomEditing, testing::Values(1U, 2U));

} // namespace
} // namespace shadery::test
