#include "apps/cli/draw/render_options.h"

namespace shadery::cli {

RenderOptions parseRenderOptions(CommandLine& line) {
    RenderOptions options;
    addDrawOptions(line, options, {.comparesPrecisions = true});
    line.describe("--format", "Choose how the results are printed. `json` prints `files`, `width`, `height`, `frames`, "
                              "`device`, `software_device`, `library`, `not_drawn` and `diagnostics`.");
    line.describe("--strict", "Exit with status 1 if there are warnings, such as NaN pixels, or something that is "
                              "approximated or not drawn.");
    line.add("-o,--output PATH", options.output,
             "Write the picture to this file, or into this folder. A .png is 8-bit sRGB, an .exr holds linear floats, "
             "and a .gif is animated. By default, the picture goes into the current folder under the input's name, as "
             "a GIF if there are several frames, and never replaces a file of yours.");
    line.add("--frames N", options.frames,
             "Render a sequence of this many frames. With `-o a.png`, the files are a_0000.png, a_0001.png and so on.")
        .between(1, 100000)
        .showDefault();
    line.add("--fps RATE", options.framesPerSecond, "Set the sequence's number of frames per second.")
        .between(0.01, 1e3)
        .showDefault();
    line.addFlag("--alpha", options.alpha,
                 "Also write the alpha channel as the shaders left it, even if Unity's colour target would have none.");
    line.addFlag("--watch", options.watches,
                 "Keep running, and render again each time you save. Each result is printed as one line of JSON.");
    line.add("--show VIEW", options.show,
             "Draw a debug view instead of the colours: `overdraw`, `shaded`, `wireframe`, `mip`, `depth`, `normals` "
             "or `nan`. Write `FILE:LINE:VARIABLE` to draw the value of a shader variable.");
    line.parse();
    options.overrides.needsAlpha = options.alpha;
    if (options.frames > 1)
        options.time = options.time.value_or(0);
    return options;
}

} // namespace shadery::cli
