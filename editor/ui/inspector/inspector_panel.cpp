#include "editor/ui/inspector/inspector_panel.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/level_edits.h"
#include "editor/model/live_values.h"
#include "editor/model/prefab_review.h"
#include "editor/ui/common/notes.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/component_picker.h"
#include "editor/ui/inspector/simple_editors.h"
#include "editor/ui/scripts/script_commands.h"
#include "shared/core/text.h"

#include <QCoreApplication>
#include <QScrollBar>

namespace gantry {
namespace {

/// Often enough to follow, and seldom enough to read.
constexpr int millisecondsBetweenLiveValues = 200;
/// More would cost a running game its frames, and show little but dashes.
constexpr std::size_t mostLiveEntities = 200;

std::vector<std::string> commonComponents(const OpenLevel& level) {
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

} // namespace

InspectorPanel::InspectorPanel(Editor& editor)
    : editor_(editor), liveNote_(makeNote({}, "live")),
      add_(new QPushButton(icon("add"), "Add component")) {
    setObjectName("inspector");
    setMinimumWidth(300);
    keepDeleteKeys(*this);
    scroll_->setWidgetResizable(true);
    scroll_->setAccessibleName("Components");
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    liveNote_->setObjectName("live note");
    add_->setObjectName("add component");
    auto* bottom = new QVBoxLayout;
    bottom->setContentsMargins(8, 6, 8, 8);
    bottom->setSpacing(6);
    bottom->addWidget(liveNote_);
    bottom->addWidget(add_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scroll_, 1);
    layout->addLayout(bottom);

    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::replaced, this, [this] { rebuild(currentShape()); });
    connect(current, &CurrentLevel::selectionChanged, this, &InspectorPanel::follow);
    connect(current, &CurrentLevel::changed, this, [this](const Patch& patch) {
        // Painting changes nothing that shows here, and the selection may be large.
        if (patch.empty() || patch.settings || !patch.entities.empty()) {
            follow();
        }
    });
    connect(add_, &QPushButton::clicked, this, &InspectorPanel::pickComponent);
    connect(&editor, &Editor::addComponentRequested, this, &InspectorPanel::pickComponent);

    liveTimer_.setSingleShot(true);
    liveTimer_.setInterval(millisecondsBetweenLiveValues);
    connect(&liveTimer_, &QTimer::timeout, this, &InspectorPanel::showLive);
    connect(&editor.play(), &PlayControl::stateChanged, this, &InspectorPanel::showLive);
    connect(&editor.play(), &PlayControl::advanced, this, [this] {
        if (!editor_.play().isRunning()) {
            showLive();
        } else if (!liveTimer_.isActive()) {
            liveTimer_.start();
        }
    });
    rebuild(currentShape());
}

InspectorPanel::Shape InspectorPanel::currentShape() const {
    OpenLevel& level = editor_.level();
    Shape shape{level.selection(), commonComponents(level), level.prefabs().registry()};
    if (shape.entities.size() == 1) {
        const ResolvedEntity& entity = *level.resolved().find(shape.entities.front());
        shape.prefab = level.resolved().find(entity.owner)->prefab;
        shape.isPart = entity.isPartOfInstance();
        shape.isPlaceholder = entity.placeholder;
        shape.departures = departuresOf(level, entity);
    }
    return shape;
}

void InspectorPanel::follow() {
    if (Shape shape = currentShape(); shape == shape_) {
        refresh();
    } else {
        const Shape before = shape_;
        rebuild(std::move(shape));
        if (before.entities == shape_.entities) {
            revealNewCard(before);
        }
    }
}

/// A component that has just been added may be far out of sight.
void InspectorPanel::revealNewCard(const Shape& before) {
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (std::ranges::count(before.components, shape_.components[index]) == 0) {
            ComponentCard* card = cards_[index];
            QTimer::singleShot(0, card, [this, card] {
                // Until the page has been laid out, the card is not where it will be.
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                scroll_->ensureWidgetVisible(card);
            });
        }
    }
}

void InspectorPanel::rebuild(Shape shape) {
    const int scrolled =
        shape.entities == shape_.entities ? scroll_->verticalScrollBar()->value() : 0;
    shape_ = std::move(shape);
    cards_.clear();
    name_ = nullptr;
    heading_ = nullptr;
    levelCard_ = nullptr;
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 0, 8, 4);
    layout->setSpacing(6);
    addHeading(*layout);
    addCards(*layout);
    layout->addStretch();
    add_->setVisible(!shape_.entities.empty());
    refresh();

    // Later, because a button on the old page may be the reason for the new one.
    if (QWidget* old = scroll_->takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    scroll_->setWidget(page);
    scroll_->verticalScrollBar()->setValue(scrolled);
}

