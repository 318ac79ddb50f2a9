#pragma once

#include "editor/ui/outliner/outline.h"
#include "editor/ui/state/editor.h"

#include <QAbstractItemModel>

#include <mutex>

namespace gantry {

/// The level's entities as a tree. It follows edits row by row, so views keep their scroll position
/// and open branches.
class OutlinerModel : public QAbstractItemModel {
public:
    // An entity's own flags. They have no value for a part of an instance, which has none.
    static constexpr int hiddenRole = Qt::UserRole + 1;
    static constexpr int lockedRole = Qt::UserRole + 2;

    using Row = Outline::Row;

    explicit OutlinerModel(Editor& editor);

    QModelIndex indexOf(const EntityId& id) const;
    /// For an index of this model or of a proxy.
    static EntityId idOf(const QModelIndex& index) {
        return index.data(Qt::UserRole).toString().toStdString();
    }
    const Row& rowAt(const QModelIndex& index) const { return nodeAt(index).shown; }

    /// True while rows come and go because of an edit. A view's selection then changes by itself.
    bool isFollowing() const { return following_; }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    /// Renames. A flag that is set on a selected row is set on the whole selection.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    // Rows that are dropped on another become its children, and between two take that place.
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* payload, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* payload, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    using Node = Outline::Node;

    const Node& nodeAt(const QModelIndex& index) const;
    QModelIndex indexAt(const Node& node) const;
    Row rowFor(const ResolvedEntity& entity) const;
    void rebuild();
    void follow(std::span<const EntityId> changed);
    void insert(Row row);
    void remove(const EntityId& id);
    void change(const std::vector<Row>& rows);

    Editor& editor_;
    bool following_ = false;
    std::unique_ptr<Outline> outline_;
    /// Made by the thread that read a large level, for its Stage as it then was.
    std::pair<Stage::Mark, std::unique_ptr<Outline>> prepared_;
    std::mutex preparedMutex_;
};

} // namespace gantry
