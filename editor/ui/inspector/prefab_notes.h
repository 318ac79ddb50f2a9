#pragma once

#include "editor/model/overrides.h"
#include "editor/ui/state/editor.h"

#include <QWidget>

class QPushButton;

// What the inspector says of an instance and its prefab.

namespace gantry {

/// Names the prefab of an instance, or of a part of one, with the commands for the whole instance.
class PrefabHeading : public QWidget {
public:
    PrefabHeading(Editor& editor, const ResolvedEntity& entity);

    void refresh();

private:
    void applyAll();

    Editor& editor_;
    EntityId instance_;
    QPushButton* apply_;
    QPushButton* revert_;
};

/// Stands for a component that the prefab has, and the entity takes away.
QWidget* makeRemovedCard(Editor& editor, const EntityId& entity, const std::string& component);

QWidget* makeOrphanCard(Editor& editor, const Orphan& orphan);

} // namespace gantry
