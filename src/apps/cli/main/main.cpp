// `shadery`: the commands that need no device.
#include "apps/cli/common/program.h"
#include "apps/cli/main/commands.h"

// It replaces `new` and `delete`: checking makes and frees very many small values.
#include <mimalloc-new-delete.h>

int main(int argumentCount, char** arguments) {
    using namespace shadery::cli;
    return runProgram(Program::Main,
                      {{"check", runCheck},
                       {"upgrade", runUpgrade},
                       {"explain", runExplain},
                       {"compile", runCompile},
                       {"cost", runCost},
                       {"lsp", runLsp},
                       {"variants", runVariants}},
                      argumentCount, arguments);
}
