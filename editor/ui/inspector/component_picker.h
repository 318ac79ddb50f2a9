#pragma once

#include "shared/schema/component_type.h"

#include <QWidget>

#include <functional>

namespace gantry {

/// Opens a searchable list of `types` at `button`.
void pickComponent(QWidget& button, const std::vector<const ComponentType*>& types,
                   const std::function<void(const ComponentType&)>& chosen);

} // namespace gantry
