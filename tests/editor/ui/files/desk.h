#pragma once

#include "editor/ui/common/user_text.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/scratch.h"

#include <QPushButton>

#include <fmt/format.h>

namespace gantry::test {

/// A level of that name, with an instance of the game's prefab.
inline std::string levelNamed(const std::string& name) {
    return fmt::format(R"({{"format": "gantry-level", "version": 1, "name": "{}",
        "entities": [{{"id": "one", "prefab": "box.prefab.json"}}]}})",
                       name);
}

inline std::string prefabNamed(const std::string& name) {
    return fmt::format(
        R"({{"format": "gantry-prefab", "version": 1, "entities": [{{"id": "root", "name": "{}"}}]}})",
        name);
}

/// A game of one level and one prefab.
struct SmallGame : Scratch {
    SmallGame() {
        write("game/gantry.json", R"({"format": "gantry-project", "version": 1, "name": "Game",
            "levels": ["levels/a.level.json"]})");
        write("game/box.prefab.json", prefabNamed("Box"));
        write(level, levelNamed("A"));
    }

    const Path root = path() / "game";
    const Path level = root / "levels/a.level.json";
};

/// A designer who works with files.
struct Desk : Designer {
    void addEntity(const EntityId& id) {
        editor.edit("Add", [&](Transaction& edit) { edit.entity(id); });
    }
    bool has(const EntityId& id) const { return editor.level().document().findEntity(id); }
    std::string title() { return editor.current().title(); }

    /// What the bar over the scene says of changes on disk, if it shows.
    QString diskNews() const {
        const auto* bar = window.findChild<QWidget*>("diskBar");
        QStringList lines;
        for (const QLabel* label : bar->findChildren<QLabel*>()) {
            lines << label->text();
        }
        return bar->isVisible() ? lines.join('\n') : QString();
    }
};

} // namespace gantry::test
