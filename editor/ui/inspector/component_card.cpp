#include "editor/ui/inspector/component_card.h"

#include "editor/model/component_edits.h"
#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/core/text.h"

#include <QPushButton>

namespace gantry {
namespace {

void addNote(QGridLayout& grid, const std::string& text, const char* role) {
    QLabel* note = plainLabel(toQt(text), role);
    note->setWordWrap(true);
    grid.addWidget(note, grid.rowCount(), 0, 1, -1);
}

} // namespace

ComponentCard::ComponentCard(Editor& editor, std::vector<EntityId> entities,
                             const std::string& name, std::set<std::string>& folded)
    : editor_(editor), entities_(std::move(entities)), type_(editor.level().registry().find(name)) {
    setObjectName("card");
    setAccessibleName(toQt(name));
    auto* body = new QWidget(this);
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins(6, 0, 0, 4);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    if (!type_) {
        addNote(*grid, "This version does not know this component. It is kept, but does nothing.",
                "warning");
    } else {
        for (const Field& field : type_->fields) {
            if (!field.notes.state) {
                addRow(*grid, field);
            }
        }
        if (rows_.empty()) {
            addNote(*grid, type_->help, "hint");
        }
        addNeeds(*grid);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 3, 3);
    layout->setSpacing(2);
    layout->addLayout(makeHeader(name, body, folded));
    layout->addWidget(body);
    refresh();
}

QLayout* ComponentCard::makeHeader(const std::string& name, QWidget* body,
                                   std::set<std::string>& folded) {
    auto* title = new QToolButton;
    title->setProperty("role", "title");
    title->setText(asMenuText(toQt(name)));
    title->setToolTip(type_ ? asToolTip(toQt(type_->help)) : QString());
    title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title->setIconSize({14, 14});
    title->setMinimumWidth(40);
    title->setFocusPolicy(Qt::TabFocus);
    const auto showFolding = [title, body, name, &folded] {
        body->setHidden(folded.contains(name));
        title->setIcon(
            icon(folded.contains(name) ? "chevron-right" : "chevron-down", colours::dimText));
    };
    connect(title, &QToolButton::clicked, this, [name, &folded, showFolding] {
        if (folded.erase(name) == 0) {
            folded.insert(name);
        }
        showFolding();
    });
    showFolding();

    auto* header = new QHBoxLayout;
    header->addWidget(title);
    header->addStretch();
    if (!type_ || !type_->essential) {
        QToolButton* remove = iconButton("remove", "Remove " + toQt(name));
        remove->setObjectName("remove " + toQt(name));
        connect(remove, &QToolButton::clicked, this, [this, name] {
            editor_.settle();
            editor_.edit("Remove " + name,
                         [&](Transaction& edit) { removeComponent(edit, entities_, name); });
        });
        header->addWidget(remove);
    }
    return header;
}

void ComponentCard::addRow(QGridLayout& grid, const Field& field) {
    const auto revert = [this, &field] {
        editor_.edit("Revert " + lowerCase(toWords(field.name)), [&](Transaction& edit) {
            revertField(edit, entities_, type_->name, field.name);
        });
    };
    rows_.emplace_back(
        grid, type_->name, field, editor_,
        FieldRow::Actions{[this, &field](const ValueEdit& change) { commit(field, change); },
                          revert, "Go back to the prefab's value, or the default"});
}

void ComponentCard::addNeeds(QGridLayout& grid) {
    const OpenLevel& level = editor_.level();
    for (const std::string& needed : type_->needs) {
        const auto lacks = [&](const EntityId& id) {
            return !level.resolved().find(id)->components.contains(needed);
        };
        if (std::ranges::none_of(entities_, lacks)) {
            continue;
        }
        auto* add = new QPushButton(icon("warning", colours::warning),
                                    asMenuText(toQt("Needs " + needed + ": add it")));
        add->setMinimumWidth(40);
        connect(add, &QPushButton::clicked, this, [this, type = level.registry().find(needed)] {
            editor_.edit("Add " + type->name,
                         [&](Transaction& edit) { addComponent(edit, entities_, *type); });
        });
        grid.addWidget(add, grid.rowCount(), 0, 1, -1);
    }
}

void ComponentCard::commit(const Field& field, const ValueEdit& change) {
    editor_.edit("Set " + lowerCase(toWords(field.name)), [&](Transaction& edit) {
        for (const EntityId& id : entities_) {
            if (const ResolvedEntity* entity = edit.level().resolved().find(id)) {
                setField(edit, id, type_->name, field.name,
                         change(fieldValue(*entity, *type_, field)));
            }
        }
    });
}

void ComponentCard::refresh() {
    const OpenLevel& level = editor_.level();
    for (const FieldRow& row : rows_) {
        std::vector<Value> values;
        bool overridden = false;
        for (const EntityId& id : entities_) {
            const ResolvedEntity& entity = *level.resolved().find(id);
            values.push_back(fieldValue(entity, *type_, row.field()));
            overridden =
                overridden || isOverridden(level.document(), entity, type_->name, row.field().name);
        }
        row.show(values, overridden);
    }
}

} // namespace gantry
