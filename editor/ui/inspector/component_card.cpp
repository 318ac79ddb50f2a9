#include "editor/ui/inspector/component_card.h"

#include "editor/model/component_edits.h"
#include "editor/model/live_values.h"
#include "editor/model/own_components.h"
#include "editor/model/script_components.h"
#include "editor/model/shared_edits.h"
#include "editor/ui/assets/model_commands.h"
#include "editor/ui/common/notes.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/inspector/leaf_editor.h"
#include "editor/ui/inspector/simple_editors.h"
#include "editor/ui/inspector/stray_values.h"
#include "editor/ui/scripts/script_commands.h"
#include "shared/core/text.h"
#include "shared/schema/script.h"

#include <QFormLayout>

namespace gantry {
namespace {

void addWide(QGridLayout& grid, QWidget* widget) {
    grid.addWidget(widget, grid.rowCount(), 0, 1, -1);
}

void onContextMenu(QWidget& widget, const std::function<void(QPoint)>& show) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&widget, &QWidget::customContextMenuRequested, &widget,
                     [&widget, show](QPoint at) { show(widget.mapToGlobal(at)); });
}

bool namesModel(const Field& field) {
    return field.kind == FieldKind::Asset && field.assetKind == AssetKind::Model;
}

QWidget* makeScriptButton(Editor& editor, const Path& file, int line) {
    QPushButton* button = makeSmallButton(
        "Edit script", "Opens " + pathToQt(file.filename()) + " in your text editor.", [] {});
    QObject::connect(button, &QPushButton::clicked, button,
                     [=, &editor] { openScript(editor, button->window(), file, line); });
    return button;
}

QString stateText(const OpenLevel& level, const Field& field, const Value& value) {
    if (field.kind != FieldKind::Entity) {
        return toQt(liveText(value) + " " + field.notes.unit).trimmed();
    }
    const EntityId& id = *value.as<std::string>();
    const ResolvedEntity* target = level.resolved().find(id);
    return id.empty() ? "None" : toQt(target ? target->label() : id);
}

} // namespace

ComponentCard::ComponentCard(Editor& editor, std::vector<EntityId> entities,
                             const std::string& name, std::set<std::string>& folded, bool isAdded)
    : editor_(editor), commands_(editor, std::move(entities), name) {
    setObjectName("card");
    setAccessibleName(toQt(name));
    onContextMenu(*this, [this](QPoint at) { commands_.showMenu(*this, at); });
    auto* body = new QWidget(this);
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins(6, 0, 0, 4);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    addSharing(*grid);
    if (const ComponentType* type = commands_.type()) {
        for (const Field& field : type->fields) {
            if (!field.notes.state) {
                addRow(*grid, field);
            }
        }
        if (rows_.empty()) {
            addWide(*grid, makeNote(toQt(type->help), "hint"));
        }
        if (type->category == Category::Look && std::ranges::any_of(type->fields, namesModel)) {
            addWide(*grid, makeModelButtons(editor));
        }
        addNeeds(*grid);
        strays_ = new StrayValues(editor, commands_);
        addWide(*grid, strays_);
        if (type->script) {
            addWide(*grid, makeScriptButton(editor, type->script->file, 1));
        }
    } else if (const Problem* fault = faultOfScript(editor.level().registry(), name)) {
        addWide(*grid, makeNote(placeInScript(fault->file, fault->line) + ": " +
                                    toQt(explain(*fault)) + "\nIts values are kept meanwhile.",
                                "warning"));
        addWide(*grid, makeScriptButton(editor, fault->file, fault->line));
    } else {
        addWide(*grid,
                makeNote("This version does not know this component. It is kept, but does nothing.",
                         "warning"));
    }
    addState(*grid);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 3, 3);
    layout->setSpacing(2);
    layout->addLayout(makeHeader(body, folded, isAdded));
    layout->addWidget(body);
}

