#include "editor/ui/inspector/field_row.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/core/text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

QString helpFor(const Field& field) {
    std::string help = field.notes.help;
    if (!field.notes.unit.empty()) {
        help += fmt::format("\nIn {}.", field.notes.unit == "°" ? "degrees" : field.notes.unit);
    }
    if (field.notes.min > -worldReach && field.notes.max < worldReach) {
        help += fmt::format("\nFrom {} to {}.", field.notes.min, field.notes.max);
    }
    return asToolTip(toQt(help));
}

} // namespace

FieldRow::FieldRow(QGridLayout& grid, const std::string& owner, const Field& field, Editor& editor,
                   Actions actions)
    : field_(&field), label_(plainLabel(toQt(toWords(field.name)))),
      editor_(makeFieldEditor(field, editor, std::move(actions.commit))),
      revert_(iconButton("revert", actions.revertTip)) {
    const QString path = toQt(owner + "." + field.name);
    label_->setToolTip(helpFor(field));
    label_->setContentsMargins(0, 0, 4, 0);
    editor_->setToolTip(helpFor(field));
    editor_->setObjectName(path);
    editor_->setAccessibleName(label_->text());
    revert_->setObjectName("revert " + path);
    QSizePolicy keepsItsPlace = revert_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    revert_->setSizePolicy(keepsItsPlace);
    QObject::connect(revert_, &QToolButton::clicked, revert_,
                     [&editor, revert = std::move(actions.revert)] {
                         editor.settle();
                         revert();
                     });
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
    grid.addWidget(revert_, line, 2, Qt::AlignTop);
}

void FieldRow::show(const std::vector<Value>& values, bool overridden) const {
    editor_->showValues(values);
    revert_->setVisible(overridden);
    setStyleFlag(label_, "overridden", overridden);
}

} // namespace gantry
