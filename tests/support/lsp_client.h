// The editor's side of the language server protocol, over any transport. It shares no code with the server.
#pragma once

#include "base/paths.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

namespace shadery::test {

class LspClient {
public:
    using Json = nlohmann::json;

    explicit LspClient(std::function<void(std::string_view)> write) : sendBytes(std::move(write)) {}

    /// As VS Code spells it.
    static std::string uriOf(const Path& file) {
        std::string uri = "file://";
        for (const unsigned char each : file.string())
            uri += std::isalnum(each) != 0 || each == '/' || each == '.' ? std::string(1, static_cast<char>(each))
                                                                         : fmt::format("%{:02X}", each);
        return uri;
    }

    static Json position(int line, int character) { return {{"line", line}, {"character", character}}; }
    static Json range(int line, int first, int last) {
        return {{"start", position(line, first)}, {"end", position(line, last)}};
    }
    static Json place(const std::string& uri, const Json& at) {
        return {{"textDocument", {{"uri", uri}}}, {"position", at}};
    }

    /// The server's bytes, from any thread.
    void hear(std::string_view bytes) {
        const std::scoped_lock lock(mutex_);
        unread_ += bytes;
        for (std::size_t gap = unread_.find("\r\n\r\n"); gap != std::string::npos; gap = unread_.find("\r\n\r\n")) {
            const std::size_t length = std::stoul(unread_.substr(std::string_view("Content-Length: ").size(), 20));
            if (unread_.size() < gap + 4 + length)
                break;
            Json& message = heard_.emplace_back(Json::parse(unread_.substr(gap + 4, length)));
            unread_.erase(0, gap + 4 + length);
            if (message.value("method", "") == "textDocument/publishDiagnostics")
                shown_[message["params"]["uri"]] = message["params"]["diagnostics"];
        }
        hasNews_.notify_all();
    }

    void sendBody(std::string_view body) const {
        sendBytes(fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
    }

    void notify(const std::string& method, const Json& params = Json::object()) const {
        sendBody(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump());
    }

    /// Gives its id.
    int ask(const std::string& method, const Json& params = Json::object()) {
        sendBody(Json{{"jsonrpc", "2.0"}, {"id", ++requests_}, {"method", method}, {"params", params}}.dump());
        return requests_;
    }

    /// Takes the first such message from those heard. Throws if none comes in a minute.
    Json waitFor(const std::function<bool(Json&)>& isMeant) {
        std::unique_lock lock(mutex_);
        auto found = heard_.end();
        const auto hasCome = [&] { return (found = std::ranges::find_if(heard_, isMeant)) != heard_.end(); };
        if (!hasNews_.wait_for(lock, std::chrono::minutes(1), hasCome))
            throw std::runtime_error("the server hangs");
        Json message = std::move(*found);
        heard_.erase(found);
        return message;
    }

    Json answerTo(const Json& id) {
        return waitFor([&](Json& each) { return !each.contains("method") && each["id"] == id; });
    }

    Json paramsOf(const std::string& method) {
        return waitFor([&](Json& each) { return each.value("method", "") == method; })["params"];
    }

    /// Throws for an error.
    Json resultOf(const std::string& method, const Json& params = Json::object()) {
        Json answer = answerTo(ask(method, params));
        if (!answer.contains("result"))
            throw std::runtime_error(answer.dump());
        return std::move(answer["result"]);
    }

    /// All that nothing has waited for.
    std::vector<Json> takeHeard() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(heard_, {});
    }

    void open(const std::string& uri, const std::string& text, const std::string& language = "hlsl") {
        notify("textDocument/didOpen",
               {{"textDocument", {{"uri", uri}, {"languageId", language}, {"version", ++version_}, {"text", text}}}});
    }

    /// Without a range, of the whole text.
    void edit(const std::string& uri, const Json& replaced, const std::string& text) {
        Json change = {{"text", text}};
        if (!replaced.is_null())
            change["range"] = replaced;
        notify("textDocument/didChange",
               {{"textDocument", {{"uri", uri}, {"version", ++version_}}}, {"contentChanges", Json::array({change})}});
    }

    void close(const std::string& uri) const { notify("textDocument/didClose", {{"textDocument", {{"uri", uri}}}}); }

    /// The first that are published for the latest edit.
    Json firstDiagnostics() {
        return waitFor([&](Json& each) {
            return each.value("method", "") == "textDocument/publishDiagnostics" &&
                   each["params"]["version"] == version_;
        })["params"]["diagnostics"];
    }

    /// By URI, once all checks have ended. Files without any are left out.
    std::map<std::string, Json> settledDiagnostics() {
        resultOf("shadery/settled");
        const std::scoped_lock lock(mutex_);
        std::erase_if(shown_, [](const auto& each) { return each.second.empty(); });
        return shown_;
    }

    const std::function<void(std::string_view)> sendBytes;

private:
    int requests_ = 0;
    int version_ = 0;
    std::mutex mutex_;
    std::condition_variable hasNews_;
    std::string unread_;
    std::vector<Json> heard_;
    std::map<std::string, Json> shown_;
};

} // namespace shadery::test
