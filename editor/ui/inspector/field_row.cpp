#include "editor/ui/inspector/field_row.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/core/text.h"
#include "shared/core/units.h"

#include <fmt/format.h>

namespace gantry {
namespace {

QString helpFor(const Field& field) {
    std::string help = field.notes.help;
    if (field.notes.unit == "ticks") {
        help += fmt::format("\nIn ticks, {} to a second.", ticksPerSecond);
    } else if (!field.notes.unit.empty()) {
        help += fmt::format("\nIn {}.", field.notes.unit == "°" ? "degrees" : field.notes.unit);
    }
    if (field.notes.min > -worldReach && field.notes.max < worldReach) {
        help += fmt::format("\nFrom {} to {}.", field.notes.min, field.notes.max);
    }
    if (field.kind == FieldKind::Int || field.kind == FieldKind::Number) {
        help += "\nDrag the name to change it: Shift is finer, and Ctrl coarser.";
    } else if (field.kind == FieldKind::Vec2 || field.kind == FieldKind::Vec3) {
        help += "\nDrag an axis's letter to change it: Shift is finer, and Ctrl coarser.";
    }
    return asToolTip(toQt(help));
}

} // namespace

FieldRow::FieldRow(QGridLayout& grid, const std::string& owner, const Field& field, Editor& editor,
                   Actions actions)
    : field_(&field), label_(plainLabel(toQt(toWords(field.name)))),
      editor_(makeFieldEditor(field, editor, std::move(actions.commit))) {
    const QString path = toQt(owner + "." + field.name);
    label_->setToolTip(helpFor(field));
    label_->setContentsMargins(0, 0, 4, 0);
    editor_->setToolTip(helpFor(field));
    editor_->setObjectName(path);
    editor_->nameAs(label_->text());
    editor_->scrubBy(*label_);
    const int line = grid.rowCount();
    // Three numbers need the room that a long label would take.
    grid.setColumnMinimumWidth(0, field.kind == FieldKind::Vec3 ? 0 : 98);
    grid.addWidget(label_, line, 0);
    if (field.kind == FieldKind::List) {
        // Its rows need the whole width.
        grid.addWidget(editor_, line + 1, 0, 1, -1);
    } else {
        grid.addWidget(editor_, line, 1);
    }
    const auto addButton = [&](const QString& name, const QString& tip,
                               const std::function<void()>& run) {
        QToolButton* button = iconButton(name, tip);
        button->setObjectName(name + " " + path);
        QSizePolicy keepsItsPlace = button->sizePolicy();
        keepsItsPlace.setRetainSizeWhenHidden(true);
        button->setSizePolicy(keepsItsPlace);
        QObject::connect(button, &QToolButton::clicked, button, [&editor, run] {
            editor.settle();
            run();
        });
        grid.addWidget(button, line, 2 + static_cast<int>(buttons_.size()), Qt::AlignTop);
        buttons_.push_back(button);
    };
    addButton("revert", actions.revertTip, actions.revert);
    if (actions.apply) {
        addButton("apply", "Apply to the prefab", actions.apply);
    }
}

void FieldRow::show(const std::vector<Value>& values, bool overridden) const {
    editor_->showValues(values);
    for (QToolButton* button : buttons_) {
        button->setVisible(overridden);
    }
    setStyleFlag(label_, "overridden", overridden);
}

} // namespace gantry
