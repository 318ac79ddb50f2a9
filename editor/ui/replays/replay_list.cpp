#include "editor/ui/replays/replay_list.h"

#include "editor/model/replay_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/replays/replay_commands.h"
#include "editor/ui/replays/wording.h"
#include "shared/core/text.h"
#include "shared/replay/replay_names.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace gantry {
namespace {

constexpr int nameColumn = 0;
constexpr int resultColumn = 1;

std::string keyOf(const QTreeWidgetItem& item) {
    return item.data(nameColumn, Qt::UserRole).toString().toStdString();
}

QIcon iconNamed(const QString& name) {
    return icon(name, name == "check"     ? colours::playing
                      : name == "error"   ? colours::error
                      : name == "warning" ? colours::warning
                                          : colours::dimText);
}

/// Those of the game, then any other that has a replay or is shown. Last comes an empty one if
/// there are replays too damaged to name a level.
std::vector<std::string> levelsToList(const CurrentLevel& current, const Project& project,
                                      std::span<const ProjectReplay> replays) {
    std::vector<std::string> levels = listedLevels(project);
    const auto include = [&](const std::string& level) {
        if (!level.empty() && std::ranges::count(levels, level) == 0) {
            levels.push_back(level);
        }
    };
    for (const ProjectReplay& one : replays) {
        include(one.level);
    }
    if (!current.isPrefab()) {
        include(current.reference());
    }
    if (std::ranges::count(replays, "", &ProjectReplay::level) > 0) {
        levels.emplace_back();
    }
    return levels;
}

/// The text and the icon of a level's row.
std::pair<std::string, const char*> summaryOf(Standing standing, std::size_t failures) {
    const std::string failing = counted(failures, "replay fails", "replays fail");
    if (standing == Standing::Broken) {
        return {"No longer won", "error"};
    }
    if (failures > 0) {
        return {(standing == Standing::Beatable ? "Beatable, but " : "No proof, and ") + failing,
                "warning"};
    }
    if (standing == Standing::Beatable) {
        return {"Beatable", "check"};
    }
    return {"No proof yet. Win it, and keep the run.", "replay"};
}

} // namespace

ReplayList::ReplayList(Editor& editor) : editor_(editor) {
    setObjectName("replays");
    setAccessibleName("Levels and their replays");
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setItemsExpandable(false);
    setRootIsDecorated(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->resizeSection(nameColumn, 190);
    keepDeleteKeys(*this);
    keepRenameKey(*this);

    // Put off, since a click on a row can change what the rows are.
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &ReplayList::refresh);
    connect(&proofsOf(editor), &Proofs::changed, &due_, qOverload<>(&QTimer::start));
    connect(itemDelegate(), &QAbstractItemDelegate::closeEditor, &due_,
            qOverload<>(&QTimer::start));
    connect(&editor, &Editor::typingMustEnd, this, [this] { finishRenaming(*this); });
    connect(&editor.current(), &CurrentLevel::opened, this, [this] {
        const CurrentLevel& current = editor_.current();
        const std::string level = current.reference();
        if (const auto replay = chosen(); !replay || replay->level != level) {
            chosenKey_ = level;
        }
    });
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { chosenKey_ = item ? keyOf(*item) : chosenKey_; });
    connect(this, &QTreeWidget::itemClicked, this, [this] {
        if (const auto replay = chosen(); replay && !replay->passed()) {
            showDeparture(editor_, window(), *replay);
        }
    });
    connect(this, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { activate(*item); });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item->parent()) {
            rename(keyOf(*item), item->text(nameColumn).trimmed().toStdString());
        }
    });
    due_.start();
}

std::optional<ProjectReplay> ReplayList::chosen() const {
    const std::vector<ProjectReplay>& replays = proofsOf(editor_).replays();
    const auto found = std::ranges::find(replays, Path(chosenKey_), &ProjectReplay::file);
    return found == replays.end() ? std::nullopt : std::optional(*found);
}

