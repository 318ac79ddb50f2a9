#pragma once

#include "editor/merge/wording.h"
#include "editor/ui/state/editor.h"

#include <QTimer>

namespace gantry {

constexpr auto conflictsPanelTitle = "Conflicts";

/// What merges have left for the designer to choose. It follows the documents themselves, so it is
/// the same whether they came from git, from merging in the editor or from an undo.
class ConflictList : public QObject {
    Q_OBJECT

public:
    struct Item {
        OpenFile* file;
        std::size_t place; ///< Among the conflicts of that file.
        Conflict conflict;

        bool operator==(const Item&) const = default;
    };

    explicit ConflictList(Editor& editor);

    /// Those of the shown level, then those of the files that have no scene of their own.
    const std::vector<Item>& items() const { return items_; }
    /// The other levels and prefabs that have some.
    const std::vector<Path>& otherFiles() const { return otherFiles_; }
    bool empty() const { return items_.empty() && otherFiles_.empty(); }
    /// The one that was last shown in the scene.
    std::optional<std::size_t> current() const { return current_; }

    /// Selects and frames what it is about.
    void show(std::size_t item);
    /// Each of these is one undo step.
    void choose(std::size_t item, MergeSide side);
    void chooseAll(MergeSide side);
    /// `file` must not be an element of otherFiles(), which opening it changes.
    void open(const Path& file);

Q_SIGNALS:
    void changed();
    void currentChanged();

private:
    void search();
    void refresh();
    std::vector<Item> findItems() const;
    std::vector<Path> findOtherFiles() const;
    void settle(std::span<const Item> items, MergeSide side, const std::string& label);

    Editor& editor_;
    std::vector<Item> items_;
    std::vector<Path> onDisk_;
    std::vector<Path> otherFiles_;
    std::optional<std::size_t> current_;
    QTimer searchSoon_; ///< Searching loads files, which must not happen in the middle of an edit.
};

ConflictList& conflictListOf(Editor& editor);

} // namespace gantry
