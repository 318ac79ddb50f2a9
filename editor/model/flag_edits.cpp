#include "editor/model/flag_edits.h"

namespace gantry {

bool allHaveFlag(const Document& document, std::span<const EntityId> ids, EntityFlag flag) {
    bool isFound = false;
    for (const EntityId& id : ids) {
        if (const EntityRecord* record = document.findEntity(id)) {
            if (!(record->*flag)) {
                return false;
            }
            isFound = true;
        }
    }
    return isFound;
}

void setFlag(Transaction& edit, std::span<const EntityId> ids, EntityFlag flag, bool value) {
    for (const EntityId& id : ids) {
        if (edit.document().findEntity(id)) {
            edit.entity(id).*flag = value;
        }
    }
}

void clearFlag(Transaction& edit, EntityFlag flag) {
    for (const auto& [id, record] : edit.document().entities) {
        if (record.*flag) {
            edit.entity(id).*flag = false;
        }
    }
}

const char* flagVerb(EntityFlag flag, bool value) {
    if (flag == &EntityRecord::hidden) {
        return value ? "Hide" : "Show";
    }
    return value ? "Lock" : "Unlock";
}

} // namespace gantry
