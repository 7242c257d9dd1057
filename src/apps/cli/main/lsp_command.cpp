#include "apps/cli/common/common_options.h"
#include "apps/cli/common/program.h"
#include "apps/cli/main/commands.h"
#include "apps/lsp/server.h"
#include "base/windows_paths.h"
#include "diagnostics/needs_native.h"
#include "diagnostics/option_names.h"
#include "platform/files.h"
#include "platform/serving.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

std::string spellForEditor(std::string_view name, std::string_view value) {
    if (name == "packages" || name == "unity-version")
        return fmt::format("the setting shadery.{}", name == "packages" ? name : "unityVersion");
    return fmt::format("shadery check --{}{}{}", name, value.empty() ? "" : " ", value);
}

} // namespace

int runLsp(CommandLine& line) {
    compiler::Options defaults;
    bool usesStandardStreams = false;
    int clientProcess = 0;
    addLibraryOptions(line, defaults);
    line.addFlag("--stdio", usesStandardStreams,
                 "This option does nothing. It is accepted because some editors pass it.");
    line.add("--clientProcessId ID", clientProcess,
             "This option does nothing either, because the server ends when its input ends.");
    line.parse();
    setOptionSpeller(spellForEditor);
    platform::prepareToServe();
    const bool isWindows = userFolder().has_root_name() || textOfPath(userFolder()) != userFolder().generic_string();
    lsp::Server server({.host = nativeHost(),
                        .defaults = defaults,
                        .version = versionNumber(),
                        .pathStyle = isWindows ? lsp::PathStyle::Windows : lsp::PathStyle::Posix,
                        .costMeter = kIsNativeProgram ? ide::CostMeter(spirv::measureCost) : ide::CostMeter(),
                        .write = platform::writeToClient});
    for (std::string bytes = platform::readInput(); !bytes.empty() && server.receive(bytes);)
        bytes = platform::readInput();
    return server.exitStatus();
}

} // namespace shadery::cli