void ReplayList::renameChosen() {
    if (chosen()) {
        editItem(currentItem(), nameColumn);
    }
}

void ReplayList::deleteChosen() {
    if (const auto replay = chosen()) {
        editor_.edit("Delete replay " + replayName(replay->file),
                     [&](Transaction& edit) { deleteReplay(edit, replay->file); });
    }
}

void ReplayList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F2) {
        renameChosen();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        deleteChosen();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

std::vector<ReplayList::Row> ReplayList::wantedRows() const {
    const CurrentLevel& current = editor_.current();
    const std::optional<Project>& project = current.project();
    if (!project) {
        return {{.name = "No replays",
                 .result = "Save the level, win it, and keep the run: each edit is then checked.",
                 .icon = "replay"}};
    }
    const Proofs& proofs = proofsOf(editor_);
    std::vector<Row> rows;
    for (const std::string& level : levelsToList(current, *project, proofs.replays())) {
        std::vector<Row> below;
        std::size_t failures = 0;
        for (const ProjectReplay& one : proofs.replays()) {
            if (one.level == level) {
                failures += one.passed() ? 0 : 1;
                below.push_back({true, one.file.string(), toQt(replayName(one.file)),
                                 toQt(describeResult(one)), one.passed() ? "replay" : "error"});
            }
        }
        const auto [text, mark] = summaryOf(proofs.standingOf(level), failures);
        rows.push_back(level.empty()
                           ? Row{.name = "Unreadable replays", .icon = "warning"}
                           : Row{false, level, toQt(titleOf(editor_, {level})), toQt(text), mark});
        rows.insert(rows.end(), below.begin(), below.end());
    }
    return rows;
}

void ReplayList::refresh() {
    if (state() == EditingState) {
        return;
    }
    const std::string wantedKey = chosenKey_;
    if (std::vector<Row> wanted = wantedRows(); wanted != rows_) {
        rows_ = std::move(wanted);
        const QSignalBlocker quiet(this);
        clear();
        QTreeWidgetItem* level = nullptr;
        for (const Row& row : rows_) {
            auto* item = row.isReplay ? new QTreeWidgetItem(level) : new QTreeWidgetItem(this);
            level = row.isReplay ? level : item;
            item->setText(nameColumn, row.name);
            item->setText(resultColumn, row.result);
            item->setIcon(nameColumn, iconNamed(row.icon));
            item->setData(nameColumn, Qt::UserRole, toQt(row.key));
            item->setToolTip(nameColumn, asToolTip(toQt(row.key)));
            item->setToolTip(resultColumn, asToolTip(row.result));
            if (row.isReplay) {
                item->setFlags(item->flags() | Qt::ItemIsEditable);
            } else {
                QFont strong = font();
                strong.setWeight(QFont::DemiBold);
                item->setFont(nameColumn, strong);
            }
        }
        expandAll();
    }
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if (!wantedKey.empty() && keyOf(**item) == wantedKey && *item != currentItem()) {
            setCurrentItem(*item);
        }
    }
}

void ReplayList::activate(const QTreeWidgetItem& item) {
    const auto replay = chosen();
    const std::optional<Project>& project = editor_.current().project();
    if (replay && replay->verdict && !replay->passed()) {
        showDeparture(editor_, window(), *replay);
    } else if (replay) {
        watchReplay(editor_, window(), *replay);
    } else if (project && !item.parent() &&
               project->paths().pathOf(keyOf(item), AssetKind::Level)) {
        openPath(editor_, window(), project->root / keyOf(item));
    }
}

void ReplayList::rename(const Path& file, const std::string& name) {
    rows_.clear(); // The row shows what was typed, whether or not that is taken.
    editor_.edit("Rename replay", [&](Transaction& edit) {
        if (const Result<Path> renamed = renameReplay(edit, file, name)) {
            chosenKey_ = renamed->string();
        } else {
            Q_EMIT editor_.notice(toQt(explain(renamed.error())));
        }
    });
}

} // namespace gantry
