#pragma once

#include "shared/project/asset_paths.h"
#include "shared/sim/level.h"

namespace gantry {

using PlayableLevel = Result<std::shared_ptr<const Level>>;

/// Compiles the levels of a project as they are asked for, each once. It shares nothing that
/// changes, so it can be handed to another thread.
class PlayableLevels {
public:
    /// Levels, prefabs and shared components that stand in for their files, by absolute path.
    using Drafts = std::map<Path, Document>;

    explicit PlayableLevels(AssetPaths paths) : paths_(std::move(paths)) {}

    /// Fails if the level is missing, cannot be read or has an error.
    const PlayableLevel& get(const std::string& reference);

    /// Replaces the drafts. The levels among them are compiled afresh, and the others are not:
    /// after a change to a prefab, start with a new PlayableLevels.
    void setDrafts(Drafts drafts);

private:
    PlayableLevel load(const std::string& reference) const;
    Result<Document> readLevel(const std::string& reference) const;
    const Document* draftOf(const std::string& reference) const;

    AssetPaths paths_;
    Drafts drafts_;
    std::map<std::string, PlayableLevel> levels_;
};

} // namespace gantry
