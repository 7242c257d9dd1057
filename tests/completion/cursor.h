// Unsaved files in a project that exists only in memory, with the bundled library. `$` marks the cursor.
#pragma once

#include "ide/completion/completion.h"
#include "ide/completion/signature_help.h"
#include "platform/files.h"
#include "workspace/workspace.h"

#include <gmock/gmock.h>

namespace shadery::test {

using Labels = std::vector<std::string>;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

inline const std::string kLighting =
    "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl\"\n"
    "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"\n";

/// A pass whose program has the code.
inline std::string inPass(const std::string& code) {
    return "Shader \"A\" {\nProperties {\n_Tint (\"Colour\", Color) = (1,1,1,1)\n[Toggle(_WET)] _Wet (\"Wet\", Float) "
           "= 0\n"
           "_Map (\"Map\", 2D) = \"white\" {}\n}\nSubShader {\nPass {\nHLSLPROGRAM\n" +
           code + "\nENDHLSL\n}\n}\n}\n";
}

class Cursor : public testing::Test {
protected:
    Cursor() { useUnity("6000.0.31f1"); }

    static Path path(const std::string& name) { return absolutePath("/nowhere/Game/Assets/" + name); }
    void set(const std::string& name, std::string text) { workspace.setText(path(name), std::move(text)); }
    void useUnity(const std::string& version) {
        set("../ProjectSettings/ProjectVersion.txt", "m_EditorVersion: " + version + "\n");
    }

    std::size_t open(const std::string& name, std::string text) {
        const std::size_t offset = text.find('$');
        set(name, text.erase(offset, 1));
        return offset;
    }

    ide::Completions complete(const std::string& name, const std::string& text, bool isTriggered = false) {
        const std::size_t offset = open(name, text);
        ide::Reader reader(workspace.snapshot(), {});
        return ide::completionsAt(reader, path(name), offset, isTriggered);
    }

    Labels labelsIn(const std::string& name, const std::string& text, bool isTriggered = false) {
        Labels labels;
        for (const ide::Completion& item : complete(name, text, isTriggered).items)
            labels.push_back(item.label);
        return labels;
    }

    Labels inShader(const std::string& text) { return labelsIn("A.shader", text); }
    Labels inCode(const std::string& code) { return inShader(inPass(code)); }

    std::string firstInCode(const std::string& code) {
        const Labels labels = inCode(code);
        return labels.empty() ? "" : labels.front();
    }

    /// The active form, with its active parameter between `<` and `>`.
    std::string signatureIn(const std::string& code) {
        const std::size_t offset = open("A.shader", inPass(code));
        ide::Reader reader(workspace.snapshot(), {});
        const std::optional<ide::SignatureHelp> help = ide::signatureHelpAt(reader, path("A.shader"), offset);
        if (!help)
            return "";
        ide::CallForm form = help->forms.at(help->activeForm);
        if (help->activeParameter < form.parameters.size()) {
            const auto [begin, end] = form.parameters[help->activeParameter];
            form.label.insert(end, ">").insert(begin, "<");
        }
        return form.label;
    }

    workspace::Workspace workspace{nativeHost()};
};

} // namespace shadery::test
