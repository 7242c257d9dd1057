// Changes that a picture does not show: in another pass, variant or platform, at another time, or out of view.
#pragma once

#include "session/diff/reach.h"
#include "session/diff/side.h"

namespace shadery::session::diff {

class UnseenChanges {
public:
    UnseenChanges(const Reach& reach, Side& before, Side& after) : reach_(reach), before_(before), after_(after) {}

    /// The first that is found, such as "the code of pass `ShadowCaster`". Empty if there is none.
    std::string find(const Reached& item, const Look& before, const Look& after);

    /// What changed in that file. Empty if it has no words, or a side lacks it.
    const std::vector<std::string>& wordsOf(std::size_t cause);

private:
    std::string inProgram(const compiler::Shader& before, const compiler::Shader& after,
                          const std::optional<shaderlab::Keywords>& keywords);
    std::string inMaterial(const scene::Material& before, const scene::Material& after);
    std::string inMaterials(const Reached& item, const Look& before, const Look& after);
    std::string inAssets(const Reached& item, const Look& before, const Look& after);
    bool hasOtherMeaning(std::size_t cause);
    bool isSameValue(const scene::Value& before, const scene::Value& after) const;
    bool isSameFile(const Path& before, const Path& after) const;

    const Reach& reach_;
    Side& before_;
    Side& after_;
    std::map<std::size_t, std::vector<std::string>> words_;
    std::map<std::pair<Path, std::optional<shaderlab::Keywords>>, std::string> programs_;
};

/// Those of the material's keywords that choose its variant.
shaderlab::Keywords declaredKeywordsOf(const scene::Material& material);

} // namespace shadery::session::diff
