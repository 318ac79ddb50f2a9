#pragma once

#include "shared/asset/baked_model.h"
#include "shared/asset/baker_process.h"

namespace gantry {

/// `gantry/models` in the user's XDG cache folder.
Path modelCacheFolder();

/// Baked models on disk, named by their files' content. Several programs may share the folder, and
/// it may be deleted at any time.
class ModelCache {
public:
    explicit ModelCache(Path folder = modelCacheFolder(), Baker baker = {});

    /// The model in `file`, which is baked unless it and the files it refers to are unchanged. It
    /// may refer to nothing outside `root`.
    Result<BakedModel> load(const Path& file, const Path& root) const;

private:
    Path folder_;
    Baker baker_;
};

} // namespace gantry