void InspectorPanel::addHeading(QBoxLayout& layout) {
    const std::vector<EntityId>& entities = shape_.entities;
    const ResolvedEntity* single =
        entities.size() == 1 ? editor_.level().resolved().find(entities.front()) : nullptr;
    if (entities.empty() || (single && !shape_.isPart)) {
        name_ = makeTextEditor(editor_, [this, entities](const ValueEdit& change) {
            rename(entities, *change({}).as<std::string>());
        });
        const char* ofFile = editor_.current().isPrefab() ? "Prefab name" : "Level name";
        QLabel* label = plainLabel(single ? "Name" : ofFile, "hint");
        name_->setObjectName("name");
        name_->nameAs(label->text());
        auto* row = new QHBoxLayout;
        row->addWidget(label);
        row->addWidget(name_, 1);
        layout.addLayout(row);
    } else if (single) {
        layout.addWidget(makeNote(toQt(single->label()), "title"));
    } else {
        layout.addWidget(
            makeNote(toQt(counted(entities.size(), "entity", "entities")) + " selected", "title"));
        layout.addWidget(makeNote("These are the components that all of them have.", "hint"));
    }
    if (single && shape_.isPlaceholder) {
        layout.addWidget(makeNote("Its prefab " + toQt(single->prefab) +
                                      " is missing or damaged. Nothing is lost by saving.",
                                  "warning"));
    } else if (single && !shape_.prefab.empty()) {
        heading_ = new PrefabHeading(editor_, *single);
        layout.addWidget(heading_);
    }
}

void InspectorPanel::addCards(QBoxLayout& layout) {
    if (shape_.entities.empty()) {
        levelCard_ = new LevelCard(editor_);
        layout.addWidget(levelCard_);
        layout.addSpacing(8);
        layout.addWidget(makeNote(
            "Select an entity in the scene or the outliner to see its components.", "hint"));
    }
    for (const Orphan& orphan : shape_.departures.orphans) {
        layout.addWidget(makeOrphanCard(editor_, orphan));
    }
    for (const std::string& name : shape_.components) {
        const bool isAdded = std::ranges::count(shape_.departures.added, name) > 0;
        cards_.push_back(new ComponentCard(editor_, shape_.entities, name, folded_, isAdded));
        layout.addWidget(cards_.back());
    }
    for (const std::string& name : shape_.departures.removed) {
        layout.addWidget(makeRemovedCard(editor_, shape_.entities.front(), name));
    }
}

void InspectorPanel::refresh() {
    const OpenLevel& level = editor_.level();
    if (name_) {
        name_->showValues(
            {shape_.entities.empty()
                 ? std::string(level.document().name())
                 : shownName(level.document(), *level.resolved().find(shape_.entities.front()))});
    }
    if (heading_) {
        heading_->refresh();
    }
    if (levelCard_) {
        levelCard_->refresh();
    }
    for (ComponentCard* card : cards_) {
        card->refresh();
    }
    showLive();
}

void InspectorPanel::showLive() {
    // Play may speak of a change to the level before this panel has heard of it.
    if (shape_.entities != editor_.level().selection()) {
        return;
    }
    const Session* game = editor_.play().session();
    const bool isTooMany = shape_.entities.size() > mostLiveEntities;
    for (ComponentCard* card : cards_) {
        card->showLive(isTooMany ? nullptr : game);
    }
    liveNote_->setVisible(game != nullptr && !cards_.empty());
    if (!game) {
        return;
    }
    const auto isThere = [&](const EntityId& id) {
        return isInGame(game->level(), game->world(), id);
    };
    if (isTooMany) {
        liveNote_->setText("Select fewer entities to see their values in the game.");
    } else if (std::ranges::any_of(shape_.entities, isThere)) {
        liveNote_->setText("Green values are the game's. Edits go to the level.");
    } else {
        liveNote_->setText("Not in the game just now. Edits go to the level.");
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
    if (!isVisible()) {
        Q_EMIT editor_.panelRequested("Inspector");
    }
    std::vector<const ComponentType*> missing;
    for (const std::string& name : shape_.registry->names()) {
        if (std::ranges::count(shape_.components, name) == 0) {
            missing.push_back(shape_.registry->find(name));
        }
    }
    std::ranges::stable_partition(
        missing, [](const ComponentType* type) { return type->script != nullptr; });
    // The registry is kept for as long as the list points into it.
    gantry::pickComponent(
        *add_, missing,
        [this, kept = shape_.registry](const ComponentType& type) {
            folded_.erase(type.name);
            editor_.edit("Add " + type.name, [&](Transaction& edit) {
                addComponent(edit, editor_.level().selection(), type);
            });
        },
        [this] { newScript(editor_, window()); });
}

} // namespace gantry
