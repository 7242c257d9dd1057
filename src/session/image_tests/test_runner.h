// Draws one input after another and judges its picture.
#pragma once

#include "gpu/device.h"
#include "inspect/compare/result.h"
#include "loaders/remembered_options.h"
#include "session/image_tests/result_folder.h"
#include "session/timed_device.h"

namespace shadery::session {

struct TestSettings {
    /// For every input, over those that its picture was approved with. The file in it is not used.
    loaders::TestOptions given;
    Path packages;
    /// As in gpu::DeviceOptions.
    std::function<void(const std::string& message)> validation;
    /// For each frame. 0 means no limit.
    double timeoutSeconds = 0;
    /// Whether to approve the pictures that are new or have changed.
    bool update = false;
};

/// It draws on the software device, so that its pictures repeat.
class TestRunner {
public:
    /// The pictures of tests that do not pass go to `folder`. Throws if there is no device.
    TestRunner(TestSettings settings, ResultFolder folder);

    /// Whatever goes wrong is in the result.
    inspect::TestResult run(const Path& input);

    const std::string& deviceName() const { return deviceName_; }

    /// Whether some error was no fault of an input: wrong usage, a full disk, a lost device.
    bool couldNotRun() const { return couldNotRun_; }

    /// Whether a frame met the timeout. It may still be running, so the process must end without its destructors.
    bool abandonedFrame() const { return device_.abandonedFrame(); }

private:
    struct Drawn {
        gpu::Picture picture;
        /// Why it must not be approved.
        std::optional<Diagnostic> objection;
    };

    void test(const Path& input, inspect::TestResult& result);
    void testPlatforms(const loaders::TestSettings& test, loaders::TestOptions options, const gpu::Picture& approved,
                       inspect::TestResult& result);
    loaders::TestOptions givenOptions(const Path& input) const;
    void useCompilerFor(const loaders::TestOptions& options);
    Drawn draw(const loaders::SceneFile& file, const loaders::TestOptions& options, glm::uvec2 size,
               Diagnostics& notes);
    platform::Output pictureFile(const Path& input, const std::string& role) const;
    void keep(const Path& input, const std::string& role, const gpu::Picture& picture, inspect::TestResult& result);

    TestSettings settings_;
    ResultFolder folder_;
    /// By Unity's version, precision and platform.
    std::map<std::tuple<std::string, std::optional<bool>, urp::Platform>, compiler::Compiler> compilers_;
    compiler::Compiler* compiler_ = nullptr;
    TimedDevice device_;
    std::string deviceName_;
    std::size_t embeddedBytes_ = 0;
    bool couldNotRun_ = false;
};

} // namespace shadery::session
