#pragma once

#include "editor/ui/inspector/field_row.h"

#include <QFrame>

namespace gantry {

/// How the level looks and sounds, with a row for each of environmentFields(). For a prefab, how
/// the Library lists it.
class LevelCard : public QFrame {
public:
    explicit LevelCard(Editor& editor);

    void refresh() const;

private:
    void addRow(QGridLayout& grid, const Field& field);

    Editor& editor_;
    std::vector<FieldRow> rows_;
};

} // namespace gantry