QLayout* ComponentCard::makeHeader(QWidget* body, std::set<std::string>& folded, bool isAdded) {
    const std::string& name = commands_.name();
    const ComponentType* type = commands_.type();
    title_->setProperty("role", "title");
    title_->setText(asMenuText(toQt(name)));
    title_->setToolTip(type ? asToolTip(toQt(type->help)) : QString());
    title_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title_->setIconSize({14, 14});
    title_->setMinimumWidth(40);
    title_->setFocusPolicy(Qt::TabFocus);
    const auto showFolding = [this, body, name, &folded] {
        body->setHidden(folded.contains(name));
        title_->setIcon(
            icon(folded.contains(name) ? "chevron-right" : "chevron-down", colours::dimText));
    };
    connect(title_, &QToolButton::clicked, this, [name, &folded, showFolding] {
        if (folded.erase(name) == 0) {
            folded.insert(name);
        }
        showFolding();
    });
    showFolding();

    auto* header = new QHBoxLayout;
    header->addWidget(title_);
    if (isAdded) {
        header->addWidget(makeBadge("added", "The prefab does not have this component."), 0,
                          Qt::AlignVCenter);
    }
    header->addStretch();
    if (!type || !type->essential) {
        QToolButton* remove = iconButton("remove", "Remove " + toQt(name));
        remove->setObjectName("remove " + toQt(name));
        connect(remove, &QToolButton::clicked, this, [this] { commands_.remove(); });
        header->addWidget(remove);
    }
    QToolButton* more = iconButton("more", "Reset, copy, paste or share " + toQt(name));
    more->setObjectName("menu " + toQt(name));
    connect(more, &QToolButton::clicked, this, [this, more] {
        commands_.showMenu(*this, more->mapToGlobal(more->rect().bottomLeft()));
    });
    header->addWidget(more);
    return header;
}

void ComponentCard::addSharing(QGridLayout& grid) {
    sharedName_ = makeNote({}, nullptr);
    sharedName_->setObjectName("shared " + toQt(commands_.name()));
    auto* line = new QHBoxLayout(sharing_);
    line->setContentsMargins(0, 0, 0, 2);
    line->addWidget(sharedName_, 1);
    if (commands_.type()) {
        line->addWidget(makeSmallButton("Make unique",
                                        "Keep the values, and stop following the shared component.",
                                        [this] { commands_.makeUnique(); }));
    }
    addWide(grid, sharing_);
}

void ComponentCard::addRow(QGridLayout& grid, const Field& field) {
    const auto write = [this, &field](Transaction& edit, const ValueEdit& change) {
        for (const EntityId& id : commands_.entities()) {
            if (const ResolvedEntity* entity = edit.level().resolved().find(id)) {
                enterField(edit, editor_.current().documents(), id, commands_.name(), field.name,
                           change(fieldValue(*entity, *commands_.type(), field)));
            }
        }
    };
    FieldRow::Actions actions{.commit =
                                  Commit(editor_, "Set " + lowerCase(toWords(field.name)), write),
                              .revert = [this, &field] { commands_.revert(field); },
                              .revertTip = commands_.hasPrefab() ? "Revert to the prefab's value"
                                                                 : "Revert to the default"};
    if (commands_.obstacleToApplying(field).isEmpty()) {
        actions.apply = [this, &field] { commands_.apply(field, window()); };
    }
    rows_.emplace_back(grid, commands_.name(), field, editor_, std::move(actions));
    onContextMenu(rows_.back().label(),
                  [this, &field](QPoint at) { commands_.showMenu(field, *this, at); });
}

void ComponentCard::addNeeds(QGridLayout& grid) {
    for (const std::string& needed : commands_.type()->needs) {
        const ComponentType* type = editor_.level().registry().find(needed);
        if (!type) {
            continue;
        }
        auto* add = needs_[needed] = new QPushButton(
            icon("warning", colours::warning), asMenuText(toQt("Needs " + needed + ": add it")));
        add->setObjectName("needs " + toQt(needed));
        add->setMinimumWidth(40);
        connect(add, &QPushButton::clicked, this, [this, type] {
            editor_.settle();
            editor_.edit("Add " + type->name, [&](Transaction& edit) {
                addComponent(edit, commands_.entities(), *type);
            });
        });
        addWide(grid, add);
    }
}

