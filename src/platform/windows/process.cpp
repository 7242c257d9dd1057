#include "platform/process.h"

#include "diagnostics/diagnostic.h"
#include "platform/disk.h"
#include "platform/windows/win32.h"

#include <cstdlib>
#include <span>
#include <thread>

#include <fcntl.h>
#include <io.h>

namespace shadery::platform {
namespace {

/// Standard streams carry their bytes as they are, and a console shows them as UTF-8 while the program runs.
class StandardStreams {
public:
    StandardStreams() {
        for (std::FILE* stream : {stdin, stdout, stderr})
            _setmode(_fileno(stream), _O_BINARY);
        SetConsoleOutputCP(CP_UTF8);
    }
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;
    ~StandardStreams() {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage_);
    }

private:
    UINT codePage_ = GetConsoleOutputCP();
};

const StandardStreams kStandardStreams;

/// What is in it ends with this process, however that ends. What those programs start in turn lives on.
Handle createJob() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

BOOL WINAPI leaveInterruptToChild(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

} // namespace

unsigned coreCount() {
    return std::thread::hardware_concurrency();
}

Path executablePath() {
    return followLinks(fileOfModule(nullptr));
}

std::string buildId() {
    const auto* image = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    const auto* headers =
        reinterpret_cast<const IMAGE_NT_HEADERS*>(image + reinterpret_cast<const IMAGE_DOS_HEADER*>(image)->e_lfanew);
    std::string id = std::to_string(headers->FileHeader.TimeDateStamp);
    // The linker puts its digest of the program among the notes for debuggers.
    const IMAGE_DATA_DIRECTORY& notes = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_DEBUG];
    for (const auto& note : std::span(reinterpret_cast<const IMAGE_DEBUG_DIRECTORY*>(image + notes.VirtualAddress),
                                      notes.Size / sizeof(IMAGE_DEBUG_DIRECTORY)))
        if (note.Type == IMAGE_DEBUG_TYPE_CODEVIEW && note.AddressOfRawData != 0)
            id.append(image + note.AddressOfRawData, note.SizeOfData);
    return id;
}

Path userCacheFolder() {
    return toUtf16(variable("LOCALAPPDATA").value_or(""));
}

std::optional<std::string> variable(const char* name) {
    const wchar_t* value = _wgetenv(toUtf16(name).c_str());
    return value != nullptr ? std::optional(toUtf8(value)) : std::nullopt;
}

void setVariable(const char* name, const std::optional<std::string>& value) {
    // This sets the system's copy too, which other libraries and programs read.
    _wputenv_s(toUtf16(name).c_str(), toUtf16(value.value_or("")).c_str());
}

bool isTerminal(std::FILE* stream) {
    auto* console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// No process can become another here, so this one waits and passes the status on. The arguments go as the line that
// they came from, which needs no quoting. A driver finds its libraries by itself.
void replaceProcess(const Path& program, char** /*arguments*/, bool /*mayUseGpu*/) {
    const Path file = Path(program).concat(".exe");
    std::wstring line = GetCommandLineW();
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(systemNameOf(file).c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                        nullptr, &start, &child)) {
        const std::error_code error = lastError();
        throw RunError("cannot start " + file.string() + ": " + error.message());
    }
    const Handle job = createJob();
    AssignProcessToJobObject(job.get(), child.hProcess);
    SetConsoleCtrlHandler(leaveInterruptToChild, TRUE);
    ResumeThread(child.hThread);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(child.hProcess, &status);
    std::exit(static_cast<int>(status));
}

} // namespace shadery::platform
