#pragma once

#include "editor/ui/inspector/component_menu.h"
#include "editor/ui/inspector/field_row.h"

#include <QFrame>
#include <QPushButton>

namespace gantry {

class StrayValues;

/// One component of some entities, with a row for each field of its description.
class ComponentCard : public QFrame {
public:
    /// `folded` holds the names of the components whose cards are closed, and outlives this one.
    /// `isAdded` marks a component that the entity's prefab lacks. It is blank until refresh().
    ComponentCard(Editor& editor, std::vector<EntityId> entities, const std::string& name,
                  std::set<std::string>& folded, bool isAdded);

    void refresh();
    /// With null it goes back to the level's values.
    void showLive(const Session* game);

private:
    QLayout* makeHeader(QWidget* body, std::set<std::string>& folded, bool isAdded);
    void addSharing(QGridLayout& grid);
    void addRow(QGridLayout& grid, const Field& field);
    void addNeeds(QGridLayout& grid);
    void addState(QGridLayout& grid);
    void showSharing();

    Editor& editor_;
    ComponentCommands commands_;
    QToolButton* title_ = new QToolButton;
    QWidget* sharing_ = new QWidget;
    QLabel* sharedName_ = nullptr;
    std::vector<FieldRow> rows_;
    StrayValues* strays_ = nullptr;             ///< Null for a component that is not known.
    std::map<std::string, QPushButton*> needs_; ///< By the name of what is needed.
    QWidget* state_ = new QWidget;              ///< The fields that only play sets.
    std::vector<std::pair<const Field*, QLabel*>> stateRows_;
};

} // namespace gantry
