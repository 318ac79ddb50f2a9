#include "editor/ui/inspector/component_menu.h"

#include "editor/model/apply_edits.h"
#include "editor/model/component_edits.h"
#include "editor/model/component_values.h"
#include "editor/model/overrides.h"
#include "editor/model/shared_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/prefabs/prefab_commands.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_dialogs.h"
#include "shared/core/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gantry {
namespace {

std::optional<ComponentClip> copiedComponent() {
    return readComponentClip(QGuiApplication::clipboard()->text().toStdString());
}

QAction* addEntry(QMenu& menu, const QString& text, const QString& help, const QString& obstacle,
                  const std::function<void()>& run) {
    QAction* entry = menu.addAction(asMenuText(text));
    enableUnless(*entry, obstacle, help);
    QObject::connect(entry, &QAction::triggered, entry, run);
    return entry;
}

QString unless(bool isPossible, const QString& obstacle) {
    return isPossible ? QString() : obstacle;
}

} // namespace

ComponentCommands::ComponentCommands(Editor& editor, std::vector<EntityId> entities,
                                     std::string name)
    : editor_(editor), entities_(std::move(entities)), name_(std::move(name)),
      registry_(editor.level().prefabs().registry()) {}

bool ComponentCommands::anyEntity(const std::function<bool(const ResolvedEntity&)>& holds) const {
    return std::ranges::any_of(entities_, [&](const EntityId& id) {
        const ResolvedEntity* entity = editor_.level().resolved().find(id);
        return entity != nullptr && holds(*entity);
    });
}

bool ComponentCommands::hasPrefab() const {
    return anyEntity(
        [&](const ResolvedEntity& one) { return followsPrefab(editor_.level(), one); });
}

bool ComponentCommands::isOverridden() const {
    return anyEntity(
        [&](const ResolvedEntity& one) { return overridesComponent(editor_.level(), one, name_); });
}

bool ComponentCommands::isOverridden(const Field& field) const {
    return anyEntity([&](const ResolvedEntity& one) {
        return gantry::isOverridden(editor_.level().document(), one, name_, field.name);
    });
}

QString ComponentCommands::obstacleToApplying() const {
    return entities_.size() == 1 ? toQt(gantry::obstacleToApplying(editor_.level(), entities_[0]))
                                 : "Select just one instance to apply its changes.";
}

QString ComponentCommands::obstacleToApplying(const Field& field) const {
    const bool isPlace =
        anyEntity([&](const ResolvedEntity& one) { return isOwnPlace(one, name_, field.name); });
    return isPlace ? "Where an instance stands is its own." : obstacleToApplying();
}

std::set<std::string> ComponentCommands::sharedSources() const {
    std::set<std::string> sources;
    for (const EntityId& id : entities_) {
        sources.emplace(editor_.level().resolved().find(id)->shared.text(name_));
    }
    return sources;
}

void ComponentCommands::edit(std::string label,
                             const std::function<void(Transaction&)>& change) const {
    editor_.settle();
    editor_.edit(std::move(label), change);
}

void ComponentCommands::remove() const {
    edit("Remove " + name_, [&](Transaction& step) { removeComponent(step, entities_, name_); });
}

void ComponentCommands::revert() const {
    edit("Revert " + name_, [&](Transaction& step) { revertComponent(step, entities_, name_); });
}

void ComponentCommands::revert(const Field& field) const {
    edit("Revert " + lowerCase(toWords(field.name)),
         [&](Transaction& step) { revertField(step, entities_, name_, field.name); });
}

void ComponentCommands::apply(QWidget* window) const {
    editor_.settle();
    tryEdit(editor_, window, "The component could not be applied.", "Apply " + name_ + " to prefab",
            [&](Transaction& step) {
                return applyComponent(step, editor_.current().documents(), entities_[0], name_);
            });
}

void ComponentCommands::apply(const Field& field, QWidget* window) const {
    editor_.settle();
    tryEdit(editor_, window, "The value could not be applied.",
            "Apply " + lowerCase(toWords(field.name)) + " to prefab", [&](Transaction& step) {
                return applyField(step, editor_.current().documents(), entities_[0], name_,
                                  field.name);
            });
}

void ComponentCommands::makeUnique() const {
    edit("Make " + name_ + " unique",
         [&](Transaction& step) { makeComponentUnique(step, entities_, *type()); });
}

void ComponentCommands::share(QWidget* window) const {
    const auto save = [&](const std::string& title) {
        return editProject(editor_, "Share " + name_, [&](Transaction& step, OpenProject& project) {
            return shareComponent(step, project, entities_, *type(), title);
        });
    };
    if (askForText(window,
                   {.title = "Share " + toQt(name_),
                    .explanation = "These values go in the project's components folder. A change "
                                   "to them reaches every entity that uses them.",
                    .label = "Name",
                    .text = toQt(toWords(name_)),
                    .verb = "Share"},
                   save)) {
        editor_.current().rereadPrefabs();
    }
}

