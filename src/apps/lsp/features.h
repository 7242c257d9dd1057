// The requests that only read a moment, each put to the `ide` layer and back into the protocol's terms.
#pragma once

#include "apps/lsp/editor_state.h"
#include "ide/lenses.h"

namespace shadery::lsp {

struct Query {
    const Json& params;
    const Documents& documents;
    /// Null for a request that is about no document.
    const Document* document;
    ide::Reader& reader;
    const ide::CostMeter& meter;
    Client& client;

    const Path& file() const { return document->file.path(); }
    std::size_t offset() const { return document->offsetOf(params.at("position").get<Position>()); }
};

enum class Pace : std::uint8_t {
    /// The user waits for it while typing.
    Quick,
    /// It may read the whole project.
    Slow,
    /// As slow, and the client asks again after each edit, so an edit ends it.
    Background,
};

struct Feature {
    std::string_view method;
    Json (*answer)(const Query&);
    Pace pace = Pace::Quick;
};

/// Null if there is none.
const Feature* findFeature(std::string_view method);

/// The members of ServerCapabilities for them all.
Json featureCapabilities();

} // namespace shadery::lsp
