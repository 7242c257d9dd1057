#include "ide/context.h"

#include "ide/activity.h"
#include "ide/programs.h"

#include <algorithm>

namespace shadery::ide {

Reader::Reader(workspace::SnapshotPointer snapshot, Choice choice, const Reader* earlier)
    : snapshot_(std::move(snapshot)), choice_(std::move(choice)),
      programs_(std::make_unique<Programs>(*snapshot_, choice_, earlier ? earlier->programs_.get() : nullptr)) {}

Reader::~Reader() = default;

void Reader::beforeEachAnalysis(std::function<void()> call) {
    programs_->beforeEachAnalysis = std::move(call);
}

SourcePointer Reader::textOf(const Path& file) {
    const FileText* text = programs_->files().textOf(FileId(file));
    return text != nullptr ? text->source : nullptr;
}

const shaderlab::ShaderFile* Reader::shaderLabOf(const Path& file) {
    const FileText* text = programs_->files().textOf(FileId(file));
    return text != nullptr && text->shaderLab ? &*text->shaderLab : nullptr;
}

bool Reader::isLibrary(FileId file) {
    return programs_->files().isLibrary(file);
}

Context Reader::contextAt(const Path& file, std::size_t offset) {
    const Place place{FileId(file), offset};
    const Program* host = programs_->hostOf(place.file);
    if (host == nullptr || programs_->files().textOf(place.file) == nullptr)
        return {};
    std::vector<const Program*> candidates;
    if (host->mayHold(place))
        candidates.push_back(host);
    for (const Program& program : programs_->programsOf(host->root))
        if (&program != host && program.mayHold(place))
            candidates.push_back(&program);
    // A compute shader can have hundreds of kernels.
    constexpr std::size_t kMostPassesTried = 8;
    candidates.resize(std::min(candidates.size(), kMostPassesTried));
    for (const Program* program : candidates) {
        Context context = programs_->analyse(*program, place.file);
        if (const Activity activity = activityOf(context, place); activity.isActive()) {
            context.stage = activity.stage;
            return context;
        }
    }
    return candidates.empty() ? Context() : programs_->reach(*candidates.front(), place);
}

} // namespace shadery::ide
