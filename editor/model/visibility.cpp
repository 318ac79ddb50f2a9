#include "editor/model/visibility.h"

namespace gantry {

bool isHidden(const OpenLevel& level, const EntityId& id) {
    return level.stage().isHidden(level.stage().find(id));
}

bool isLocked(const OpenLevel& level, const EntityId& id) {
    return level.stage().isLocked(level.stage().find(id));
}

} // namespace gantry
