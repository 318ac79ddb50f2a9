#pragma once

#include "editor/import/import.h"
#include "shared/document/document.h"
#include "tests/support/scratch.h"

#include <QImage>

namespace gantry::test {

/// An empty project, and a folder of maps beside it. In all text, single quotes stand for double.
class MapDesk {
public:
    /// `tiles.png` is there already: red, green, blue and white tiles of 16 pixels, in two rows.
    MapDesk();

    Path root() const { return folder_ / "game"; }
    Path write(const std::string& name, std::string text) const;
    void paint(const std::string& name, const QImage& image) const;
    /// Replaces the first `from` in one of the project's files.
    void edit(const std::string& path, std::string from, std::string to) const;

    ImportRequest requestFor(const Path& source) const;
    /// Prepares and commits.
    Result<Import> import(const Path& source) const;
    /// Writes `map.tmx`, imports it and reads its level.
    Document level(const std::string& text) const;
    Document read(const std::string& path) const;
    /// What a check says of a level, a line for each problem.
    std::string check(const std::string& path) const;
    std::map<std::string, std::string> contents() const { return contentsOf(root()); }

private:
    Scratch folder_;
};

/// A map on a grid of 16 pixels, with `tiles.png` as its tileset, whose own content is `tiles`.
std::string tmx(int width, int height, const std::string& content, const std::string& tiles = {},
                const std::string& attributes = {});
std::string csvLayer(int id, const std::string& name, const std::string& cells,
                     const std::string& attributes = {});

/// From the top down, as in a level file.
std::string terrainRows(const Document& level, int width, int height);
/// The same with tile numbers and their flips, and spaces between.
std::string artRows(const Document& level, const LayerId& layer, int width, int height);
/// As JSON with single quotes. Empty if the entity does not set the component.
std::string fieldsOf(const Document& level, const EntityId& id, std::string_view component);
/// A line for each.
std::string warningsOf(const Import& import);

} // namespace gantry::test
