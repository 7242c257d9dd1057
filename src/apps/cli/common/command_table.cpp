#include "apps/cli/common/command_table.h"

namespace shadery::cli {
namespace {

constexpr std::string_view kHasErrors = "The input has errors, or with `--strict` it has warnings.";
constexpr std::string_view kCannotRun = "The command line is wrong, or Shadery could not run.";
constexpr std::string_view kCannotDraw = "The command line is wrong, as with a missing input or an unknown `--set` "
                                         "name, or Shadery could not run, as when there is no device.";

// clang-format off
const CommandEntry kCommandTable[] = {
    {"check", Program::Main,
     "Find compile errors and common mistakes in your shaders.",
     "It compiles shaders, Shader Graphs, compute shaders and materials for each of your platforms, on all cores, and "
     "then applies the lint rules.",
     {{"Assets", "Check a whole project."},
      {"Assets/Water.shader --variants all --strict", "Check every variant of one shader, and fail on warnings too."},
      {"Assets --platform gles3 --platform metal-mobile", "Check for Android and iOS."},
      {"Assets --fix", "Apply the safe fixes, and then check."}},
     {"No errors were found.", kHasErrors, kCannotRun}},

    {"render", Program::Draw,
     "Render a shader, material, prefab or scene to a picture.",
     "A shader, material or prefab is shown on a stage, which is a small ready-made scene. The command prints the "
     "names of the files that it writes.",
     {{"Assets/Water.shader --stage pool -o water.png", "Show a shader as the water of a pool."},
      {"Assets/Rock.mat --mesh cube --set _Smoothness=0.8", "Show a material on a cube, with one property changed."},
      {"Assets/Scenes/Main.unity --size 1920x1080", "Render a Unity scene."},
      {"water.scene.yaml --frames 60 -o water.gif", "Make a two-second animation of a scene file."},
      {"Assets/Water.shader --watch -o water.png", "Render again each time you save."}},
     {"The picture was written.", kHasErrors, kCannotDraw}},

    {"view", Program::View,
     "Open a window that shows the input, and updates each time you save.",
     "In the window you can move the camera, edit materials and play the time forward. It needs a display. Without "
     "one, use `shadery render --watch`.",
     {{"Assets/Water.shader --stage pool", "Work on a water shader."},
      {"Assets/Scenes/Main.unity", "Look around a Unity scene."}},
     {"You closed the window.", "The input was refused before the window opened.",
      "The command line is wrong, or there is no display or device."}},

    {"pixel", Program::Draw,
     "Explain how one pixel got its colour.",
     "It lists every draw call that covers the pixel. For one of them, it shows the fragment shader's values line by "
     "line, and the first operation that made a NaN.",
     {{"Assets/Water.shader 640 360", "Explain the pixel in the middle of the default picture."},
      {"Assets/Scenes/Main.unity 200 500 --draw 2", "Show the values of the second draw call at a pixel."}},
     {"The pixel was explained.", kHasErrors, kCannotDraw}},

    {"frame", Program::Draw,
     "Step through a frame's draw calls and profile them.",
     "It prints the totals of each pass, and writes one HTML page that works like Unity's Frame Debugger.",
     {{"Assets/Scenes/Main.unity -o report", "Write the page for a scene into the folder `report`."},
      {"Assets/Scenes/Main.unity --format json", "Print the frame as JSON for a tool."}},
     {"The report was made.", kHasErrors, kCannotDraw}},

    {"diff", Program::Diff,
     "Show what your changes do to pictures, cost, variants and warnings.",
     "It finds the shaders, materials, prefabs and scenes that your changed files affect, draws them before and "
     "after, and writes a report. The drawing options apply to both sides.",
     {{"", "Review the changes that you have not committed yet."},
      {"main... -o review", "Review all that this branch has changed since it left main."},
      {"HEAD~3 -- Assets/Water", "Compare one folder with its state three commits ago."},
      {"../OldCopy", "Compare with another copy of the project."}},
     {"Nothing new is broken. A changed picture alone is not a failure.",
      "Something is newly broken or has a new error, or with `--strict` it has a new warning.",
      "The command line is wrong, as with an unknown revision, or Shadery could not run."}},

    {"test", Program::Draw,
     "Render your inputs and compare them with their approved pictures.",
     "An approved picture is a PNG file that you have accepted as correct, and lies beside its input. Tests are always "
     "drawn on the software device, so that they give the same picture every time.",
     {{"Assets", "Run all the image tests of a project."},
      {"Assets/Materials/Rock.mat --update", "Approve a material's picture."},
      {"Assets --shard 1/4 -o results", "Run the first quarter of the tests, in one of four CI jobs."}},
     {"Every test passed or was updated.",
      "A test failed, has no approved picture or has an error. With `--strict`, a warning such as NaN pixels counts too.",
      kCannotRun}},

    {"upgrade", Program::Main,
     "Find what would break in another Unity version.",
     "It checks your shaders for your current Unity version and for the new one, and shows only the problems that are "
     "new. It needs neither version of the Editor, and changes no files.",
     {{"Assets --to 6000.3", "See what a move to Unity 6.3 would break."},
      {"Water.shader --unity-version 2021.3.33 --to 6000.0.31", "Name both versions, for a shader outside a project."}},
     {"Nothing newly fails to compile.",
      "Something newly fails to compile, or with `--strict` it has a new warning.", kCannotRun}},

    {"variants", Program::Main,
     "Count the shader variants that a build compiles.",
     "For one shader, it shows the keyword sets of each pass and how many variants remain after stripping. For a "
     "folder, it ranks the shaders by their variants.",
     {{"Assets/Water.shader", "See where one shader's variants come from."},
      {"Assets --platform gles3", "Find the shaders that add most to an Android build."}},
     {"The variants were counted.", kHasErrors, kCannotRun}},

    {"cost", Program::Main,
     "Count a shader's operations and texture samples, or rank a folder's materials.",
     "The counts come from the optimised code of each pass. They are not GPU cycles, so use them to compare one "
     "shader or variant with another.",
     {{"Assets/Water.shader", "Count each pass of a shader."},
      {"Assets/Water.shader --vs Assets/OldWater.shader", "Compare two shaders."},
      {"Assets/Water.shader --vs _FOAM", "See what a keyword costs."},
      {"Assets --platform gles3", "Find the most expensive materials on Android."}},
     {"The cost was counted.", kHasErrors, kCannotRun}},

    {"compile", Program::Main,
     "Write the compiled code of one variant.",
     "It compiles one variant of each pass, and writes SPIR-V or one of the steps on the way to it.",
     {{"Assets/Water.shader --emit asm --pass 0", "Print the SPIR-V of the first pass as text."},
      {"Assets/Water.shadergraph --emit shaderlab", "Print the shader that Shadery makes from a Shader Graph."}},
     {"The code was written.", kHasErrors, kCannotRun}},

    {"explain", Program::Main,
     "Explain an error, a warning or a lint rule.",
     "Every message names its rule in square brackets. For a lint rule, the explanation has a bad and a good example.",
     {{"srp-batcher", "Explain one rule."}, {"", "List all the rules."}},
     {"The explanation was printed.", "", "The command line is wrong, or there is no such rule."}, false},

    {"doctor", Program::Draw,
     "Check that Shadery is installed correctly.",
     "It shows the version, the shader library, the cache and the devices, and draws a test frame.",
     {{"", "Check the installation."},
      {"MyProject --format json", "Also see which shader library a project uses, as JSON."}},
     {"Everything works.", "", "One of the checks failed, or the command line is wrong."}},

    {"lsp", Program::Main,
     "Run the language server for a code editor.",
     "Your editor starts this command, and talks to it through standard input and output.",
     {{"", "This is the command to put in your editor's settings."}},
     {"The editor sent `shutdown` before the server ended.", "The server ended without `shutdown`.", kCannotRun}, false},

    {"preview", Program::Draw,
     "Draw previews for a code editor, including text that is not saved yet.",
     "An editor extension starts this command. It answers each line of JSON on standard input with one line of JSON "
     "on standard output.",
     {{"Assets/Water.shader", "Serve previews of one shader."}},
     {"Standard input ended.", "A frame took longer than `--timeout`.", kCannotRun}},
};
// clang-format on

} // namespace

std::span<const CommandEntry> allCommands() {
    return kCommandTable;
}

} // namespace shadery::cli
