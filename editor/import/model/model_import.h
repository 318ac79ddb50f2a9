#pragma once

#include "editor/import/import.h"
#include "shared/asset/baked_model.h"
#include "shared/project/model_settings.h"

namespace gantry {

/// Brings in a model with the files that it needs, its import settings and a prefab that shows it.
/// The assets are the model and then the prefab.
Result<Import> importModel(const ImportRequest& request);

/// What makes `model`, as it was baked from `file`, fit a level: a character gets the player's
/// height and faces along it, and anything of an absurd size gets a useful one.
ModelSettings suggestSettings(const BakedModel& model, const Path& file);

} // namespace gantry
