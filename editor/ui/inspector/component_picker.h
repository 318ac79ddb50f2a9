#pragma once

#include "shared/schema/component_type.h"

#include <QWidget>

#include <functional>

namespace gantry {

/// Opens a searchable list of `types` at `button`, after an entry that calls `makeNew`.
void pickComponent(QWidget& button, const std::vector<const ComponentType*>& types,
                   const std::function<void(const ComponentType&)>& chosen,
                   const std::function<void()>& makeNew);

} // namespace gantry
