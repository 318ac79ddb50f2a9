#pragma once

#include "shared/asset/baked_model.h"
#include "shared/core/files.h"

namespace gantry {

/// Reads `file` through Assimp, and no file outside `root`. A damaged file can crash Assimp, so
/// only the baker's own process calls this.
Result<BakedModel> bakeModel(const Path& file, const Path& root);

} // namespace gantry
