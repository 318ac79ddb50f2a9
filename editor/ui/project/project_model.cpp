#include "editor/ui/project/project_model.h"

#include "editor/model/game_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_marks.h"

#include <QMimeData>
#include <QWidget>

namespace gantry {
namespace {

constexpr const char* levelMimeType = "application/x-gantry-level";
constexpr const char* gameHeading = "Levels";
constexpr const char* spareHeading = "Not in the game";

QString headingOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Level:
        return spareHeading;
    case AssetKind::Prefab:
        return "Prefabs";
    case AssetKind::Component:
        return "Shared components";
    case AssetKind::Tileset:
        return "Tilesets";
    case AssetKind::Theme:
        return "Themes";
    case AssetKind::Sheet:
        return "Sprite sheets";
    case AssetKind::Script:
        return "Scripts";
    case AssetKind::Replay:
        return "Replays";
    default:
        return "Assets";
    }
}

QVariant badgeData(const Badge& badge, int role) {
    switch (role) {
    case Qt::DecorationRole:
        return badge.icon;
    case Qt::ToolTipRole:
        return asToolTip(badge.text);
    case Qt::AccessibleTextRole:
        return badge.text;
    default:
        return {};
    }
}

QFont bold(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

ProjectModel::ProjectModel(Editor& editor, QWidget& view)
    : QAbstractItemModel(&view), editor_(editor), view_(view) {
    const CurrentLevel* current = &editor.current();
    for (const auto signal :
         {&CurrentLevel::projectReplaced, &CurrentLevel::projectChanged, &CurrentLevel::saved}) {
        connect(current, signal, this, &ProjectModel::rescan);
    }
    connect(current, &CurrentLevel::historyChanged, this, &ProjectModel::refresh);
    connect(current, &CurrentLevel::tabsChanged, this, &ProjectModel::refresh);
    connect(&projectMarksOf(editor), &ProjectMarks::badgesChanged, this, &ProjectModel::refresh);
    rescan();
}

void ProjectModel::rescan() {
    files_.clear();
    if (const auto& project = editor_.current().project()) {
        for (const Asset& file : filesOf(*project)) {
            files_.push_back({file, toQt(titleOf(editor_, file))});
        }
    }
    refresh();
}

void ProjectModel::narrow(const QString& text) {
    filter_ = text.trimmed();
    refresh();
}

std::vector<ProjectModel::Section> ProjectModel::arrange() const {
    const CurrentLevel& current = editor_.current();
    if (!current.project()) {
        return {};
    }
    std::map<std::string, const OpenFile*> open;
    for (const OpenFile& file : current.documents().files()) {
        open[current.documents().referenceOf(file)] = &file;
    }
    std::vector<Section> sections;
    const auto add = [&](const QString& heading, Row row) {
        if (const auto found = open.find(row.file.reference); found != open.end()) {
            row.title = toQt(found->second->title());
            row.isModified = found->second->isModified();
            row.isShown = found->second == &current.shown();
        }
        if (!(row.title + '\n' + toQt(row.file.reference)).contains(filter_, Qt::CaseInsensitive)) {
            return;
        }
        if (sections.empty() || sections.back().title != heading) {
            sections.push_back({heading});
        }
        sections.back().rows.push_back(std::move(row));
    };
    const ProjectFile& game = current.project()->file;
    if (filter_.isEmpty()) {
        sections.push_back({gameHeading});
    }
    for (std::size_t place = 0; place < game.levels.size(); ++place) {
        const Asset level{plainReference(game.levels[place])};
        const auto found = std::ranges::find(files_, level, &Row::file);
        const bool isMissing = found == files_.end();
        add(gameHeading,
            {level, isMissing ? toQt(levelStem(level.reference)) : found->title, place, isMissing});
    }
    for (const Row& row : files_) {
        if (row.file.kind != AssetKind::Level || !placeInGame(game, row.file.reference)) {
            add(headingOf(row.file.kind), row);
        }
    }
    return sections;
}

void ProjectModel::refresh() {
    std::vector<Section> sections = arrange();
    const auto hasSameFiles = [](const Section& one, const Section& other) {
        return one.title == other.title &&
               std::ranges::equal(one.rows, other.rows, {}, &Row::file, &Row::file);
    };
    if (!std::ranges::equal(sections, sections_, hasSameFiles)) {
        beginResetModel();
        sections_ = std::move(sections);
        endResetModel();
        return;
    }
    sections_ = std::move(sections);
    for (int section = 0; section < rowCount(); ++section) {
        if (const QModelIndex heading = index(section, 0); rowCount(heading) > 0) {
            Q_EMIT dataChanged(index(0, NameColumn, heading),
                               index(rowCount(heading) - 1, BadgeColumn, heading));
        }
    }
}

// An index's id is its heading's row plus one, and zero for a heading.

const ProjectModel::Row* ProjectModel::rowAt(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : &sections_[index.internalId() - 1].rows[index.row()];
}

QModelIndex ProjectModel::indexOf(const std::string& reference) const {
    const std::string wanted = plainReference(reference);
    for (int section = 0; section < rowCount(); ++section) {
        const std::vector<Row>& rows = sections_[section].rows;
        for (int row = 0; row < std::ssize(rows); ++row) {
            if (rows[row].file.reference == wanted) {
                return index(row, NameColumn, index(section, 0));
            }
        }
    }
    return {};
}

QModelIndex ProjectModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(parent.row() + 1))
               : QModelIndex();
}

