// Writes a Unity scene, object by object, into a project that has a material for each way of not being drawn.
#pragma once

#include "inspect/culled/culled.h"
#include "unity/project_fixture.h"

namespace shadery::test {

/// Its camera sees 10 m by 10 m around the origin, up to z = 90. It leaves out layer 8, and the renderer's masks leave
/// layer 9 out of the opaques and layer 10 out of the transparents.
class WrittenScene : public UnityProject {
protected:
    static constexpr const char* kScene = "Assets/Written.unity";
    static constexpr const char* kQuad = "{fileID: 10210, guid: 0000000000000000e000000000000000}";
    // The starts of the materials' GUIDs.
    static constexpr const char *kSolid = "b1", *kGlass = "b5", *kPassless = "b6", *kSwitchedOff = "b7";

    struct Placing {
        int parent = 0;
        int layer = 0;
        bool isActive = true;
        glm::vec3 position{0};
        bool isRect = false;
    };

    WrittenScene() {
        addAsset("Assets/Outline.shader", "a2",
                 "Shader \"Outline\" { SubShader { " + colorPass("1", "", lightMode("Outline")) + " } }");
        addMaterial("Glass", kGlass, "a1", "m_CustomRenderQueue: 3000");
        addMaterial("Passless", kPassless, "a2", "");
        addMaterial("Off", kSwitchedOff, "a1", "disabledShaderPasses: [SRPDEFAULTUNLIT]");
        replace("Assets/Settings/Renderer.asset", "m_Bits: 4294967295",
                fmt::format("m_Bits: {}\n  m_TransparentLayerMask:\n    m_Bits: {}", ~(1U << 9), ~(1U << 10)));
        folder.write("ProjectSettings/TagManager.asset",
                     "--- !u!78 &1\nTagManager:\n  layers:\n  - Default\n  - TransparentFX\n  - Ignore Raycast\n  - \n"
                     "  - Water\n  - UI\n  - \n  - \n  - Minimap\n  - Weapons\n");
        startScene();
    }

    void startScene() {
        text = "%YAML 1.1\n";
        const int camera = addObject("Eye", {.position = {0, 0, -10}});
        add(camera, "Camera",
            {"orthographic: 1", "orthographic size: 5", "far clip plane: 100", "m_ClearFlags: 2",
             fmt::format("m_CullingMask: {{m_Bits: {}}}", ~(1U << 8))});
    }

    /// Gives its ID. Its transform has the next.
    int addObject(std::string_view name, const Placing& placing) {
        const int id = ++lastId_;
        text += fmt::format("--- !u!1 &{}\nGameObject:\n  m_Name: {}\n  m_Layer: {}\n  m_IsActive: {:d}\n", id, name,
                            placing.layer, placing.isActive);
        const glm::vec3& at = placing.position;
        add(id, placing.isRect ? "RectTransform" : "Transform",
            {fmt::format("m_Father: {{fileID: {}}}", placing.parent != 0 ? placing.parent + 1 : 0),
             fmt::format("m_LocalPosition: {{x: {}, y: {}, z: {}}}", at.x, at.y, at.z),
             fmt::format("m_AnchoredPosition: {{x: {}, y: {}}}", at.x, at.y), "m_SizeDelta: {x: 2, y: 2}"});
        return id;
    }

    /// Gives its ID.
    int add(int owner, std::string_view className, const std::vector<std::string>& fields = {}) {
        text += fmt::format("--- !u!0 &{}\n{}:\n  m_GameObject: {{fileID: {}}}\n", ++lastId_, className, owner);
        for (const std::string& field : fields)
            text += "  " + field + "\n";
        return lastId_;
    }

    void addScript(int owner, std::string_view script, std::vector<std::string> fields = {}) {
        fields.push_back(fmt::format("m_Script: {{fileID: 11500000, guid: {}, type: 3}}", script));
        add(owner, "MonoBehaviour", fields);
    }

    static std::string materials(const std::vector<std::string_view>& guidStarts) {
        std::string links;
        for (const std::string_view start : guidStarts)
            links += fmt::format("{}{{fileID: 2100000, guid: {}}}", links.empty() ? "" : ", ", guid(start));
        return "m_Materials: [" + links + "]";
    }

    /// Gives the renderer's ID.
    int addMesh(int owner, const std::vector<std::string>& fields = {materials({kSolid})},
                std::string_view mesh = kQuad) {
        add(owner, "MeshFilter", {fmt::format("m_Mesh: {}", mesh)});
        return add(owner, "MeshRenderer", fields);
    }

    struct Account {
        scene::Scene scene;
        frame::Frame frame;
        inspect::CulledList list;
    };

    static Account accountOf(const loaders::SceneFile& file) {
        Account account{.scene = loaders::evaluate(file, 0, {8, 8})};
        account.frame = pipeline::Builder(sharedCompiler()).build(account.scene, {8, 8}, {.keepUnreadPasses = true});
        account.list = inspect::listCulled(account.scene, account.frame);
        return account;
    }

    Account accountOfWritten() const {
        return accountOf(loaders::loadUnityScene(folder.write(kScene, text), sharedCompiler()));
    }

    static std::vector<std::string> rowsOf(const std::vector<inspect::CulledRenderer>& entries) {
        std::vector<std::string> rows;
        for (const inspect::CulledRenderer& entry : entries)
            rows.push_back(fmt::format("{}{} [{} {}] {}", entry.path, entry.part.empty() ? "" : ", " + entry.part,
                                       entry.kind, entry.reason.name, entry.reason.message));
        return rows;
    }

    std::string text;

private:
    void addMaterial(const std::string& name, std::string_view guidStart, std::string_view shader,
                     std::string_view field) const {
        addAsset("Assets/" + name + ".mat", guidStart,
                 fmt::format(
                     "--- !u!21 &2100000\nMaterial:\n  m_Name: {}\n  m_Shader: {{fileID: 4800000, guid: {}}}\n  {}\n",
                     name, guid(shader), field));
    }

    int lastId_ = 0;
};

} // namespace shadery::test
