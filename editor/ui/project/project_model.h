#pragma once

#include "editor/model/project_files.h"
#include "editor/ui/state/editor.h"

#include <QAbstractItemModel>

namespace gantry {

/// The project's files under headings, of which the first holds the game's levels in order.
class ProjectModel : public QAbstractItemModel {
public:
    enum Column : std::uint8_t { NameColumn, BadgeColumn, ColumnCount };

    struct Row {
        Asset file;
        QString title;
        std::optional<std::size_t> place; ///< In the game, from 0.
        bool isMissing = false;
        bool isModified = false;
        bool isShown = false;
    };

    /// `view` is the parent, and that of any message.
    ProjectModel(Editor& editor, QWidget& view);

    /// Keeps the files whose names or paths contain `text`.
    void narrow(const QString& text);

    /// Null for a heading.
    const Row* rowAt(const QModelIndex& index) const;
    QModelIndex indexOf(const std::string& reference) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* payload, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Section {
        QString title;
        std::vector<Row> rows;
    };

    std::vector<Section> arrange() const;
    /// Looks at the disk again.
    void rescan();
    void refresh();
    QVariant rowData(const Row& row, int role) const;

    Editor& editor_;
    QWidget& view_;
    std::vector<Row> files_; ///< As the disk last had them.
    std::vector<Section> sections_;
    QString filter_;
};

} // namespace gantry
