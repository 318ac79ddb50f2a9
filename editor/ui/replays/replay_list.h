#pragma once

#include "editor/ui/replays/proofs.h"

#include <QTreeWidget>

namespace gantry {

/// The project's levels, each with whether it is still won, and with its replays below it.
class ReplayList : public QTreeWidget {
public:
    explicit ReplayList(Editor& editor);

    /// Nothing if no row is chosen, or a level's is.
    std::optional<ProjectReplay> chosen() const;
    void renameChosen();
    void deleteChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        bool isReplay = false; ///< Then it is below the level that comes before it.
        std::string key;       ///< A replay's file, or a level's reference.
        QString name;
        QString result;
        QString icon;

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> wantedRows() const;
    void refresh();
    void activate(const QTreeWidgetItem& item);
    void rename(const Path& file, const std::string& name);

    Editor& editor_;
    std::vector<Row> rows_;
    std::string chosenKey_; ///< Outlasts the rows, which are made afresh.
    QTimer due_;
};

} // namespace gantry
