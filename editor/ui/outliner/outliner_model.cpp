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
    const auto prepare = [this](const StagedDocument& level) {
        auto outline = std::make_unique<Outline>(level.document, level.resolved);
        const std::scoped_lock lock(preparedMutex_);
        prepared_ = {level.stage.mark(), std::move(outline)};
    };
    connect(&editor.current(), &CurrentLevel::preparing, this, prepare, Qt::DirectConnection);
    rebuild();
}

const OutlinerModel::Node& OutlinerModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Node*>(index.constInternalPointer())
                           : outline_->root();
}

QModelIndex OutlinerModel::indexAt(const Node& node) const {
    return node.holder ? createIndex(node.row, 0, &node) : QModelIndex();
}

QModelIndex OutlinerModel::indexOf(const EntityId& id) const {
    const Node* node = outline_->find(id);
    return node ? indexAt(*node) : QModelIndex();
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexAt(*nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexAt(*nodeAt(child).holder) : QModelIndex();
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

OutlinerModel::Row OutlinerModel::rowFor(const ResolvedEntity& entity) const {
    return Outline::rowOf(editor_.level().document(), editor_.level().resolved(), entity);
}

void OutlinerModel::rebuild() {
    const OpenLevel& level = editor_.level();
    std::unique_lock lock(preparedMutex_);
    auto [mark, prepared] = std::exchange(prepared_, {});
    lock.unlock();
    beginResetModel();
    outline_ = mark == level.stage().mark()
                   ? std::move(prepared)
                   : std::make_unique<Outline>(level.document(), level.resolved());
    endResetModel();
}

void OutlinerModel::follow(std::span<const EntityId> changed) {
    // Each row that comes, goes or changes costs its views a pass over its siblings.
    constexpr std::size_t mostOneByOne = 256;
    const QScopedValueRollback guard(following_, true);
    const ResolvedLevel& resolved = editor_.level().resolved();
    std::vector<EntityId> misplaced;
    std::vector<Row> altered; // Most changes are moves in the scene, which no row shows.
    for (const EntityId& id : changed) {
        const Node* node = outline_->find(id);
        const ResolvedEntity* entity = resolved.find(id);
        if (Row row = entity ? rowFor(*entity) : Row();
            !node || !entity || row.parent != node->shown.parent) {
            misplaced.push_back(id);
            std::ranges::copy(resolved.childrenOf(id), std::back_inserter(misplaced));
        } else if (row != node->shown) {
            altered.push_back(std::move(row));
        }
        if (misplaced.size() + altered.size() > mostOneByOne) {
            rebuild();
            return;
        }
    }
    const std::vector<const ResolvedEntity*> coming = resolved.withDescendants(misplaced);
    if (coming.size() > mostOneByOne) {
        rebuild();
        return;
    }
    for (const EntityId& id : misplaced) {
        remove(id);
    }
    // Those that were too deep to be listed under their ancestors are still there.
    for (const ResolvedEntity* entity : coming) {
        remove(entity->id);
    }
    for (const ResolvedEntity* entity : coming) {
        insert(rowFor(*entity));
    }
    change(altered);
}

void OutlinerModel::insert(Row row) {
    const Node& holder = outline_->holderFor(row);
    const int place = Outline::placeIn(holder, row);
    beginInsertRows(indexAt(holder), place, place);
    outline_->insert(std::move(row));
    endInsertRows();
}

void OutlinerModel::remove(const EntityId& id) {
    if (Node* node = outline_->find(id)) {
        beginRemoveRows(indexAt(*node->holder), node->row, node->row);
        outline_->remove(*node);
        endRemoveRows();
    }
}

void OutlinerModel::change(const std::vector<Row>& rows) {
    const auto nodeOf = [this](const Row& row) -> Node& { return *outline_->find(row.key.id); };
    const bool isReordered =
        std::ranges::any_of(rows, [&](const Row& row) { return row.key != nodeOf(row).shown.key; });
    if (isReordered) {
        Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    }
    for (const Row& row : rows) {
        Outline::change(nodeOf(row), row);
    }
    if (isReordered) {
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& index : before) {
            after << indexAt(nodeAt(index));
        }
        changePersistentIndexList(before, after);
        Q_EMIT layoutChanged({}, VerticalSortHint);
    }
    for (const Row& row : rows) {
        Q_EMIT dataChanged(indexAt(nodeOf(row)), indexAt(nodeOf(row)));
    }
}

} // namespace gantry
