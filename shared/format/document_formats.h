#pragma once

#include "shared/document/document.h"
#include "shared/format/shape.h"

namespace gantry {

constexpr FileFormat formatOf(DocumentKind kind) {
    switch (kind) {
    case DocumentKind::Prefab:
        return {"gantry-prefab", 1};
    case DocumentKind::Component:
        return {"gantry-component", 1};
    case DocumentKind::Project:
        return {"gantry-project", 1};
    case DocumentKind::Level:
        break;
    }
    return {"gantry-level", 1};
}

constexpr bool holdsEntities(DocumentKind kind) {
    return kind == DocumentKind::Level || kind == DocumentKind::Prefab;
}

} // namespace gantry
