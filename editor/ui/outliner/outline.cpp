#include "editor/ui/outliner/outline.h"

#include "editor/ui/common/entity_icons.h"

namespace gantry {
namespace {

const OutlineKey& keyOfNode(const Outline::Node* node) {
    return node->shown.key;
}

} // namespace

Outline::Outline(const Document& document, const ResolvedLevel& resolved) {
    nodes_.reserve(resolved.entities().size());
    std::vector<Node*> holders;
    for (const ResolvedEntity* entity : resolved.topDown()) {
        Node& node = make(rowOf(document, resolved, *entity));
        if (node.holder->children.empty()) {
            holders.push_back(node.holder);
        }
        node.holder->children.push_back(&node);
    }
    for (Node* holder : holders) {
        std::ranges::sort(holder->children, comesBefore, keyOfNode);
        renumber(*holder, 0);
    }
}

Outline::Row Outline::rowOf(const Document& document, const ResolvedLevel& resolved,
                            const ResolvedEntity& entity) {
    Row row{.key = outlineKey(entity),
            .parent = resolved.parentOf(entity) ? entity.parent : EntityId(),
            .icon = entityIconName(entity),
            .prefab = entity.prefab,
            .isPlaceholder = entity.placeholder};
    for (const Member& component : entity.components) {
        row.components.append(component.name).push_back('\n');
    }
    if (const EntityRecord* record = document.findEntity(entity.id)) {
        row.hidden = record->hidden;
        row.locked = record->locked;
    }
    return row;
}

Outline::Node* Outline::find(const EntityId& id) {
    const auto found = nodes_.find(id);
    return found == nodes_.end() ? nullptr : &found->second;
}

Outline::Node& Outline::holderFor(const Row& row) {
    Node& parent = row.parent.empty() ? root_ : nodes_.at(row.parent);
    return parent.depth < deepest ? parent : *parent.holder;
}

int Outline::placeIn(const Node& holder, const Row& row) {
    const auto place = std::ranges::lower_bound(holder.children, row.key, comesBefore, keyOfNode);
    return static_cast<int>(place - holder.children.begin());
}

void Outline::insert(Row row) {
    attach(make(std::move(row)));
}

void Outline::remove(Node& node) {
    detach(node);
    for (std::vector<Node*> doomed{&node}; !doomed.empty();) {
        const Node last = std::move(*doomed.back());
        doomed.pop_back();
        doomed.insert(doomed.end(), last.children.begin(), last.children.end());
        nodes_.erase(last.shown.key.id);
    }
}

void Outline::change(Node& node, Row row) {
    if (std::exchange(node.shown, std::move(row)).key != node.shown.key) {
        detach(node);
        attach(node);
    }
}

Outline::Node& Outline::make(Row row) {
    Node& holder = holderFor(row);
    Node& node = nodes_[row.key.id];
    node = {.shown = std::move(row), .holder = &holder, .depth = holder.depth + 1};
    return node;
}

void Outline::attach(Node& node) {
    const int place = placeIn(*node.holder, node.shown);
    node.holder->children.insert(node.holder->children.begin() + place, &node);
    renumber(*node.holder, place);
}

void Outline::detach(const Node& node) {
    node.holder->children.erase(node.holder->children.begin() + node.row);
    renumber(*node.holder, node.row);
}

void Outline::renumber(const Node& holder, int first) {
    for (int row = first; row < std::ssize(holder.children); ++row) {
        holder.children[row]->row = row;
    }
}

} // namespace gantry
