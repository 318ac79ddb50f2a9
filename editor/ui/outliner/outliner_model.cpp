#include "editor/ui/outliner/outliner_model.h"

#include "editor/model/entity_edits.h"
#include "editor/model/flag_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/user_text.h"

#include <QDataStream>
#include <QFont>
#include <QMimeData>
#include <QScopedValueRollback>

namespace gantry {

namespace {

constexpr const char* idsMimeType = "application/x-gantry-entity-ids";

std::vector<EntityId> idsIn(const QMimeData& payload) {
    QStringList listed;
    QDataStream stream(payload.data(idsMimeType));
    stream >> listed;
    std::vector<EntityId> ids;
    for (const QString& id : listed) {
        ids.push_back(id.toStdString());
    }
    return ids;
}

QString toolTipOf(const OutlinerModel::Row& row, const QString& name) {
    QStringList lines{name};
    if (!row.prefab.empty()) {
        lines << "From " + toQt(row.prefab) + (row.isPlaceholder ? ", which cannot be read" : "");
    }
    if (row.key.isPart) {
        lines << "Part of a prefab. Edit the prefab to rename, reorder or delete it.";
    }
    return asToolTip(lines.join('\n'));
}

QFont slanted() {
    QFont font;
    font.setItalic(true);
    return font;
}

} // namespace

OutlinerModel::OutlinerModel(Editor& editor) : editor_(editor) {
    connect(&editor.current(), &CurrentLevel::replaced, this, &OutlinerModel::rebuild);
    connect(&editor.current(), &CurrentLevel::changed, this,
            [this](const Patch&, std::span<const EntityId> changed) { follow(changed); });
    rebuild();
}

const OutlinerModel::Node& OutlinerModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Node*>(index.constInternalPointer()) : root_;
}

QModelIndex OutlinerModel::indexAt(const Node& node) const {
    return &node == &root_ ? QModelIndex() : createIndex(node.row, 0, &node);
}

