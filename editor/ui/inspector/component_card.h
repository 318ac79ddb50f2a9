#pragma once

#include "editor/ui/inspector/field_row.h"

#include <QFrame>
#include <QGridLayout>

namespace gantry {

/// One component of some entities, with a row for each field of its description.
///
/// It keeps the ids that it was made for, so a value that is committed as the selection changes
/// still goes to the entities that it was typed for.
class ComponentCard : public QFrame {
public:
    /// `folded` holds the names of the components whose cards are closed, and outlives this one.
    ComponentCard(Editor& editor, std::vector<EntityId> entities, const std::string& name,
                  std::set<std::string>& folded);

    void refresh();

private:
    QLayout* makeHeader(const std::string& name, QWidget* body, std::set<std::string>& folded);
    void addRow(QGridLayout& grid, const Field& field);
    void addNeeds(QGridLayout& grid);
    void commit(const Field& field, const ValueEdit& change);

    Editor& editor_;
    std::vector<EntityId> entities_;
    const ComponentType* type_; ///< Null for one that this release does not know.
    std::vector<FieldRow> rows_;
};

} // namespace gantry
