#pragma once

#include "editor/model/outline_order.h"

#include <unordered_map>

namespace gantry {

/// The outliner's rows, as a tree in their order. It knows no view, so any thread can make one.
class Outline {
public:
    /// Rows nest no deeper. What lies below one at this depth is listed beside it, since the names
    /// would be out of sight, and Qt's views recurse.
    static constexpr int deepest = 32;

    /// What a row shows, and is sorted and filtered by.
    struct Row {
        OutlineKey key;
        EntityId parent; ///< Empty unless that exists.
        std::string_view icon;
        std::string prefab;
        std::string components; ///< Their names, one on each line.
        bool isPlaceholder = false;
        bool hidden = false;
        bool locked = false;

        bool operator==(const Row&) const = default;
    };

    struct Node {
        Row shown;
        Node* holder = nullptr; ///< The row that it is listed under.
        int row = 0;
        int depth = 0;
        std::vector<Node*> children;
    };

    Outline(const Document& document, const ResolvedLevel& resolved);
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    static Row rowOf(const Document& document, const ResolvedLevel& resolved,
                     const ResolvedEntity& entity);

    const Node& root() const { return root_; }
    Node* find(const EntityId& id);
    /// Where a row would be listed, and at which place there. Its parent must have a row.
    Node& holderFor(const Row& row);
    static int placeIn(const Node& holder, const Row& row);

    void insert(Row row);
    /// With the rows that are listed under it.
    void remove(Node& node);
    /// For a row with the same parent. It moves if its key is different.
    static void change(Node& node, Row row);

private:
    Node& make(Row row);
    static void attach(Node& node);
    static void detach(const Node& node);
    static void renumber(const Node& holder, int first);

    Node root_;
    std::unordered_map<EntityId, Node> nodes_;
};

} // namespace gantry
