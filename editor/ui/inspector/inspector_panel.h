#pragma once

#include "editor/ui/inspector/component_card.h"
#include "editor/ui/inspector/level_card.h"

#include <QPushButton>
#include <QScrollArea>

namespace gantry {

/// The selection's components, or with nothing selected the level's own settings. It names no
/// component: every card comes from a description.
class InspectorPanel : public QWidget {
public:
    explicit InspectorPanel(Editor& editor);

private:
    /// The names of the components that every selected entity has, known ones first.
    std::vector<std::string> sharedComponents() const;
    void follow();
    void rebuild();
    void refresh();
    void rename(const std::vector<EntityId>& entities, const std::string& name);
    void pickComponent();

    Editor& editor_;
    QScrollArea* scroll_ = new QScrollArea;
    QPushButton* add_;
    std::vector<EntityId> entities_;
    std::vector<std::string> components_;
    std::set<std::string> folded_;
    FieldEditor* name_ = nullptr;    ///< Null when the name cannot be edited.
    LevelCard* levelCard_ = nullptr; ///< Null while anything is selected.
    std::vector<ComponentCard*> cards_;
};

} // namespace gantry
