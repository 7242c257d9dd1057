#include "bench/bench.h"

#include "base/text.h"
#include "diagnostics/diagnostic.h"
#include "platform/files.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shadery::bench {
namespace {

[[noreturn]] void becomeProgram(char* const* command, const Path& output, const RunOptions& options) {
    dup2(creat(output.c_str(), S_IRUSR | S_IWUSR), STDOUT_FILENO);
    dup2(options.withErrors ? STDOUT_FILENO : open("/dev/null", O_WRONLY), STDERR_FILENO);
    if (options.onOneCore) {
        cpu_set_t cores{};
        CPU_SET(sched_getcpu(), &cores);
        sched_setaffinity(0, sizeof cores, &cores);
    }
    execvp(command[0], command);
    _exit(2);
}

} // namespace

void runApart(const std::function<void()>& work) {
    std::fflush(stdout);
    const pid_t child = fork();
    int status = 0;
    if (child != 0) {
        if (waitpid(child, &status, 0) != child || status != 0)
            throw RunError("a benchmark failed");
        return;
    }
    try {
        work();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        status = 1;
    }
    std::fflush(stdout);
    _exit(status);
}

Usage runProgram(const Settings& settings, const std::vector<std::string>& command, const RunOptions& options) {
    std::vector<std::string> words = command;
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const Path output = settings.scratch.path() / "output.txt";
    rusage resources{};
    const auto runOnce = [&] {
        const pid_t child = fork();
        if (child == 0)
            becomeProgram(pointers.data(), output, options);
        int status = 0;
        wait4(child, &status, 0, &resources);
        // 1 means that the input has errors, as a real project may.
        if (!WIFEXITED(status) || WEXITSTATUS(status) > 1)
            throw RunError("this failed: " + join(command, " "));
    };
    const double milliseconds = millisecondsOf(runOnce, options.repeats);
    const auto inMilliseconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return {milliseconds, static_cast<double>(resources.ru_maxrss) / 1024,
            readTextFile(diskFiles(), output, std::size_t{1} << 30),
            inMilliseconds(resources.ru_utime) + inMilliseconds(resources.ru_stime)};
}

Usage runShadery(const Settings& settings, std::vector<std::string> arguments, const RunOptions& options) {
    arguments.insert(arguments.begin(), (installRoot() / "bin" / "shadery").string());
    return runProgram(settings, arguments, options);
}

} // namespace shadery::bench
