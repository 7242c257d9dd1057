// The second program: the commands that draw. `shadery` hands them over with the same arguments.
#include "cli/draw/render.h"

int main(int argumentCount, char** arguments) {
    using namespace shadery;
    return cli::runProgram(argumentCount, arguments, [](const cli::CommandLine& line) {
        if (line.command != cli::Command::Render)
            throw RunError("this program is a part of shadery: run that instead");
        return cli::render(line);
    });
}
