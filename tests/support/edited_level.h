#pragma once

#include "editor/model/layer_edits.h"
#include "editor/model/level_edits.h"
#include "shared/format/document_file.h"
#include "shared/project/project.h"
#include "tests/support/documents.h"

namespace gantry::test {

/// From one corner to the opposite one, both included.
inline void paintRectangle(Transaction& edit, const LayerId& layer, GridPoint from, GridPoint to,
                           Cell cell) {
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            edit.setCell(layer, {x, y}, cell);
        }
    }
}

/// A level that is open for editing, with no window.
struct EditedLevel {
    explicit EditedLevel(Document document = newLevel(), const Path& projectRoot = {})
        : level(workspace, std::move(document), prefabsAt(sourcePaths(projectRoot)), 1) {}

    template <class Edit>
    void edit(Edit change) {
        Transaction transaction(level, "Edit");
        change(transaction);
        transaction.commit();
    }

    std::string bytes() const { return writeDocument(level.document()); }
    const EntityRecord& recordOf(const EntityId& id) const {
        return level.document().entities.at(id);
    }
    const Record& componentsOf(const EntityId& id) const {
        return level.resolved().entities().at(id).components;
    }
    Cell cell(int x, int y) const {
        return level.document().cellsOf(level.activeLayer()->id).at({x, y});
    }

    Workspace workspace;
    OpenLevel level;
};

} // namespace gantry::test
