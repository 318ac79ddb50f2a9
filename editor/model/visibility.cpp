#include "editor/model/visibility.h"

namespace gantry {
namespace {

bool inheritsFlag(const OpenLevel& level, const EntityId& id, bool EntityRecord::* flag) {
    for (const ResolvedEntity* entity = level.resolved().find(id); entity;
         entity = level.resolved().parentOf(*entity)) {
        if (const EntityRecord* record = level.document().findEntity(entity->id);
            record && record->*flag) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isHidden(const OpenLevel& level, const EntityId& id) {
    return inheritsFlag(level, id, &EntityRecord::hidden);
}

bool isLocked(const OpenLevel& level, const EntityId& id) {
    return inheritsFlag(level, id, &EntityRecord::locked);
}

} // namespace gantry
