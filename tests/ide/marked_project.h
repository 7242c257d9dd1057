// A project in memory, with the bundled library. In its files `@` marks the cursor, and `$` a place that is expected.
#pragma once

#include "ide/context.h"
#include "ide/file_text.h"
#include "platform/files.h"
#include "workspace/workspace.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace shadery::test {

inline const std::string kCoreInclude =
    "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl\"\n";

inline std::string passOf(const std::string& code, const std::string& body = "return 1;",
                          const std::string& states = "") {
    return fmt::format("Pass {{ {}\nHLSLPROGRAM\n#pragma vertex Vertex\n#pragma fragment Fragment\n{}\n"
                       "float4 Vertex(float4 p : POSITION) : SV_Position {{ return p; }}\n"
                       "float4 Fragment() : SV_Target\n{{\n    {}\n}}\nENDHLSL\n}}\n",
                       states, code, body);
}

inline std::string shaderOf(const std::string& passes, const std::string& properties = "",
                            const std::string& name = "A") {
    return fmt::format("Shader \"{}\" {{\nProperties {{\n{}\n}}\nSubShader {{\n{}}}\n}}\n", name, properties, passes);
}

class MarkedProject : public testing::Test {
protected:
    MarkedProject() { set("../ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.31f1\n"); }

    static Path path(const std::string& name) { return absolutePath("/nowhere/Game/Assets/" + name); }
    static std::string placeOf(const Path& file, std::size_t offset) {
        return fmt::format("{}+{}", file.filename().string(), offset);
    }
    static std::string placeOf(const Span& span) { return placeOf(span.file().path(), span.begin); }

    void set(const std::string& name, std::string_view markedText) {
        std::erase_if(expected, [&](const std::string& place) {
            return place.starts_with(path(name).filename().string() + "+");
        });
        std::string text;
        for (const char c : markedText) {
            if (c == '@')
                std::tie(file, cursor) = std::pair(path(name), text.size());
            else if (c == '$')
                expected.insert(placeOf(path(name), text.size()));
            else
                text += c;
        }
        workspace.setText(path(name), text);
    }

    /// A new one, as after an edit.
    ide::Reader& reader() {
        latest = std::make_unique<ide::Reader>(workspace.snapshot(), choice, latest.get());
        return *latest;
    }

    workspace::Workspace workspace{nativeHost()};
    ide::Choice choice;
    std::unique_ptr<ide::Reader> latest;
    Path file;
    std::size_t cursor = 0;
    std::set<std::string> expected;
};

} // namespace shadery::test
