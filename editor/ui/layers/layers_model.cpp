#include "editor/ui/layers/layers_model.h"

#include "editor/model/layer_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/layers/layer_commands.h"

#include <QMimeData>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr const char* layerMimeType = "application/x-gantry-layer";

bool isKnown(const Layer& layer) {
    return layer.isTerrain() || layer.isArt();
}

QVariant nameData(const Layer& layer, int role) {
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return toQt(layer.label());
    case Qt::DecorationRole:
        return icon(layer.isArt() ? "layer-art" : "layer");
    case Qt::ForegroundRole:
        return layer.visible ? QVariant() : QColor(colours::dimText);
    case Qt::ToolTipRole:
        return asToolTip(
            isKnown(layer)
                ? toQt(fmt::format("{}\n{} at depth {:g}. Double-click to rename; drag to reorder.",
                                   layer.label(), layer.isArt() ? "Art" : "Terrain", layer.depth))
                : "This version keeps this kind of layer, but cannot show it.");
    default:
        return {};
    }
}

/// A switch is faint in its usual state, so that the unusual one stands out.
QVariant switchData(int role, const char* iconName, bool isUsual, const char* text) {
    if (role == Qt::DecorationRole) {
        return icon(iconName, isUsual ? colours::dimText : colours::warning);
    }
    return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? text : QVariant();
}

} // namespace

LayersModel::LayersModel(Editor& editor, QObject* parent)
    : QAbstractTableModel(parent), editor_(editor) {
    connect(&editor.current(), &CurrentLevel::replaced, this, &LayersModel::follow);
    connect(&editor.current(), &CurrentLevel::changed, this, [this](const Patch& patch) {
        if (patch.layers) {
            follow();
        }
    });
    follow();
}

void LayersModel::follow() {
    const std::vector<Layer>& layers = editor_.level().document().layers;
    std::vector<Layer> rows(layers.rbegin(), layers.rend());
    if (!rows.empty() && std::ranges::equal(rows, rows_, {}, &Layer::id, &Layer::id)) {
        rows_ = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

const Layer& LayersModel::layerAt(const QModelIndex& index) const {
    return rows_.at(static_cast<std::size_t>(index.row()));
}

QModelIndex LayersModel::indexOf(const LayerId& id) const {
    return index(static_cast<int>(std::ranges::find(rows_, id, &Layer::id) - rows_.begin()), Name);
}

void LayersModel::toggle(const QModelIndex& index) {
    const LayerId id = layerAt(index).id;
    (index.column() == Visible ? toggleLayerVisible : toggleLayerLocked)(editor_, id);
}

int LayersModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LayersModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int{ColumnCount};
}

QVariant LayersModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Layer& layer = layerAt(index);
    if (index.column() == Visible) {
        return layer.visible
                   ? switchData(role, "eye", true, "Shown. Click to hide it, in the game too.")
                   : switchData(role, "eye-off", false, "Hidden. Click to show it.");
    }
    if (index.column() == Locked) {
        return layer.locked ? switchData(role, "lock", false, "Locked. Click to unlock it.")
                            : switchData(role, "unlock", true, "Unlocked. Click to lock it.");
    }
    return nameData(layer, role);
}

bool LayersModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole) {
        return false;
    }
    const Layer layer = layerAt(index);
    const std::string name = value.toString().trimmed().toStdString();
    if (name.empty() || name == layer.label()) {
        return false;
    }
    editor_.edit("Rename layer", [&](Transaction& edit) { renameLayer(edit, layer.id, name); });
    return true;
}

Qt::ItemFlags LayersModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    if (!isKnown(layerAt(index))) {
        return Qt::NoItemFlags;
    }
    const Qt::ItemFlags all = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    return index.column() == Name ? all | Qt::ItemIsEditable : all;
}

QStringList LayersModel::mimeTypes() const {
    return {layerMimeType};
}

QMimeData* LayersModel::mimeData(const QModelIndexList& indexes) const {
    if (indexes.empty()) {
        return nullptr;
    }
    auto* dragged = new QMimeData;
    dragged->setData(layerMimeType, QByteArray::fromStdString(layerAt(indexes.front()).id));
    return dragged;
}

bool LayersModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row,
                               int /*column*/, const QModelIndex& /*parent*/) {
    const LayerId id = data->data(layerMimeType).toStdString();
    const int from = indexOf(id).row();
    if (from < 0) {
        return false;
    }
    const int above = row < 0 ? rowCount() : std::min(row, rowCount());
    const int to = above > from ? above - 1 : above;
    reorderLayer(editor_, id, static_cast<std::size_t>(rowCount() - 1 - to));
    return true;
}

} // namespace gantry
