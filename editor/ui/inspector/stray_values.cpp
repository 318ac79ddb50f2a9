#include "editor/ui/inspector/stray_values.h"

#include "editor/model/component_edits.h"
#include "editor/model/own_components.h"
#include "editor/ui/common/notes.h"
#include "editor/ui/inspector/simple_editors.h"
#include "shared/core/text.h"

#include <QBoxLayout>
#include <QMenu>

namespace gantry {

StrayValues::StrayValues(Editor& editor, ComponentCommands commands)
    : editor_(editor), commands_(std::move(commands)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 0);
    column->setSpacing(6);
    hide();
}

void StrayValues::refresh() {
    Record strays;
    for (const EntityId& id : commands_.entities()) {
        const Record& components = editor_.level().resolved().find(id)->components;
        const Record* values = commands_.type() ? components.findRecord(commands_.name()) : nullptr;
        if (!values) {
            continue;
        }
        for (const Member& value : *values) {
            const Field* field = findField(commands_.type()->fields, value.name);
            if (!field || field->notes.state) {
                strays.set(value.name, value.value);
            }
        }
    }
    if (strays == shown_) {
        return;
    }
    shown_ = std::move(strays);
    for (QWidget* row : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        row->hide();
        row->deleteLater(); // One of its buttons may be the reason.
    }
    for (const Member& stray : shown_) {
        layout()->addWidget(makeRow(stray));
    }
    setVisible(!shown_.empty());
}

QWidget* StrayValues::makeRow(const Member& stray) {
    const std::string& name = stray.name;
    const OpenLevel& level = editor_.level();
    const bool isOwn = std::ranges::any_of(commands_.entities(), [&](const EntityId& id) {
        return isOverridden(level.document(), *level.resolved().find(id), commands_.name(), name);
    });
    QLabel* note =
        makeNote(toQt("“" + name + "” is not a field to set. Its value, " + liveText(stray.value) +
                      ", is kept but does nothing." +
                      (isOwn ? "" : " Mend it in the prefab or shared component that has it.")),
                 "warning");
    note->setObjectName(toQt("stray " + name));
    if (!isOwn) {
        return note;
    }
    QPushButton* move = makeSmallButton("Move to", "Gives the value to another field.", [] {});
    auto* fields = new QMenu(move);
    for (const Field& field : commands_.type()->fields) {
        if (!field.notes.state &&
            std::string_view(field.defaultValue.kindName()) == stray.value.kindName()) {
            fields->addAction(asMenuText(toQt(toWords(field.name))), this,
                              [this, name, to = field.name] { moveTo(name, to); });
        }
    }
    if (fields->isEmpty()) {
        fields->addAction("No field takes such a value")->setEnabled(false);
    }
    move->setMenu(fields);
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(note, 0, 0, 1, 2);
    grid->addWidget(move, 1, 0);
    grid->addWidget(
        makeSmallButton("Drop it", "Forgets the value.", [this, name] { moveTo(name, {}); }), 1, 1);
    return row;
}

void StrayValues::moveTo(const std::string& stray, const std::string& field) {
    editor_.settle();
    const std::string label = field.empty() ? "Drop " + stray : "Move " + stray + " to " + field;
    editor_.edit(label, [&](Transaction& edit) {
        const std::string& component = commands_.name();
        const auto move = [&](const ResolvedEntity&, Record& own) {
            const Record* values = own.findRecord(component);
            if (const Value* value = values ? values->find(stray) : nullptr) {
                if (!field.empty()) {
                    own.recordAt(component).set(field, Value(*value));
                }
                own.recordAt(component).erase(stray);
            }
        };
        editOwnComponents(edit, commands_.entities(), move);
    });
}

} // namespace gantry
