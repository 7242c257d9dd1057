#include "base/text.h"
#include "support/running_program.h"
#include "viewer/project.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace shadery::test {
namespace {

TEST(Watch, PrintsALineAndRewritesThePictureOnEachSave) {
    const WallProject project;
    const Path picture = project.folder.path() / "wall.png";
    const RunningShadery program(project.folder, "render wall.scene.yaml --watch --size 16x16 --device cpu");
    const auto line = [&](std::ptrdiff_t index) {
        const bool isThere = eventually([&] { return std::ranges::count(program.out(), '\n') > index; });
        return isThere ? split(program.out(), '\n')[index] : program.errors();
    };
    EXPECT_TRUE(line(0).starts_with(R"({"status":"ok","files":["wall.png"],"width":16,)")) << line(0);
    const std::string first = bytesIn(picture);

    project.setGreen("oops");
    EXPECT_TRUE(line(1).starts_with(R"({"status":"error","files":[],"diagnostics":[{"file":)")) << line(1);
    EXPECT_TRUE(line(1).ends_with(R"("changed":["Green.hlsl"]})")) << line(1);
    EXPECT_EQ(bytesIn(picture), first);

    project.setGreen("1.0");
    EXPECT_TRUE(line(2).starts_with(R"({"status":"ok")")) << line(2);
    EXPECT_NE(bytesIn(picture), first);
    const TemporaryFolder other;
    runShadery(other, fmt::format("render '{}' --size 16x16 --device cpu", project.scene().string()));
    EXPECT_EQ(bytesIn(picture), bytesIn(other.path() / "wall.png"));
    EXPECT_EQ(std::ranges::count(program.out(), '\n'), 3);
}

TEST(Watch, EndsOnWrongUsage) {
    const WallProject project;
    EXPECT_EQ(RunningShadery(project.folder, "render wall.scene.yaml --watch --set _Nothing=1").exitStatus(), 2);
}

TEST(View, WithoutADisplayPointsToWatch) {
    const WallProject project;
    const ProgramRun run =
        runShadery(project.folder, "view wall.scene.yaml", "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR");
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(run.errors.contains("no display") && run.errors.contains("--watch")) << run.errors;
}

} // namespace
} // namespace shadery::test