void ComponentCommands::showMenu(QWidget& parent, QPoint globalPoint) const {
    editor_.settle();
    QMenu& menu = *contextMenu(parent);
    addEntry(menu, "Reset to defaults", "Gives every field its default.",
             unless(type() != nullptr, "Its defaults are not known."), [self = *this] {
                 self.edit("Reset " + self.name_, [&](Transaction& step) {
                     resetComponent(step, self.entities_, *self.type());
                 });
             });
    if (hasPrefab()) {
        addPrefabEntries(menu, parent.window());
    }
    menu.addSeparator();
    addClipboardEntries(menu);
    if (type() && canShare(*type())) {
        menu.addSeparator();
        addSharingEntries(menu, parent.window());
    }
    menu.addSeparator();
    addEntry(menu, "Remove", "Takes the component away.",
             unless(!type() || !type()->essential, "Every entity has one."),
             [self = *this] { self.remove(); });
    menu.popup(globalPoint);
}

void ComponentCommands::showMenu(const Field& field, QWidget& parent, QPoint globalPoint) const {
    editor_.settle();
    QMenu& menu = *contextMenu(parent);
    const QString unset = unless(isOverridden(field), "It is not set here.");
    addEntry(menu, hasPrefab() ? "Revert to prefab" : "Revert to default",
             "Drops the value that is set here.", unset,
             [self = *this, &field] { self.revert(field); });
    if (hasPrefab()) {
        addEntry(menu, "Apply to prefab", "Makes this the prefab's value.",
                 unset.isEmpty() ? obstacleToApplying(field) : unset,
                 [self = *this, &field, window = parent.window()] { self.apply(field, window); });
    }
    menu.popup(globalPoint);
}

void ComponentCommands::addPrefabEntries(QMenu& menu, QWidget* window) const {
    const QString same = unless(isOverridden(), "It is as the prefab has it.");
    addEntry(menu, "Revert to prefab", "Drops what is changed here.", same,
             [self = *this] { self.revert(); });
    addEntry(menu, "Apply to prefab", "Moves what is changed here into the prefab.",
             same.isEmpty() ? obstacleToApplying() : same,
             [self = *this, window] { self.apply(window); });
}

void ComponentCommands::addClipboardEntries(QMenu& menu) const {
    addEntry(menu, "Copy", "Copies its values, for any entity, level or editor.", {},
             [self = *this] {
                 const ResolvedEntity& first =
                     *self.editor_.level().resolved().find(self.entities_.front());
                 QGuiApplication::clipboard()->setText(toQt(writeComponentClip(first, self.name_)));
             });
    const std::string copied = copiedComponent().value_or(ComponentClip()).component;
    const auto paste = [self = *this] { pasteCopiedComponent(self.editor_, self.entities_); };
    addEntry(menu, "Paste values", "Sets every field to what was copied.",
             unless(copied == name_, "Copy a " + toQt(name_) + " first."), paste);
    const bool isLacking =
        anyEntity([&](const ResolvedEntity& one) { return !one.components.contains(copied); });
    addEntry(menu, "Paste as new component", "Adds the copied " + toQt(copied) + ".",
             copied.empty() ? "Copy a component first."
                            : unless(isLacking, "It has a " + toQt(copied) + " already."),
             paste);
}

void ComponentCommands::addSharingEntries(QMenu& menu, QWidget* window) const {
    addEntry(menu, "Share as…", "Saves these values under a name, for other entities to use.",
             unless(editor_.current().project().has_value(),
                    "Save the level first, so that the values have a folder."),
             [self = *this, window] { self.share(window); });
    const std::set<std::string> used = sharedSources();
    QMenu* offered = menu.addMenu("Use shared");
    offered->setToolTipsVisible(true);
    for (const std::string& reference : sharedComponents(editor_.current().documents(), name_)) {
        QAction* entry = addEntry(
            *offered, shortName(reference), toQt(reference), {}, [self = *this, reference] {
                self.edit("Use shared " + self.name_, [&](Transaction& step) {
                    useSharedComponent(step, self.entities_, *self.type(), reference);
                });
            });
        entry->setCheckable(true);
        entry->setChecked(used == std::set{reference});
    }
    if (offered->isEmpty()) {
        offered->addAction("None yet: “Share as…” makes one")->setEnabled(false);
    }
    addEntry(menu, "Make unique", "Keeps the values, and stops following the shared component.",
             unless(used != std::set{std::string()}, "It uses no shared component."),
             [self = *this] { self.makeUnique(); });
}

QString shortName(const std::string& reference) {
    return reference.starts_with(builtinPrefix) ? toQt(reference.substr(builtinPrefix.size()))
                                                : pathToQt(Path(reference).stem().stem());
}

void pasteCopiedComponent(Editor& editor, const std::vector<EntityId>& entities) {
    const auto clip = copiedComponent();
    if (!clip) {
        Q_EMIT editor.notice("The clipboard holds no component. Copy one from its card's menu.");
        return;
    }
    editor.edit("Paste " + clip->component,
                [&](Transaction& edit) { pasteComponent(edit, entities, *clip); });
}

} // namespace gantry
