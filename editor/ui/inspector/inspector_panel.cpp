#include "editor/ui/inspector/inspector_panel.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/level_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/component_picker.h"
#include "editor/ui/inspector/simple_editors.h"
#include "shared/core/text.h"

#include <QScrollBar>

namespace gantry {
namespace {

QLabel* wrapped(const std::string& text, const char* role) {
    QLabel* label = plainLabel(toQt(text), role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace

InspectorPanel::InspectorPanel(Editor& editor)
    : editor_(editor), add_(new QPushButton(icon("add"), "Add component")) {
    setObjectName("inspector");
    setMinimumWidth(300);
    keepDeleteKeys(*this);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    add_->setObjectName("add component");
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(8, 6, 8, 8);
    bottom->addWidget(add_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scroll_);
    layout->addLayout(bottom);

    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::replaced, this, &InspectorPanel::rebuild);
    connect(current, &CurrentLevel::selectionChanged, this, &InspectorPanel::follow);
    connect(current, &CurrentLevel::changed, this, &InspectorPanel::follow);
    connect(add_, &QPushButton::clicked, this, &InspectorPanel::pickComponent);
    connect(&editor, &Editor::addComponentRequested, this, &InspectorPanel::pickComponent);
    rebuild();
}

std::vector<std::string> InspectorPanel::sharedComponents() const {
    const OpenLevel& level = editor_.level();
    std::vector<std::string> names;
    if (level.selection().empty()) {
        return names;
    }
    for (const Member& component : level.resolved().find(level.selection().front())->components) {
        const auto has = [&](const EntityId& id) {
            return level.resolved().find(id)->components.contains(component.name);
        };
        if (std::ranges::all_of(level.selection(), has)) {
            names.push_back(component.name);
        }
    }
    std::ranges::stable_sort(names, {}, [&](const std::string& name) {
        return level.registry().indexOf(name).value_or(~TypeIndex{0});
    });
    return names;
}

void InspectorPanel::follow() {
    if (entities_ == editor_.level().selection() && components_ == sharedComponents()) {
        refresh();
    } else {
        rebuild();
    }
}

void InspectorPanel::rebuild() {
    const OpenLevel& level = editor_.level();
    const int scrolled = entities_ == level.selection() ? scroll_->verticalScrollBar()->value() : 0;
    entities_ = level.selection();
    components_ = sharedComponents();
    cards_.clear();
    name_ = nullptr;
    levelCard_ = nullptr;
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 0, 8, 4);
    layout->setSpacing(6);

    const ResolvedEntity* single =
        entities_.size() == 1 ? level.resolved().find(entities_.front()) : nullptr;
    if (entities_.empty() || (single && !single->isPartOfInstance())) {
        name_ = makeTextEditor(editor_, [this, entities = entities_](const ValueEdit& change) {
            rename(entities, *change({}).as<std::string>());
        });
        name_->setObjectName("name");
        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel(single ? "Name" : "Level name", "hint"));
        row->addWidget(name_, 1);
        layout->addLayout(row);
    } else {
        layout->addWidget(
            wrapped(single ? single->label()
                           : counted(entities_.size(), "entity", "entities") + " selected",
                    "title"));
    }
    if (entities_.empty()) {
        levelCard_ = new LevelCard(editor_);
        layout->addWidget(levelCard_);
        layout->addSpacing(8);
        layout->addWidget(wrapped(
            "Select an entity in the scene or the outliner to see its components.", "hint"));
    } else if (single && single->placeholder) {
        layout->addWidget(wrapped("Its prefab " + single->prefab +
                                      " is missing or damaged. Nothing is lost by saving.",
                                  "warning"));
    } else if (single && !single->prefab.empty()) {
        layout->addWidget(wrapped("From the prefab " + single->prefab, "hint"));
    }
    for (const std::string& name : components_) {
        cards_.push_back(new ComponentCard(editor_, entities_, name, folded_));
        layout->addWidget(cards_.back());
    }
    layout->addStretch();
    add_->setVisible(!entities_.empty());

    // Later, because a button on the old page may be the reason for the new one.
    if (QWidget* old = scroll_->takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    scroll_->setWidget(page);
    scroll_->verticalScrollBar()->setValue(scrolled);
    refresh();
}

void InspectorPanel::refresh() {
    const OpenLevel& level = editor_.level();
    if (name_) {
        name_->showValues({entities_.empty() ? std::string(level.document().name())
                                             : level.resolved().find(entities_.front())->label()});
    }
    if (levelCard_) {
        levelCard_->refresh();
    }
    for (ComponentCard* card : cards_) {
        card->refresh();
    }
}

void InspectorPanel::rename(const std::vector<EntityId>& entities, const std::string& name) {
    editor_.edit("Rename", [&](Transaction& edit) {
        if (entities.empty()) {
            renameLevel(edit, name);
        } else {
            renameEntity(edit, entities.front(), name);
        }
    });
}

void InspectorPanel::pickComponent() {
    const Registry& registry = editor_.level().registry();
    std::vector<const ComponentType*> missing;
    for (const std::string& name : registry.names()) {
        if (std::ranges::find(components_, name) == components_.end()) {
            missing.push_back(registry.find(name));
        }
    }
    gantry::pickComponent(*add_, missing, [this](const ComponentType& type) {
        folded_.erase(type.name);
        editor_.edit("Add " + type.name,
                     [&](Transaction& edit) { addComponent(edit, entities_, type); });
        const auto place = std::ranges::find(components_, type.name) - components_.begin();
        QTimer::singleShot(0, cards_.at(place),
                           [this, card = cards_.at(place)] { scroll_->ensureWidgetVisible(card); });
    });
}

} // namespace gantry
