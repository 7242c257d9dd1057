#include "apps/cli/common/command_table.h"

namespace shadery::cli {

std::span<const CommandEntry> allCommands() {
    using enum Program;
    static const std::vector<CommandEntry> kCommands = {
        {"render",
         Draw,
         "Render a shader, material, prefab or scene to a picture",
         {"Water.shader --stage pool -o water.png", "Rock.mat --mesh cube --set _Smoothness=0.8",
          "Assets/Scenes/Main.unity --size 1920x1080", "water.scene.yaml --frames 60 -o water.gif",
          "Water.shader --watch -o water.png"}},
        {"view",
         View,
         "Open a window that follows each save",
         {"Water.shader --stage pool", "Assets/Scenes/Main.unity"}},
        {"frame", Draw, "Step through a frame's draws and profile them", {"Assets/Scenes/Main.unity -o report"}},
        {"pixel", Draw, "List one pixel's draws, and its shader's values line by line", {"Water.shader 640 360"}},
        {"preview", Draw, "Draw unsaved text for an editor, with JSON lines in and out", {"Water.shader"}},
        {"test",
         Draw,
         "Render scenes and compare them with approved pictures",
         {"Assets", "Assets/Materials/Rock.mat --update", "Assets --shard 1/4 -o results"}},
        {"diff",
         Diff,
         "Show what the working tree changes: pictures, cost, variants and findings",
         {"", "main... -o review", "HEAD~3 -- Assets/Water", "../OldCopy"}},
        {"check", Main, "Report compile errors and lint findings", {"Assets", "Water.shader --variants all --strict"}},
        {"upgrade",
         Main,
         "Report what newly breaks in another Unity version",
         {"Assets --to 6000.3", "Water.shader --unity-version 2021.3.33 --to 6000.0.31"}},
        {"explain", Main, "Give a lint rule's reason, with a bad and a good example", {"srp-batcher"}},
        {"compile", Main, "Write one variant's compiled output", {"Water.shader --emit asm --pass 0"}},
        {"cost",
         Main,
         "Count each pass's operations, samples and buffers, or rank a folder's materials",
         {"Water.shader", "Water.shader --vs OldWater.shader", "Assets --platform gles3"}},
        {"variants",
         Main,
         "Count the variants that a build compiles, of a shader or a folder",
         {"Water.shader", "Assets --platform gles3"}},
        {"lsp", Main, "Serve an editor as a language server, on standard input and output", {""}},
        {"doctor", Draw, "Show the devices and the shader library, and try them", {"", "MyProject --format json"}},
    };
    return kCommands;
}

} // namespace shadery::cli
