#pragma once

#include "editor/ui/inspector/component_card.h"
#include "editor/ui/inspector/level_card.h"
#include "editor/ui/inspector/prefab_notes.h"

#include <QPushButton>
#include <QScrollArea>

namespace gantry {

/// The selection's components, or with nothing selected the level's own settings. It names no
/// component: every card comes from a description.
class InspectorPanel : public QWidget {
public:
    explicit InspectorPanel(Editor& editor);

private:
    /// What decides which widgets there are. Any other change only refreshes them.
    struct Shape {
        std::vector<EntityId> entities;
        std::vector<std::string> components; ///< Those that all of them have, known ones first.
        RegistryPtr registry;
        // These are only for a single entity.
        std::string prefab; ///< Of the instance that it is, or is part of.
        bool isPart = false;
        bool isPlaceholder = false;
        Departures departures;

        bool operator==(const Shape&) const = default;
    };

    Shape currentShape() const;
    void follow();
    void revealNewCard(const Shape& before);
    void rebuild(Shape shape);
    void addHeading(QBoxLayout& layout);
    void addCards(QBoxLayout& layout);
    void refresh();
    void showLive();
    void rename(const std::vector<EntityId>& entities, const std::string& name);
    void pickComponent();

    Editor& editor_;
    QScrollArea* scroll_ = new QScrollArea;
    QLabel* liveNote_;
    QPushButton* add_;
    QTimer liveTimer_;
    Shape shape_;
    std::set<std::string> folded_;
    FieldEditor* name_ = nullptr;      ///< Null when the name cannot be edited.
    PrefabHeading* heading_ = nullptr; ///< Null unless one entity of a prefab is selected.
    LevelCard* levelCard_ = nullptr;   ///< Null while anything is selected.
    std::vector<ComponentCard*> cards_;
};

} // namespace gantry
