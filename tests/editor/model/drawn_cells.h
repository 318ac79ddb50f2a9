#pragma once

#include "editor/model/layer_edits.h"
#include "editor/model/stamp.h"

#include <QStringList>

// Cells as rows of text, from the top down. Terrain has its file's letters, and a tile is the last
// digit of its index. Of a stack, the front tile shows.

namespace gantry::test {

inline QStringList drawn(const LayerCells& cells, const CellRange& range) {
    QStringList rows;
    for (int y = range.high.y; y >= range.low.y; --y) {
        QString row;
        for (int x = range.low.x; x <= range.high.x; ++x) {
            const CellContent content = cells.at({x, y});
            row += content.tiles.empty() ? QString(cellLetter(content.terrain))
                                         : QString::number(content.tiles.back().index % 10U);
        }
        rows << row;
    }
    return rows;
}

inline QStringList drawn(const Stamp& stamp) {
    return drawn(stamp.cells, CellRange::at({}, stamp.size));
}

/// The active layer.
inline QStringList drawn(const OpenLevel& level, GridPoint low, GridPoint high) {
    return drawn(LayerCells::of(level.document(), level.activeLayer()->id), {low, high});
}

inline Stamp stampFrom(const QStringList& rows, const std::string& tileset = "a.tileset.json") {
    const int width = static_cast<int>(rows[0].size());
    std::vector<int> indices;
    for (const QChar letter : rows.join("")) {
        indices.push_back(letter.digitValue());
    }
    Stamp stamp = tileStamp(tileset, indices, width);
    if (stamp.empty()) {
        stamp.tilesets.clear();
        for (int y = 0; y < stamp.size.y; ++y) {
            for (int x = 0; x < width; ++x) {
                stamp.cells.terrain.set({x, y},
                                        *cellFromLetter(rows[stamp.size.y - 1 - y][x].toLatin1()));
            }
        }
    }
    return stamp;
}

/// A level with the layer "art" in front of "ground".
inline Document withArtLayer(ArtLayout layout = {}, double depth = 0) {
    return {.layers = {{.id = "ground", .name = "Ground"},
                       {.id = "art",
                        .name = "Art",
                        .kind = std::string(artKind),
                        .depth = depth,
                        .art = std::move(layout)}}};
}

} // namespace gantry::test
