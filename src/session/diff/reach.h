// The shaders, materials, prefabs and scenes that the changed files may reach.
#pragma once

#include "compiler/compiler.h"
#include "revision/base.h"
#include "session/diff/result.h"

namespace shadery::session::diff {

struct Cause {
    revision::FileChange change;
    /// Whether it is code in which only comments and spacing differ.
    bool isCosmetic = false;
    /// Null unless a side's contents are not at hand.
    const revision::IncomparableFile* gap = nullptr;
};

struct Route {
    /// An index of `Reach::causes`.
    std::size_t cause = 0;
    /// In links. 0 for the item's own file and its `.meta`.
    std::size_t length = 0;
    /// Whether it leads through settings of the whole project.
    bool isThroughSettings = false;
};

struct Reached {
    Kind kind = Kind::Shader;
    /// Empty on a side that lacks it.
    Path before;
    Path after;
    /// The shortest first.
    std::vector<Route> routes;
    /// The files between it and the first route's cause.
    std::vector<Path> through;

    const Path& path() const { return after.empty() ? before : after; }
};

struct Reach {
    std::vector<Cause> causes;
    /// In the order of their paths.
    std::vector<Reached> items;
    /// Every file that a change other than a cosmetic one reaches by links.
    std::set<Path> files;
};

/// `named` are the values of options that hold for every item, and may name files. `base` must outlive the result.
Reach findReach(const revision::Base& base, compiler::Compiler& before, compiler::Compiler& after,
                const std::vector<std::string>& named);

/// The asset that a `.meta` belongs to, or any other file itself.
Path assetBehind(const Path& file);

bool isItemFile(const Path& file);

} // namespace shadery::session::diff