QModelIndex ProjectModel::parent(const QModelIndex& child) const {
    return index(static_cast<int>(child.internalId()) - 1, 0);
}

int ProjectModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(sections_.size());
    }
    const bool isHeading = parent.internalId() == 0 && parent.column() == NameColumn;
    return isHeading ? static_cast<int>(sections_[parent.row()].rows.size()) : 0;
}

int ProjectModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QVariant ProjectModel::data(const QModelIndex& index, int role) const {
    const Row* row = rowAt(index);
    if (index.column() != NameColumn) {
        const Badge* badge = row ? projectMarksOf(editor_).badge(row->file.reference) : nullptr;
        return badge ? badgeData(*badge, role) : QVariant();
    }
    if (row) {
        return rowData(*row, role);
    }
    switch (role) {
    case Qt::DisplayRole:
        return sections_[index.row()].title;
    case Qt::ForegroundRole:
        return QColor(colours::dimText);
    case Qt::FontRole:
        return bold(view_.font());
    default:
        return {};
    }
}

QVariant ProjectModel::rowData(const Row& row, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return QString((row.place ? QString::number(*row.place + 1) + "  " : QString()) +
                       row.title + (row.isModified ? " •" : ""));
    case Qt::DecorationRole:
        return row.isMissing ? icon("warning", colours::warning) : fileIcon(row.file.kind);
    case Qt::ToolTipRole:
        return asToolTip(toQt(row.file.reference) +
                         (row.isMissing ? "\nThis file is missing." : ""));
    case Qt::FontRole:
        return row.isShown ? bold(view_.font()) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags ProjectModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const Row* row = rowAt(index);
    const bool hasGame = withoutProject(editor_).isEmpty();
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (row) {
        return flags.setFlag(Qt::ItemIsDragEnabled, hasGame && row->file.kind == AssetKind::Level);
    }
    const QString& heading = sections_[index.row()].title;
    return flags.setFlag(Qt::ItemIsDropEnabled, heading == gameHeading || heading == spareHeading);
}

Qt::DropActions ProjectModel::supportedDropActions() const {
    return Qt::MoveAction;
}

QStringList ProjectModel::mimeTypes() const {
    return {levelMimeType};
}

QMimeData* ProjectModel::mimeData(const QModelIndexList& indexes) const {
    const Row* row = rowAt(indexes.value(0));
    auto* payload = new QMimeData;
    payload->setData(levelMimeType, QByteArray::fromStdString(row ? row->file.reference : ""));
    return payload;
}

bool ProjectModel::dropMimeData(const QMimeData* payload, Qt::DropAction /*action*/, int row,
                                int /*column*/, const QModelIndex& parent) {
    const Row* dragged = rowAt(indexOf(payload->data(levelMimeType).toStdString()));
    if (!dragged || !flags(parent).testFlag(Qt::ItemIsDropEnabled)) {
        return false;
    }
    const Row level = *dragged;
    std::optional<std::size_t> to;
    if (const Section& section = sections_[parent.row()]; section.title == gameHeading) {
        to = row >= 0 && row < std::ssize(section.rows)
                 ? *section.rows[row].place
                 : editor_.current().project()->file.levels.size();
        *to -= level.place && level.place < to ? 1 : 0;
    }
    placeLevel(editor_, view_.window(), level.file.reference, level.place, to);
    return true;
}

} // namespace gantry
