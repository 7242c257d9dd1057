#include "lint/baseline.h"

#include "diagnostics/option_names.h"
#include "lint/config.h"
#include "lint/rule.h"
#include "source/source_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::lint {
namespace {

/// A compile error is never one.
bool isFinding(const Diagnostic& diagnostic) {
    return diagnostic.span && (diagnostic.severity == Severity::Warning || findRule(diagnostic.rule) != nullptr);
}

} // namespace

std::string essenceOf(std::string_view line) {
    std::string essence(line.substr(0, line.find("//")));
    std::erase_if(essence, [](unsigned char each) { return each <= ' ' || each > '~'; });
    return essence;
}

Baseline::Baseline(const FileSystem& files, const Path& file) : file_(absolutePath(file)) {
    if (!files.exists(file_))
        return;
    const SourcePointer source = readSourceFile(files, file_);
    const auto refuse = [&](std::size_t offset) {
        // It may be any file, so it is not quoted.
        throw InputError("bad-baseline"_rule, "this file is not a baseline that Shadery wrote", source->lineAt(offset),
                         "delete it, and write it again with " + spellOption("update-baseline"));
    };
    try {
        const nlohmann::json document = nlohmann::json::parse(source->text);
        for (const nlohmann::json& entry : document.at("findings"))
            counts_[{entry.at("file"), entry.at("rule"), entry.at("code")}] += entry.at("count").get<std::size_t>();
    } catch (const nlohmann::json::parse_error& error) {
        refuse(std::max<std::size_t>(error.byte, 1) - 1);
    } catch (const nlohmann::json::exception&) {
        refuse(0);
    }
}

Baseline::Key Baseline::keyOf(const Diagnostic& diagnostic) const {
    return {diagnostic.span.file().path().lexically_relative(file_.parent_path()).generic_string(),
            std::string(nameOf(diagnostic.rule)), essenceOf(diagnostic.span.sourceLine())};
}

std::size_t Baseline::subtractFrom(Diagnostics& diagnostics) const {
    std::map<Key, std::size_t> seen;
    return std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
        const auto listed = isFinding(diagnostic) ? counts_.find(keyOf(diagnostic)) : counts_.end();
        return listed != counts_.end() && ++seen[listed->first] <= listed->second;
    });
}

void Baseline::update(std::span<const Diagnostic> diagnostics, const std::function<bool(const Path& file)>& isSettled) {
    std::erase_if(
        counts_, [&](const auto& entry) { return isSettled(absolutePath(file_.parent_path() / entry.first.front())); });
    std::map<Key, std::size_t> found;
    for (const Diagnostic& diagnostic : diagnostics)
        if (isFinding(diagnostic))
            ++found[keyOf(diagnostic)];
    for (const auto& [key, count] : found)
        counts_[key] = std::max(counts_[key], count);
}

// One finding a line, so that the file merges well.
std::string Baseline::text() const {
    std::string entries;
    for (const auto& [key, count] : counts_) {
        const nlohmann::ordered_json entry = {{"file", key[0]}, {"rule", key[1]}, {"code", key[2]}, {"count", count}};
        entries +=
            (entries.empty() ? "\n  " : ",\n  ") + entry.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    return "{\"version\": 1, \"findings\": [" + entries + "\n]}\n";
}

} // namespace shadery::lint