void ComponentCard::addState(QGridLayout& grid) {
    addWide(grid, state_);
    state_->hide();
    if (!commands_.type()) {
        return;
    }
    auto* form = new QFormLayout(state_);
    form->setContentsMargins(0, 3, 0, 0);
    form->setSpacing(3);
    for (const Field& field : commands_.type()->fields) {
        if (field.notes.state) {
            QLabel* label = plainLabel(toQt(toWords(field.name)), "hint");
            label->setToolTip(asToolTip(toQt(field.notes.help + "\nOnly play changes it.")));
            label->setMinimumWidth(103);
            QLabel* value = plainLabel({}, "live");
            value->setObjectName(toQt("live " + commands_.name() + "." + field.name));
            value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            form->addRow(label, value);
            stateRows_.emplace_back(&field, value);
        }
    }
}

void ComponentCard::refresh() {
    // Each is looked up once, since there may be very many.
    const OpenLevel& level = editor_.level();
    std::vector<const ResolvedEntity*> entities;
    std::vector<std::vector<Value>> values(rows_.size());
    std::vector<bool> areOverridden(rows_.size());
    for (const EntityId& id : commands_.entities()) {
        const ResolvedEntity& entity = *entities.emplace_back(level.resolved().find(id));
        const Record* own = ownComponents(level.document(), entity).findRecord(commands_.name());
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const Field& field = rows_[row].field();
            values[row].push_back(fieldValue(entity, *commands_.type(), field));
            areOverridden[row] = areOverridden[row] || (own && own->contains(field.name));
        }
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        rows_[row].show(values[row], areOverridden[row]);
    }
    for (const auto& need : needs_) {
        need.second->setVisible(std::ranges::any_of(entities, [&](const ResolvedEntity* entity) {
            return !entity->components.contains(need.first);
        }));
    }
    if (strays_) {
        strays_->refresh();
    }
    setStyleFlag(title_, "overridden", commands_.isOverridden());
    showSharing();
}

void ComponentCard::showSharing() {
    const std::set<std::string> sources = commands_.sharedSources();
    const std::string& source = *sources.rbegin();
    sharing_->setVisible(!source.empty());
    if (source.empty()) {
        return;
    }
    const auto values = editor_.level().prefabs().sharedValues(source, commands_.name());
    const QString name = sources.size() == 1 ? shortName(source) : mixedMark;
    sharedName_->setText("Shared: " + name + (values ? "" : " (cannot be read)"));
    sharedName_->setToolTip(asToolTip(
        values ? toQt(source) + "\nA value that you enter here changes for all that use it."
               : toQt(explain(values.error()))));
    setStyleFlag(sharedName_, "overridden", values.has_value());
    setStyleFlag(sharedName_, "faulty", !values);
}

void ComponentCard::showLive(const Session* game) {
    const OpenLevel& level = editor_.level();
    std::vector<Record> live;
    for (const EntityId& id :
         game ? std::span(commands_.entities()) : std::span<const EntityId>()) {
        if (auto values = liveValues(game->level(), game->world(), *level.resolved().find(id),
                                     commands_.name())) {
            live.push_back(std::move(*values));
        }
    }
    // The game may have been compiled with another description of a script's component.
    const auto valuesOf = [&](const Field& field) {
        std::vector<Value> values;
        for (const Record& component : live) {
            const Value* value = component.find(field.name);
            if (value && std::string_view(value->kindName()) == field.defaultValue.kindName()) {
                values.push_back(*value);
            }
        }
        return values;
    };
    for (const FieldRow& row : rows_) {
        row.showLive(valuesOf(row.field()));
    }
    state_->setVisible(!live.empty() && !stateRows_.empty());
    for (const auto& [field, label] : stateRows_) {
        const std::vector<Value> values = valuesOf(*field);
        const Value* value = commonValue(values);
        label->setText(value ? stateText(level, *field, *value) : mixedMark);
    }
}

} // namespace gantry
