#pragma once

#include "shared/document/document.h"
#include "shared/format/shape.h"

namespace gantry {

constexpr FileFormat formatOf(DocumentKind kind) {
    return kind == DocumentKind::Level ? FileFormat{"gantry-level", 1}
                                       : FileFormat{"gantry-prefab", 1};
}

} // namespace gantry
