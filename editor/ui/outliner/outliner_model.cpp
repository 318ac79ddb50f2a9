#include "editor/ui/outliner/outliner_model.h"

#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/user_text.h"

#include <QDataStream>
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
    const Node& node = nodeAt(index);
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return node.label;
    }
    if (role == Qt::UserRole) {
        return toQt(node.id);
    }
    // A row that is about to be removed has lost its entity already.
    const ResolvedEntity* entity = editor_.level().resolved().find(node.id);
    if (entity && role == searchRole) {
        QStringList words{node.label, toQt(entity->prefab)};
        for (const Member& component : entity->components) {
            words << toQt(component.name);
        }
        return words.join('\n');
    }
    if (entity && role == Qt::DecorationRole) {
        return entityIcon(*entity);
    }
    if (entity && role == Qt::ForegroundRole && entity->isPartOfInstance()) {
        return QColor(colours::dimText);
    }
    if (entity && role == Qt::ToolTipRole) {
        return asToolTip(node.label +
                         (entity->prefab.empty() ? "" : "\nFrom " + toQt(entity->prefab)));
    }
    return {};
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        value == data(index, role)) {
        return false;
    }
    editor_.edit("Rename", [&](Transaction& edit) {
        renameEntity(edit, idOf(index), value.toString().trimmed().toStdString());
    });
    return true;
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const bool hasRecord =
        index.isValid() && editor_.level().document().findEntity(nodeAt(index).id);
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
    editor_.edit("Change parent",
                 [&](Transaction& edit) { reparentEntities(edit, idsIn(*payload), idOf(parent)); });
    return true;
}

OutlinerModel::Node& OutlinerModel::parentFor(const ResolvedEntity& entity) {
    return editor_.level().resolved().parentOf(entity) ? nodes_.at(entity.parent) : root_;
}

bool OutlinerModel::isInPlace(const Node& node) const {
    const ResolvedLevel& resolved = editor_.level().resolved();
    const ResolvedEntity* entity = resolved.find(node.id);
    return entity != nullptr &&
           node.parent->id == (resolved.parentOf(*entity) ? entity->parent : EntityId());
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
    for (const EntityId& id : changed) {
        if (const auto node = nodes_.find(id); node == nodes_.end() || !isInPlace(node->second)) {
            misplaced.push_back(id);
            std::ranges::copy(resolved.childrenOf(id), std::back_inserter(misplaced));
        }
    }
    // Each row that comes or goes costs its views a pass over its siblings.
    if (constexpr std::size_t mostOneByOne = 256; misplaced.size() > mostOneByOne) {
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
    for (const EntityId& id : changed) {
        const ResolvedEntity* entity = resolved.find(id);
        // Most changes are moves, which no row shows, and each notice costs the view a search.
        if (entity && (nodes_.at(id).label != toQt(entity->label()) ||
                       nodes_.at(id).icon != entityIconName(*entity))) {
            Node& node = nodes_.at(id);
            node.icon = entityIconName(*entity);
            node.label = toQt(entity->label());
            Q_EMIT dataChanged(indexAt(node), indexAt(node));
        }
    }
}

void OutlinerModel::append(const ResolvedEntity& entity) {
    Node& parent = parentFor(entity);
    Node& node = nodes_[entity.id] = {entity.id, toQt(entity.label()), entityIconName(entity),
                                      &parent, static_cast<int>(parent.children.size())};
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
        nodes_.erase(last.id);
    }
    endRemoveRows();
}

} // namespace gantry
