#include "apps/lsp/messages.h"

#include "apps/lsp/framing.h"
#include "base/text.h"
#include "diagnostics/diagnostic.h"

#include <fmt/format.h>

namespace shadery::lsp {
namespace {

/// Copying and printing a tree recurse, so a deep one is never built.
void refuseDeepNesting(std::string_view body) {
    int depth = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const char each = body[at];
        if (each == '"')
            isInString = !isInString;
        else if (isInString)
            at += each == '\\' ? 1 : 0;
        else if (each == ']' || each == '}')
            --depth;
        else if ((each == '[' || each == '{') && ++depth > kDeepestMessage)
            throw Refusal(ErrorCode::ParseError, fmt::format("nesting is over the limit of {}", kDeepestMessage));
    }
}

/// Whether the text starts with an escape such as `\ud83d`, whose second digit is one of those.
bool startsWithSurrogate(std::string_view text, std::string_view digits) {
    return text.size() >= 6 && (text.starts_with("\\ud") || text.starts_with("\\uD")) && digits.contains(text[3]);
}

std::string withSoundCharacters(std::string_view body) {
    std::string text = Json::parse(Json(body).dump(-1, ' ', false, Json::error_handler_t::replace));
    constexpr std::string_view kHigh = "89abAB", kLow = "cdefCDEF";
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (startsWithSurrogate(rest, kHigh) && startsWithSurrogate(rest.substr(6), kLow))
            at += 6;
        else if (startsWithSurrogate(rest, kHigh) || startsWithSurrogate(rest, kLow))
            text.replace(at, 6, "\\ufffd");
    }
    return text;
}

} // namespace

Refusal currentRefusal() {
    try {
        throw;
    } catch (const Refusal& refusal) {
        return refusal;
    } catch (const Json::exception& error) {
        return {ErrorCode::InvalidParams, error.what()};
    } catch (const RunError& error) {
        // Such as a setting that names no Unity version: the user's to mend, and no fault of the server.
        return {ErrorCode::RequestFailed, error.what()};
    } catch (const std::exception& error) {
        return {ErrorCode::InternalError, error.what()};
    }
}

Json parseMessage(std::string_view body) {
    if (body.empty())
        throw Refusal(ErrorCode::ParseError,
                      fmt::format("Content-Length must be a number from 1 to {}", kMostMessageBytes));
    refuseDeepNesting(body);
    Json message = Json::parse(body, nullptr, false);
    if (message.is_discarded()) {
        const std::string mended = withSoundCharacters(body);
        refuseDeepNesting(mended);
        message = Json::parse(mended, nullptr, false);
    }
    if (message.is_discarded())
        throw Refusal(ErrorCode::ParseError, "the message is not valid JSON");
    return message;
}

const Json& memberAt(const Json& json, std::initializer_list<const char*> keys) {
    static const Json kNull;
    const Json* member = &json;
    for (const char* key : keys)
        member = member->contains(key) ? &member->at(key) : &kNull;
    return *member;
}

void Client::answer(const Json& id, Json result) {
    send({{"id", id}, {"result", std::move(result)}});
}

void Client::refuse(const Json& id, const Refusal& refusal) {
    send({{"id", id}, {"error", {{"code", static_cast<int>(refusal.code)}, {"message", refusal.what()}}}});
}

void Client::notify(std::string_view method, Json params) {
    send({{"method", method}, {"params", std::move(params)}});
}

void Client::ask(std::string_view method, Json params) {
    Json message = {{"id", ++questions_}, {"method", method}};
    if (!params.is_null())
        message["params"] = std::move(params);
    send(std::move(message));
}

void Client::warnUser(const std::string& message) {
    notify("window/showMessage", {{"type", 2}, {"message", message}});
}

void Client::logError(const std::string& message) {
    notify("window/logMessage", {{"type", 1}, {"message", message}});
}

void Client::send(Json message) {
    message["jsonrpc"] = "2.0";
    // A file on the disk may be in any encoding, and messages quote it.
    const std::string bytes = framed(message.dump(-1, ' ', false, Json::error_handler_t::replace));
    const std::scoped_lock lock(mutex_);
    write_(bytes);
}

std::int64_t versionIn(const Json& document, std::int64_t otherwise) {
    const Json& version = memberAt(document, {"version"});
    return version.is_number_integer() ? version.get<std::int64_t>() : otherwise;
}

} // namespace shadery::lsp
