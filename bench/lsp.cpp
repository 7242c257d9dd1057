// The real language server, driven through its standard streams as an editor does.
#include "bench/bench.h"

#include "diagnostics/diagnostic.h"
#include "platform/files.h"
#include "support/lsp_client.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <thread>

namespace shadery::bench {
namespace {

using test::LspClient;

class ServerProcess {
public:
    ServerProcess() {
        std::array<int, 2> input{}, output{};
        if (pipe2(input.data(), O_CLOEXEC) != 0 || pipe2(output.data(), O_CLOEXEC) != 0)
            throw RunError("cannot make a pipe");
        const Path program = installRoot() / "bin" / "shadery";
        process_ = fork();
        if (process_ == 0) {
            dup2(input[0], STDIN_FILENO);
            dup2(output[1], STDOUT_FILENO);
            execl(program.c_str(), "shadery", "lsp", nullptr);
            _exit(2);
        }
        close(input[0]);
        close(output[1]);
        input_ = input[1];
        listener_ = std::jthread([this, stream = output[0]] {
            std::array<char, 65536> buffer{};
            for (ssize_t count = 0; (count = read(stream, buffer.data(), buffer.size())) > 0;)
                client.hear({buffer.data(), static_cast<std::size_t>(count)});
            close(stream);
        });
    }
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;
    ~ServerProcess() {
        close(input_);
        waitpid(process_, nullptr, 0);
    }

    double residentMegabytes() const {
        double pages = 0;
        std::ifstream(fmt::format("/proc/{}/statm", process_)) >> pages >> pages;
        return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
    }

    LspClient client{[this](std::string_view bytes) {
        if (write(input_, bytes.data(), bytes.size()) != static_cast<ssize_t>(bytes.size()))
            throw RunError("the server does not read");
    }};

private:
    pid_t process_ = 0;
    int input_ = -1;
    std::jthread listener_;
};

/// Types a name that does not exist in the floor example's include, and takes it out again.
class Typist {
public:
    explicit Typist(LspClient& client) : client_(client) {
        for (const Path& file : {Path("examples/Floor/Floor.shader"), include_})
            client.open(LspClient::uriOf(absolutePath(file)), readSourceFile(diskFiles(), file)->text);
        if (!client.settledDiagnostics().empty())
            throw RunError("the floor example does not compile");
        const SourcePointer source = readSourceFile(diskFiles(), include_);
        line_ = source->lineAt(source->text.find("    return ")).line() - 1;
    }

    /// A new one each time, as the server keeps each name that it has seen.
    void typeError() {
        typed_ = fmt::format("sa{};", ++count_);
        client_.edit(uri_, LspClient::range(line_, 0, 0), typed_);
    }

    void mend() { client_.edit(uri_, LspClient::range(line_, 0, static_cast<int>(typed_.size())), ""); }

    void awaitError() {
        if (!client_.firstDiagnostics().dump().contains(typed_.substr(0, typed_.size() - 1)))
            throw RunError("the first diagnostics lack the typed error");
    }

    void complete() {
        if (client_.resultOf("textDocument/completion", LspClient::place(uri_, LspClient::position(line_, 2)))["items"]
                .empty())
            throw RunError("nothing was completed");
    }

    void settle() {
        client_.settledDiagnostics();
        client_.takeHeard();
    }

private:
    const Path include_ = "examples/Floor/Floor.hlsl";
    LspClient& client_;
    std::string uri_ = LspClient::uriOf(absolutePath(include_));
    int line_ = 0;
    int count_ = 0;
    std::string typed_;
};

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

void measureLsp(const Settings& settings) {
    const double glslang = glslangMilliseconds(settings);
    ServerProcess server;
    const std::string packages = settings.packages.empty() ? "" : absolutePath(settings.packages).string();
    // As VS Code and Neovim have it.
    LspClient::Json abilities;
    abilities["textDocument"]["completion"]["completionList"]["itemDefaults"].push_back("editRange");
    server.client.resultOf("initialize", {{"capabilities", abilities},
                                          {"rootUri", LspClient::uriOf(absolutePath("examples"))},
                                          {"initializationOptions", {{"packages", packages}}}});
    Typist typist(server.client);
    std::vector<double> first, completion, settled;
    double early = 0;
    // Four edits a turn. Every fifth ends with a pause, in which the whole check runs.
    for (int turn = 1; turn <= 250; ++turn) {
        first.push_back(millisecondsOf([&] {
            typist.typeError();
            typist.awaitError();
        }));
        typist.mend();
        server.client.firstDiagnostics();
        completion.push_back(millisecondsOf([&] {
            typist.typeError();
            typist.complete();
        }));
        typist.awaitError();
        typist.mend();
        server.client.firstDiagnostics();
        if (turn % 5 == 0)
            settled.push_back(millisecondsOf([&] { typist.settle(); }));
        if (turn == 25)
            early = server.residentMegabytes();
    }
    const double late = server.residentMegabytes();
    const std::string library = packages.empty() ? " (bundled library; give --packages for Unity's)" : "";
    const double shown = medianOf(first), completed = medianOf(completion);
    report("from a keystroke to its error" + library,
           fmt::format("{:.1f} ms, glslang {:.1f} ms: 1/{:.1f}; the whole check {:.0f} ms more", shown, glslang,
                       glslang / shown, medianOf(settled)),
           "1/5", glslang / shown >= 5);
    report("from a keystroke to its completions", fmt::format("{:.1f} ms", completed), "sooner than the error",
           completed < shown);
    report("memory after 1,000 edits",
           fmt::format("{:.1f} MB, after 100 {:.1f} MB: {:+.1f}%", late, early, 100 * (late / early - 1)), "under 10%",
           late < 1.1 * early);
}

} // namespace shadery::bench
