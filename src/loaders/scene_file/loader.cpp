#include "loaders/scene_file/loader.h"

#include "base/text.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::loaders {

void Loader::startFrom(SceneFile base) {
    result = std::move(base);
    for (const Path& file : result.files)
        log.files.add(file);
    for (const Diagnostic& each : result.notes)
        log.note(each);
}

SceneFile Loader::finish() {
    result.files = log.files.list();
    result.notes = log.notes();
    return std::move(result);
}

Path Loader::projectFile() const {
    if (!overrides.subjectAsset.empty())
        return overrides.subjectAsset;
    return overrides.subject ? overrides.subject->path : inputFile();
}

Path Loader::findFile(const Node& name) {
    std::string written = readString(name);
    std::ranges::replace(written, '\\', '/');
    Path file = (name.source->path.parent_path() / written).lexically_normal();
    assets.recordNamed(file);
    recordInput(file);
    if (!compiler.files().isFile(file))
        name.fail("missing-file"_rule, "no such file: " + displayPath(file),
                  suggestName(file.filename().string(), compiler.files().namesIn(file.parent_path())));
    log.files.add(file);
    return file;
}

void Loader::note(Severity severity, RuleId rule, std::string message, const Node& place, std::string help) {
    log.note({severity, rule, std::move(message), place.span(), {}, std::move(help)});
}

void blame(const InputError& error, const Span& place) {
    Diagnostics diagnostics = error.diagnostics();
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.span.line() > 0)
            continue;
        if (diagnostic.span)
            diagnostic.message = diagnostic.span.fileName() + ": " + diagnostic.message;
        diagnostic.span = place;
    }
    throw InputError(std::move(diagnostics));
}

std::string spelledOut(const Node& node) {
    std::string text = fmt::format("{}:{}", node.text.size(), node.text);
    for (const auto* children : {&node.keys, &node.items}) {
        for (const Node* child : *children)
            text += "(" + spelledOut(*child) + ")";
        text += ';';
    }
    return text;
}

} // namespace shadery::loaders
