// A session with the language server, whose only files are a copy of the bundled library in memory.
#pragma once

#include "apps/lsp/framing.h"
#include "apps/lsp/server.h"
#include "base/text.h"
#include "platform/files.h"
#include "source/overlay.h"

#include <future>
#include <stdexcept>

namespace shadery::fuzz {

inline Host hostInMemory() {
    const Path library = nativeHost().library;
    Overlay::Texts texts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(library))
        if (entry.is_regular_file())
            texts["/library" / entry.path().lexically_relative(library)] =
                std::make_shared<const std::string>(readBytes(diskFiles(), entry.path(), entry.file_size()));
    return {std::make_shared<Overlay>(nullptr, std::move(texts)), "/library"};
}

/// A line that starts with `{` is a message's body, and any other goes as it is. Throws std::logic_error if the server
/// has an inner fault, or no longer answers.
inline void runLspSession(const std::string& lines) {
    static const Host kHost = hostInMemory();
    constexpr std::string_view kLastId = "\"id\":\"the last of this session\"";
    std::promise<void> answered;
    std::string fault;
    {
        const auto hear = [&](std::string_view message) {
            if (message.contains("\"code\":-32603"))
                fault = message;
            if (message.contains(kLastId))
                answered.set_value();
        };
        lsp::Server server({.host = kHost, .write = hear});
        for (const std::string& line : split(lines, '\n'))
            server.receive(line.starts_with('{') ? lsp::framed(line) : line + "\n");
        if (server.receive(lsp::framed("{\"method\":\"shadery/settled\"," + std::string(kLastId) + "}")) &&
            answered.get_future().wait_for(std::chrono::minutes(1)) != std::future_status::ready)
            throw std::logic_error("the server does not answer");
        server.receive(lsp::framed(R"({"id":0,"method":"shutdown"})"));
    }
    if (!fault.empty())
        throw std::logic_error(fault);
}

} // namespace shadery::fuzz
