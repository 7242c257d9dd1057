#include "workspace/memory_project.h"

namespace shadery::test {
namespace {

using Workspaces = MemoryProject;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Workspaces, AnEditReachesTheUsersOfAnIncludeAndLeavesEarlierSnapshotsAlone) {
    set("Gain.hlsl", "#define GAIN 1\n");
    set("A.shader", shaderWith("A", "#include \"Gain.hlsl\"", "return GAIN;"));
    const workspace::SnapshotPointer before = workspace.snapshot();
    set("Gain.hlsl", "#define GAIN nope\n");
    EXPECT_THAT(messagesOf("A.shader"), ElementsAre("'nope' is not declared"));
    EXPECT_THAT(messagesOf(before, "A.shader"), IsEmpty());
    set("Gain.hlsl", "#define GAIN 2\n");
    EXPECT_THAT(messagesOf("A.shader"), IsEmpty());
}

TEST_F(Workspaces, OnlyWhatAChangeReachesIsWorkedOutAgain) {
    set("Inner.hlsl", "");
    set("Outer.hlsl", "#include \"Inner.hlsl\"\n");
    set("User.shader", shaderWith("User", "#include \"Outer.hlsl\""));
    set("Borrower.shader", shaderWith("Borrower", "", "return 1;", "UsePass \"User/MAIN\""));
    set("Other.shader", shaderWith("Other", ""));
    const auto programOf = [&](const std::string& name) {
        compiler::Compiler& compiler = workspace.snapshot()->compiler();
        return compiler.compile(compiler.load(path(name))->passes.back(), {});
    };
    const std::array earlier = {programOf("User.shader"), programOf("Borrower.shader"), programOf("Other.shader")};
    set("Inner.hlsl", "float _Added;\n");
    EXPECT_NE(programOf("User.shader"), earlier[0]);
    EXPECT_NE(programOf("Borrower.shader"), earlier[1]);
    EXPECT_EQ(programOf("Other.shader"), earlier[2]);
}

TEST_F(Workspaces, KnowsWhoUsesAFileAndForgetsAnIncludeThatIsRemoved) {
    set("Gain.hlsl", "");
    set("A.shader", shaderWith("A", "#include \"Gain.hlsl\""));
    set("A.shader.meta", "guid: 0123456789abcdef0123456789abcdef\n");
    set("B.shader", shaderWith("B", ""));
    set("A.mat",
        "%YAML 1.1\n--- !u!21 &1\nMaterial:\n  m_Shader: {fileID: 4800000, guid: 0123456789abcdef0123456789abcdef}\n");
    const auto dependents = [&] {
        for (const char* name : {"A.shader", "B.shader", "A.mat"})
            EXPECT_THAT(messagesOf(name), IsEmpty());
        return workspace.snapshot()->dependentsOf(path("Gain.hlsl"));
    };
    EXPECT_THAT(dependents(), ElementsAre(FileId(path("A.mat")), FileId(path("A.shader"))));
    set("A.shader", shaderWith("A", ""));
    EXPECT_THAT(dependents(), IsEmpty());
}

TEST_F(Workspaces, ANewFileIsFoundThoughNothingHadReadIt) {
    set("Sub/A.shader", shaderWith("A", "#include \"Assets/Gain.hlsl\"", "return 1;", "UsePass \"Late/MAIN\""));
    EXPECT_THAT(messagesOf("Sub/A.shader"),
                ElementsAre(HasSubstr("the shader \"Late\" was not found"), HasSubstr("cannot find")));
    set("Gain.hlsl", "");
    set("Anything.shader", shaderWith("Late", ""));
    EXPECT_THAT(messagesOf("Sub/A.shader"), IsEmpty());
    // Beside the shader, it comes before the one from the project's root.
    set("Sub/Assets/Gain.hlsl", "#error nearer\n");
    EXPECT_THAT(messagesOf("Sub/A.shader"), ElementsAre("#error nearer"));
    workspace.dropText(path("Sub/Assets/Gain.hlsl"));
    EXPECT_THAT(messagesOf("Sub/A.shader"), IsEmpty());
}

TEST_F(Workspaces, ANewUnityVersionReachesEveryShader) {
    set("A.shader", shaderWith("A", "#if UNITY_VERSION >= 60000000\n#error too new\n#endif"));
    EXPECT_THAT(messagesOf("A.shader"), IsEmpty());
    set("../ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.31f1\n");
    EXPECT_THAT(messagesOf("A.shader"), ElementsAre("#error too new"));
}

TEST(Overlays, AddReplaceAndHideFilesOfThoseBelow) {
    const auto text = [](const char* contents) { return std::make_shared<const std::string>(contents); };
    const auto below = std::make_shared<Overlay>(
        nullptr, Overlay::Texts{{"/a/kept", text("1")}, {"/a/changed", text("2")}, {"/a/gone", text("3")}});
    const Overlay files(
        below, {{"/a/changed", text("two")}, {"/a/gone", nullptr}, {"/a/new/deep", text("4")}, {"/a.b", text("")}});
    EXPECT_THAT(files.namesIn("/a"), ElementsAre("changed", "kept", "new"));
    EXPECT_EQ(files.read("/a/new/../changed", 2), "tw");
    EXPECT_EQ(files.read("/a/kept", 9), "1");
    EXPECT_TRUE(files.isFolder("/a/new") && files.isFile("/a.b"));
    EXPECT_FALSE(files.exists("/a/gone") || files.read("/a/gone", 9) || files.list("/a/kept"));
}

} // namespace
} // namespace shadery::test
