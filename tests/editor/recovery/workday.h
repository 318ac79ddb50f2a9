#pragma once

#include "editor/model/layer_edits.h"
#include "editor/recovery/journal.h"
#include "editor/recovery/left_work.h"
#include "shared/core/hash.h"
#include "shared/format/document_file.h"
#include "tests/support/scratch.h"

namespace gantry::test {

/// In the order of Workday::files. The level that has never been saved comes after them.
inline const std::array<Path, 4> gameFiles{"a.level.json", "box.prefab.json", "fall.component.json",
                                           "gantry.json"};

/// The text of each of those files, and of that level.
using Texts = std::array<std::string, 5>;

inline void writeGame(const Scratch& folder) {
    folder.write("game" / gameFiles[0], R"({"format": "gantry-level", "version": 1,
        "layers": [{"id": "ground", "blocks": [{"origin": [0, 0], "rows": ["^--^"]}]},
                   {"id": "art", "kind": "art", "tilesets": ["builtin:station"]}],
        "entities": [{"id": "e0", "prefab": "box.prefab.json"}]})");
    folder.write("game" / gameFiles[1],
                 R"({"format": "gantry-prefab", "version": 1, "entities": [{"id": "root"}]})");
    folder.write("game" / gameFiles[2],
                 R"({"format": "gantry-component", "version": 1, "type": "Gravity"})");
    folder.write("game" / gameFiles[3], R"({"format": "gantry-project", "version": 1,
        "name": "Game", "levels": ["a.level.json"]})");
}

/// An editor with the game that writeGame() wrote, and every kind of file open.
struct Workday {
    explicit Workday(const Scratch& folder, std::uint64_t seed = 1)
        : project(must(openProject(folder / "game")), seed, Path(GANTRY_SOURCE_DIR) / "assets"),
          random(seed) {
        for (const Path& name : gameFiles) {
            files.push_back(must(name == projectFileName ? project.settings()
                                                         : project.load(folder / "game" / name)));
        }
        files.push_back(&project.addUntitled());
    }

    OpenFile& level() const { return *files[0]; }

    Texts texts() const {
        Texts texts;
        std::ranges::transform(files, texts.begin(), [](const OpenFile* file) {
            return writeDocument(file->level->document());
        });
        return texts;
    }

    void name(OpenFile& file, const std::string& text) {
        Transaction edit(*file.level, "Name");
        edit.settings().set("name", text);
        edit.commit();
    }

    /// An edit, an undo, a redo, a save or a reload, by chance.
    void act() {
        OpenFile& any = *files[random.between(0, 4)];
        const int kind = random.between(0, 11);
        if (kind < 2 && !any.path.empty()) {
            must(project.save(any, Path(any.path)));
        } else if (kind < 4) {
            kind == 2 ? project.workspace().undo() : project.workspace().redo();
        } else if (kind == 4) {
            name(any, "Name " + formatHex(random.next()));
        } else if (kind == 5 && random.between(0, 2) == 0) {
            must(project.revert(any, "Revert"));
        } else {
            Transaction edit(*files[random.between(0, 2) == 0 ? 4 : 0]->level, "Edit");
            change(edit);
            edit.commit();
        }
    }

    /// Recovers all that was left under `folder`, which is at most one journal.
    bool recover(const Scratch& folder) {
        const std::vector<LeftWork> found = findLeftWork(folder / "journals");
        for (const LeftWork& work : found) {
            for (OpenFile* file : must(restore(project, must(rebuild(must(work.content)))))) {
                files[4] = file->path.empty() ? file : files[4];
            }
        }
        return !found.empty();
    }

    OpenProject project;
    Random random;
    std::vector<OpenFile*> files;

private:
    void change(Transaction& edit) {
        const EntityId id = "e" + std::to_string(random.between(0, 5));
        const GridPoint cell{32 * random.between(-1, 1), random.between(-1, 0)};
        const Layer layer = edit.document().layers[random.next() % edit.document().layers.size()];
        const int kind = random.between(0, 7);
        if (kind == 0) {
            edit.eraseEntity(id);
        } else if (kind == 1) {
            edit.in(*files[1]->level).entity("root").name = edit.entity(id).name =
                formatHex(random.next());
        } else if (kind == 2) {
            edit.entity(id).components.recordAt("Gravity").set("acceleration",
                                                               random.between(0, 999) / 7.0);
        } else if (kind == 3 && edit.document().layers.size() > 2) {
            removeLayer(edit, layer.id);
        } else if (kind == 3) {
            duplicateLayer(edit, layer.id);
        } else if (layer.isTerrain()) {
            edit.setCell(layer.id, cell, static_cast<Cell>(random.between(0, 2)));
        } else {
            const Tile tile{.tileset = 1, .index = 7, .flipX = kind == 4};
            edit.setTiles(layer.id, cell, TileStack(random.between(0, 2), tile));
        }
    }
};

} // namespace gantry::test