QModelIndex OutlinerModel::indexOf(const EntityId& id) const {
    const auto found = nodes_.find(id);
    return found == nodes_.end() ? QModelIndex() : indexAt(found->second);
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexAt(*nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexAt(*nodeAt(child).parent) : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(nodeAt(parent).children.size());
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rowAt(index);
    // A row that is about to be removed has lost its entity already.
    const auto entity = [&] { return editor_.level().resolved().find(row.key.id); };
    const auto name = [&] {
        return toQt(entity() ? shownName(editor_.level().document(), *entity()) : row.key.label);
    };
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return name();
    case Qt::UserRole:
        return toQt(row.key.id);
    case Qt::ToolTipRole:
        return toolTipOf(row, name());
    case Qt::DecorationRole:
        return entity() ? entityIcon(*entity()) : QVariant();
    case Qt::ForegroundRole:
        if (row.key.isPart) {
            return QColor(colours::dimText);
        }
        return row.prefab.empty() ? QVariant() : QColor(colours::accent);
    case Qt::FontRole:
        return row.key.isPart ? slanted() : QVariant();
    case Qt::AccessibleDescriptionRole:
        return QString(QString(row.hidden ? "Hidden. " : "") + (row.locked ? "Locked." : ""));
    case hiddenRole:
        return row.key.isPart ? QVariant() : row.hidden;
    case lockedRole:
        return row.key.isPart ? QVariant() : row.locked;
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role)) {
        return false;
    }
    const EntityId id = idOf(index);
    if (role == hiddenRole || role == lockedRole) {
        const EntityFlag flag = role == hiddenRole ? &EntityRecord::hidden : &EntityRecord::locked;
        const OpenLevel& level = editor_.level();
        const std::vector<EntityId> ids =
            level.isSelected(id) ? level.selection() : std::vector{id};
        editor_.edit(flagVerb(flag, value.toBool()),
                     [&](Transaction& edit) { setFlag(edit, ids, flag, value.toBool()); });
        return true;
    }
    if (role == Qt::EditRole) {
        editor_.edit("Rename", [&](Transaction& edit) {
            renameEntity(edit, id, value.toString().trimmed().toStdString());
        });
    }
    return role == Qt::EditRole;
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const bool hasRecord = index.isValid() && !rowAt(index).key.isPart;
    return QAbstractItemModel::flags(index) | Qt::ItemIsDropEnabled |
           (hasRecord ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QStringList OutlinerModel::mimeTypes() const {
    return {idsMimeType};
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& indexes) const {
    QStringList ids;
    for (const QModelIndex& index : indexes) {
        ids << toQt(idOf(index));
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODeviceBase::WriteOnly);
    stream << ids;
    auto* payload = new QMimeData;
    payload->setData(idsMimeType, bytes);
    return payload;
}

bool OutlinerModel::canDropMimeData(const QMimeData* payload, Qt::DropAction /*action*/,
                                    int /*row*/, int /*column*/, const QModelIndex& parent) const {
    return canReparent(editor_.level(), idsIn(*payload), idOf(parent));
}

bool OutlinerModel::dropMimeData(const QMimeData* payload, Qt::DropAction action, int row,
                                 int column, const QModelIndex& parent) {
    if (!canDropMimeData(payload, action, row, column, parent)) {
        return false;
    }
    const std::vector<EntityId> ids = idsIn(*payload);
    const OutlinePlace place{idOf(parent), idOf(index(row, 0, parent))};
    editor_.edit(row < 0 ? "Change parent" : "Move in outliner", [&](Transaction& edit) {
        if (row < 0) {
            reparentEntities(edit, ids, place.parent);
        } else {
            placeEntities(edit, ids, place);
        }
    });
    return true;
}

OutlinerModel::Node& OutlinerModel::parentFor(const ResolvedEntity& entity) {
    return editor_.level().resolved().parentOf(entity) ? nodes_.at(entity.parent) : root_;
}

bool OutlinerModel::isInPlace(const Node& node) const {
    const ResolvedLevel& resolved = editor_.level().resolved();
    const ResolvedEntity* entity = resolved.find(node.shown.key.id);
    return entity != nullptr &&
           node.parent->shown.key.id == (resolved.parentOf(*entity) ? entity->parent : EntityId());
}

OutlinerModel::Row OutlinerModel::rowFor(const ResolvedEntity& entity) const {
    Row row{.key = outlineKey(entity),
            .icon = entityIconName(entity),
            .prefab = entity.prefab,
            .isPlaceholder = entity.placeholder};
    for (const Member& component : entity.components) {
        row.components.append(component.name).push_back('\n');
    }
    if (const EntityRecord* record = editor_.level().document().findEntity(entity.id)) {
        row.hidden = record->hidden;
        row.locked = record->locked;
    }
    return row;
}

void OutlinerModel::rebuild() {
    beginResetModel();
    nodes_.clear();
    root_.children.clear();
    for (const ResolvedEntity* entity : editor_.level().resolved().topDown()) {
        append(*entity);
    }
    endResetModel();
}

void OutlinerModel::follow(std::span<const EntityId> changed) {
    const QScopedValueRollback guard(following_, true);
    const ResolvedLevel& resolved = editor_.level().resolved();
    std::vector<EntityId> misplaced;
    std::vector<Row> altered; // Most changes are moves in the scene, which no row shows.
    for (const EntityId& id : changed) {
        if (const auto node = nodes_.find(id); node == nodes_.end() || !isInPlace(node->second)) {
            misplaced.push_back(id);
            std::ranges::copy(resolved.childrenOf(id), std::back_inserter(misplaced));
        } else if (Row row = rowFor(*resolved.find(id)); row != node->second.shown) {
            altered.push_back(std::move(row));
        }
    }
    // Each row that comes, goes or changes costs its views a pass over its siblings.
    if (constexpr std::size_t mostOneByOne = 256;
        misplaced.size() + altered.size() > mostOneByOne) {
        rebuild();
        return;
    }
    for (const EntityId& id : misplaced) {
        if (const auto node = nodes_.find(id); node != nodes_.end()) {
            remove(node->second);
        }
    }
    for (const ResolvedEntity* entity : resolved.withDescendants(misplaced)) {
        const Node& parent = parentFor(*entity);
        const auto row = static_cast<int>(parent.children.size());
        beginInsertRows(indexAt(parent), row, row);
        append(*entity);
        endInsertRows();
    }
    for (Row& row : altered) {
        Node& node = nodes_.at(row.key.id);
        node.shown = std::move(row);
        Q_EMIT dataChanged(indexAt(node), indexAt(node));
    }
}

void OutlinerModel::append(const ResolvedEntity& entity) {
    Node& parent = parentFor(entity);
    Node& node =
        nodes_[entity.id] = {rowFor(entity), &parent, static_cast<int>(parent.children.size())};
    parent.children.push_back(&node);
}

void OutlinerModel::remove(Node& node) {
    std::vector<Node*>& siblings = node.parent->children;
    beginRemoveRows(indexAt(*node.parent), node.row, node.row);
    for (auto later = siblings.erase(siblings.begin() + node.row); later != siblings.end();
         ++later) {
        --(*later)->row;
    }
    for (std::vector<Node*> doomed{&node}; !doomed.empty();) {
        const Node last = std::move(*doomed.back());
        doomed.pop_back();
        doomed.insert(doomed.end(), last.children.begin(), last.children.end());
        nodes_.erase(last.shown.key.id);
    }
    endRemoveRows();
}

} // namespace gantry
