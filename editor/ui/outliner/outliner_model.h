#pragma once

#include "editor/ui/state/editor.h"

#include <QAbstractItemModel>

namespace gantry {

/// The level's entities as a tree, in no particular order. It follows edits row by row, so views
/// keep their scroll position and open branches.
class OutlinerModel : public QAbstractItemModel {
public:
    /// An entity's name, prefab and components, for a filter to search.
    static constexpr int searchRole = Qt::UserRole + 1;

    explicit OutlinerModel(Editor& editor);

    QModelIndex indexOf(const EntityId& id) const;
    static EntityId idOf(const QModelIndex& index) {
        return index.data(Qt::UserRole).toString().toStdString();
    }

    /// True while rows come and go because of an edit. A view's selection then changes by itself.
    bool isFollowing() const { return following_; }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    // Dropping rows on another makes them its children.
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* payload, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* payload, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Node {
        EntityId id;
        QString label;
        std::string_view icon;
        Node* parent = nullptr;
        int row = 0;
        std::vector<Node*> children;
    };

    const Node& nodeAt(const QModelIndex& index) const;
    QModelIndex indexAt(const Node& node) const;
    Node& parentFor(const ResolvedEntity& entity);
    bool isInPlace(const Node& node) const;
    void rebuild();
    void follow(std::span<const EntityId> changed);
    void append(const ResolvedEntity& entity);
    void remove(Node& node);

    Editor& editor_;
    bool following_ = false;
    Node root_;
    std::unordered_map<EntityId, Node> nodes_;
};

} // namespace gantry
