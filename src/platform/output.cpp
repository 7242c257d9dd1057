#include "platform/output.h"

#include "diagnostics/diagnostic.h"
#include "diagnostics/option_names.h"
#include "platform/cache.h"
#include "platform/disk.h"
#include "project/project.h"

#include <fmt/format.h>

namespace shadery::platform {
namespace {

constexpr std::string_view kDigestLead = ", digest ";

bool wasWrittenByShadery(const Path& file) {
    constexpr std::size_t kLargestOutput = std::size_t{2} << 30;
    // Looking at it does not make it an input.
    std::string bytes = readFileStart(file, kLargestOutput).value_or("");
    const std::size_t mark = bytes.rfind(kOutputMark);
    if (mark == std::string::npos)
        return false;
    const std::size_t lead = mark + kOutputMark.size();
    if (!std::string_view(bytes).substr(lead).starts_with(kDigestLead))
        return true;
    const std::string digest = bytes.substr(lead + kDigestLead.size(), digestOf("").size());
    return digest == digestOf(bytes.erase(lead + kDigestLead.size(), digest.size()));
}

/// Links can be checked in, so whoever made one need not be whoever runs the command.
void refuseEscape(const Output& output) {
    const auto refuse = [&](const std::string& reason) {
        throw RunError(fmt::format("cannot write {}: {}", displayPath(output.file), reason),
                       "to write there all the same, name that place itself on the command line");
    };
    const Path folder = std::filesystem::absolute(output.file).parent_path();
    Path reached = folder.root_path();
    for (const Path& part : folder.relative_path()) {
        const Path next = reached / part;
        if (!diskFiles().isLink(next)) {
            reached = absolutePath(next);
            continue;
        }
        const Path owner = project::ownerOf(diskFiles(), reached);
        reached = diskFiles().realPath(next);
        if (!owner.empty() && (!isWithin(reached, owner) || isInGitFolder(reached)))
            refuse(fmt::format("the link {} leads out of the project, to {}", displayPath(next), reached.string()));
    }
    if (!output.within.empty() && (!isWithin(reached, output.within) || isInGitFolder(reached)))
        refuse(fmt::format("{} is outside the project", reached.string()));
}

} // namespace

std::string withOutputMark(std::string text, std::string_view commentStart, std::string_view commentEnd) {
    text += fmt::format("{}{}{}{}", text.ends_with('\n') ? "" : "\n", commentStart, kOutputMark, kDigestLead);
    const std::string end = std::string(commentEnd) + "\n";
    return text + digestOf(text + end) + end;
}

bool mayReplace(const Output& output) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::symlink_status(output.file, ignored);
    if (!std::filesystem::exists(status) || output.replaces == Replaces::EarlierVersion)
        return true;
    if (isInput(output.file))
        return false;
    return output.replaces == Replaces::AnyButInputs ||
           (diskEntryAt(output.file.string()).kind == FileKind::File && wasWrittenByShadery(output.file));
}

void requireWritable(const Output& output) {
    refuseEscape(output);
    if (mayReplace(output))
        return;
    throw RunError(fmt::format("will not replace {}: {}", displayPath(output.file),
                               isInput(output.file) ? "this command reads it"
                                                    : "Shadery did not write it, or it has been edited since"),
                   "choose another place with " + spellOption("output"));
}

void writeOutput(const Output& output, std::string_view bytes) {
    requireWritable(output);
    writeFile(output.file, bytes);
}

void removeOutput(const Output& output) {
    std::error_code ignored;
    if (!std::filesystem::exists(output.file, ignored))
        return;
    refuseEscape(output);
    if (mayReplace(output))
        std::filesystem::remove(output.file, ignored);
}

} // namespace shadery::platform
