#pragma once

#include "editor/ui/state/editor.h"

class QMenu;
class QWidget;

namespace gantry {

/// What can be done to one component of some entities. Each command is one undo step.
///
/// It keeps the ids that it was made for, so a value that is committed as the selection changes
/// still goes to the entities that it was typed for.
class ComponentCommands {
public:
    ComponentCommands(Editor& editor, std::vector<EntityId> entities, std::string name);

    const std::vector<EntityId>& entities() const { return entities_; }
    const std::string& name() const { return name_; }
    /// Null for one that this release does not know.
    const ComponentType* type() const { return registry_->find(name_); }

    /// Whether any of the entities follows a prefab.
    bool hasPrefab() const;
    bool isOverridden() const;
    bool isOverridden(const Field& field) const;
    /// Why nothing of it can go to the prefab, or empty.
    QString obstacleToApplying() const;
    QString obstacleToApplying(const Field& field) const;
    /// The shared components that the entities use. An empty one stands for those that use none.
    std::set<std::string> sharedSources() const;

    void remove() const;
    void revert() const;
    void revert(const Field& field) const;
    void apply(QWidget* window) const;
    void apply(const Field& field, QWidget* window) const;
    void makeUnique() const;

    /// The menus copy what they need, so they may outlive this.
    void showMenu(QWidget& parent, QPoint globalPoint) const;
    void showMenu(const Field& field, QWidget& parent, QPoint globalPoint) const;

private:
    void addPrefabEntries(QMenu& menu, QWidget* window) const;
    void addClipboardEntries(QMenu& menu) const;
    void addSharingEntries(QMenu& menu, QWidget* window) const;
    void share(QWidget* window) const;
    void edit(std::string label, const std::function<void(Transaction&)>& change) const;
    bool anyEntity(const std::function<bool(const ResolvedEntity&)>& holds) const;

    Editor& editor_;
    std::vector<EntityId> entities_;
    std::string name_;
    RegistryPtr registry_;
};

/// What a prefab or a shared component is called: its file's name, without the endings.
QString shortName(const std::string& reference);

/// Adds the component that the system's clipboard holds, or sets its values.
void pasteCopiedComponent(Editor& editor, const std::vector<EntityId>& entities);

} // namespace gantry
