#pragma once

#include "editor/model/document_mirror.h"
#include "shared/project/project.h"

namespace gantry {

/// Reads prefabs and shared components as the editor has them, saved or not, on any thread.
/// `drafts` are those that it has, by their files. The rest come from disk.
Prefabs::Loader loaderOfDrafts(AssetPaths paths, std::map<Path, MirrorPtr> drafts);

} // namespace gantry
