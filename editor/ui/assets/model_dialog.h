#pragma once

#include "shared/asset/baked_model.h"
#include "shared/project/model_settings.h"

class QWidget;

namespace gantry {

/// `model` is `file` as it was baked, with no settings applied. Nothing if it is cancelled.
std::optional<ModelSettings> askModelSettings(QWidget* window, const Path& file,
                                              const BakedModel& model, ModelSettings settings);

} // namespace gantry
