// JSON-RPC: reading a message, and sending one.
#pragma once

#include <nlohmann/json.hpp>

#include <atomic>
#include <functional>
#include <mutex>
#include <stdexcept>

namespace shadery::lsp {

using Json = nlohmann::json;

inline constexpr int kDeepestMessage = 100;

enum class ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestCancelled = -32800,
    ContentModified = -32801,
    RequestFailed = -32803,
};

/// Thrown to answer a request with an error.
struct Refusal : std::runtime_error {
    Refusal(ErrorCode errorCode, const std::string& message) : std::runtime_error(message), code(errorCode) {}

    ErrorCode code;
};

/// For the exception that is being handled.
Refusal currentRefusal();

/// Bytes that are no UTF-8 and halves of surrogate pairs become U+FFFD, since an edit that is lost would leave the two
/// sides with different texts. Throws Refusal.
Json parseMessage(std::string_view body);

/// Null if any key on the way is missing.
const Json& memberAt(const Json& json, std::initializer_list<const char*> keys);

/// The other side. Safe to share between threads.
class Client {
public:
    /// `write` gets one whole message at a time.
    explicit Client(std::function<void(std::string_view bytes)> write) : write_(std::move(write)) {}

    /// Its ClientCapabilities. They are set before any other thread looks at them.
    Json abilities;

    void answer(const Json& id, Json result);
    void refuse(const Json& id, const Refusal& refusal);
    void notify(std::string_view method, Json params);
    /// Its answer is of no use to the server.
    void ask(std::string_view method, Json params = {});

    void warnUser(const std::string& message);
    void logError(const std::string& message);

private:
    void send(Json message);

    std::function<void(std::string_view bytes)> write_;
    std::mutex mutex_;
    std::atomic<int> questions_ = 0;
};

/// A document's `version`, or `otherwise` if that is no whole number.
std::int64_t versionIn(const Json& document, std::int64_t otherwise);

} // namespace shadery::lsp
