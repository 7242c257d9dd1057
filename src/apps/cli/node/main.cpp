// The npm package's `shadery`: the commands that need neither a device nor SPIRV-Tools.
#include "apps/cli/common/program.h"
#include "apps/cli/main/commands.h"
#include "base/windows_paths.h"
#include "platform/node/host.h"

#include <cstdio>
#include <cstdlib>

int main(int argumentCount, char** arguments) {
    using namespace shadery::cli;
    shadery::setHoldsWindowsPaths(shadery::platform::askHost("system") == "win32");
    const int status = runProgram(Program::Main,
                                  {{"check", runCheck},
                                   {"upgrade", runUpgrade},
                                   {"explain", runExplain},
                                   {"lsp", runLsp},
                                   {"variants", runVariants}},
                                  argumentCount, arguments);
    // Emscripten would flush from the main thread, which cannot wait for a stream.
    std::fflush(nullptr);
    std::_Exit(status);
}
