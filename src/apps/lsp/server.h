// The language server. It calls no operating system: the program around it moves the bytes.
#pragma once

#include "apps/lsp/uri.h"
#include "compiler/compiler.h"
#include "ide/lenses.h"

namespace shadery::lsp {

struct ServerSetup {
    Host host;
    /// Where the editor's settings say nothing.
    compiler::Options defaults;
    std::string version;
    PathStyle pathStyle = PathStyle::Posix;
    ide::CostMeter costMeter;
    /// Called with one whole message at a time, from any of the server's threads.
    std::function<void(std::string_view bytes)> write;
};

/// It works on four threads of its own, whose stacks must be as large as checking needs.
class Server {
public:
    explicit Server(ServerSetup setup);
    ~Server();

    /// The client's next bytes, cut anywhere. None make it throw. False once the client has said `exit`.
    bool receive(std::string_view bytes);

    /// 0 after `shutdown`, else 1.
    int exitStatus() const;

private:
    class Dispatcher;
    std::unique_ptr<Dispatcher> dispatcher_;
};

} // namespace shadery::lsp
