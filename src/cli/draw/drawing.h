// What every command that draws starts from: the input, its compiler and the device.
#pragma once

#include "cli/common/command_line.h"
#include "gpu/device.h"
#include "import/scene_file.h"

#include <future>

namespace shadery::cli {

class Drawing {
public:
    /// Loads the input.
    explicit Drawing(const CommandLine& line);

    compiler::Compiler& compiler() { return compiler_; }
    const shadery::import::SceneFile& file() const { return file_; }
    frame::Size size() const { return size_; }

    /// Waits until it is open.
    gpu::Device& device() const { return *device_.get(); }

    /// `later` seconds after --time.
    scene::Scene scene(double later = 0) const;

    /// Adds those that are new, after the compiler's latest warnings.
    void addNotes(const Diagnostics& more);

    /// The input's, and those added.
    const Diagnostics& notes() const { return notes_; }

    /// Prints the notes to stderr, and with --verbose the device. Gives the exit status.
    int printNotes() const;

private:
    const CommandLine& line_;
    std::optional<glm::uvec2> requestedSize_;
    std::shared_future<std::unique_ptr<gpu::Device>> device_;
    compiler::Compiler compiler_;
    shadery::import::SceneFile file_;
    frame::Size size_;
    Diagnostics notes_;
};

} // namespace shadery::cli
