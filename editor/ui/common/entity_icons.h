#pragma once

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "shared/document/prefabs.h"

namespace gantry {

inline QIcon categoryIcon(Category category) {
    return icon(QString("category-") + QString(categoryName(category)).toLower(), colours::dimText);
}

inline std::string_view entityIconName(const ResolvedEntity& entity) {
    if (entity.placeholder) {
        return "warning";
    }
    if (entity.components.contains("Camera")) {
        return "camera";
    }
    return entity.prefab.empty() ? "entity" : "prefab";
}

inline QIcon entityIcon(const ResolvedEntity& entity) {
    const QRgb colour = entity.prefab.empty() ? colours::text : colours::accent;
    return icon(toQt(entityIconName(entity)), entity.placeholder ? colours::warning : colour);
}

} // namespace gantry
