#pragma once

#include "editor/ui/state/editor.h"

#include <QAbstractTableModel>

namespace gantry {

/// The shown level's layers, with the foremost in the first row.
class LayersModel final : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Name, Visible, Locked, ColumnCount };

    LayersModel(Editor& editor, QObject* parent);

    const Layer& layerAt(const QModelIndex& index) const;
    /// Invalid if there is no such layer.
    QModelIndex indexOf(const LayerId& id) const;
    /// For the columns that are on or off.
    void toggle(const QModelIndex& index);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    void follow();

    Editor& editor_;
    /// A copy, since views must be warned before rows change, and the level tells only afterwards.
    std::vector<Layer> rows_;
};

} // namespace gantry
