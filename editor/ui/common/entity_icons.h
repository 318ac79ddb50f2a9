#pragma once

#include "editor/ui/common/theme.h"
#include "shared/document/prefabs.h"

namespace gantry {

inline QIcon categoryIcon(Category category) {
    return icon(QString("category-") + QString(categoryName(category)).toLower(), colours::dimText);
}

inline QIcon entityIcon(const ResolvedEntity& entity) {
    if (entity.placeholder) {
        return icon("warning", colours::warning);
    }
    if (entity.components.contains("Camera")) {
        return icon("camera");
    }
    return entity.prefab.empty() ? icon("entity") : icon("prefab", colours::accent);
}

} // namespace gantry
