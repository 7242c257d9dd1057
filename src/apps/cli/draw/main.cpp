// The second program: the commands that draw. `shadery` hands them over with the same arguments.
#include "apps/cli/common/program.h"
#include "apps/cli/draw/commands.h"

int main(int argumentCount, char** arguments) {
    using namespace shadery::cli;
    return runProgram(Program::Draw,
                      {{"render", runRender},
                       {"frame", runFrame},
                       {"pixel", runPixel},
                       {"preview", runPreview},
                       {"test", runTest},
                       {"doctor", runDoctor}},
                      argumentCount, arguments);
}
