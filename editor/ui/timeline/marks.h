#pragma once

#include "editor/ui/common/theme.h"
#include "shared/time/timeline.h"

namespace gantry {

struct MarkLook {
    const char* name;
    const char* icon;
    QRgb colour;
};

inline MarkLook lookOf(MarkKind kind) {
    switch (kind) {
    case MarkKind::Death:
        return {"A life lost", "mark-death", colours::error};
    case MarkKind::Pickup:
        return {"Picked up", "mark-pickup", colours::warning};
    case MarkKind::Checkpoint:
        return {"Checkpoint", "mark-checkpoint", colours::accent};
    case MarkKind::Win:
        return {"Won", "mark-win", colours::playing};
    case MarkKind::Edit:
        break;
    }
    return {"The level was edited", "rename", colours::dimText};
}

} // namespace gantry
