#include "editor/ui/importing/import_commands.h"

#include "editor/import/map/import_record.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/file_commands.h"
#include "editor/ui/importing/import_file.h"
#include "editor/ui/importing/import_report.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_marks.h"
#include "editor/ui/state/preferences.h"

#include <QDir>
#include <QFileDialog>

namespace gantry {
namespace {

constexpr auto folderKey = "importFolder";

QString fileFilters() {
    QStringList all;
    QStringList names;
    std::map<QString, QStringList> patterns;
    for (const Importer& importer : importers()) {
        const QStringList own = toQt(importer.endings).replace('.', "*.").split(' ');
        all << own;
        names << toQt(importer.name);
        patterns[names.back()] << own;
    }
    all.removeDuplicates();
    names.removeDuplicates();
    QStringList filters{"Maps, models, pictures and sounds (" + all.join(' ') + ")"};
    for (const QString& name : names) {
        filters << name + " (" + patterns[name].join(' ') + ")";
    }
    return filters.join(";;") + ";;All files (*)";
}

/// Art can go beside a level that stands alone, but a map's levels need a game to be part of.
bool hasPlaceFor(Editor& editor, const Importer& importer) {
    return importer.kind == ImportKind::Map ? withoutProject(editor).isEmpty()
                                            : editor.current().project().has_value();
}

void offerProject(Editor& editor, QWidget* window) {
    if (confirm(window, "Start a project to import into?",
                "Imported files are copied into a project's folder, and no project is open.",
                "Start a project…")) {
        startNewProject(editor, window);
    }
}

void showWhatCame(Editor& editor, QWidget* window, const Import& import) {
    CurrentLevel& current = editor.current();
    if (import.levels.empty()) {
        const auto prefab = std::ranges::find_if(import.assets, [](const std::string& asset) {
            return isAssetOfKind(asset, AssetKind::Prefab);
        });
        if (prefab != import.assets.end()) {
            showInProject(editor, *prefab);
            Q_EMIT editor.panelRequested("Library");
        } else if (!import.assets.empty()) {
            showInProject(editor, import.assets.front());
        }
        return;
    }
    if (std::ranges::count(import.levels, shownAsset(editor).reference) == 0 &&
        openPath(editor, window, current.project()->root / import.levels.front())) {
        editor.frame();
    }
    showInProject(editor, shownAsset(editor).reference);
}

} // namespace

void chooseAndImport(Editor& editor, QWidget* window) {
    Preferences& preferences = preferencesOf(editor);
    const QString last = preferences.value(folderKey).toString();
    const QStringList chosen = QFileDialog::getOpenFileNames(
        window, "Import", last.isEmpty() ? QDir::homePath() : last, fileFilters());
    std::vector<Path> files;
    for (const QString& file : chosen) {
        files.emplace_back(file.toStdString());
    }
    if (!files.empty()) {
        preferences.set(folderKey, pathToQt(files.front().parent_path()));
        importFiles(editor, window, files);
    }
}

void importFiles(Editor& editor, QWidget* window, const std::vector<Path>& files) {
    editor.settle();
    std::vector<ImportOutcome> outcomes;
    for (const Path& file : files) {
        const auto importer = importerOf(file);
        if (importer && !hasPlaceFor(editor, **importer)) {
            offerProject(editor, window);
            if (!hasPlaceFor(editor, **importer)) {
                break;
            }
        }
        auto result = importer.and_then(
            [&](const Importer* chosen) { return importFile(editor, window, *chosen, file); });
        if (!result && result.error().rule == cancelledRule) {
            Q_EMIT editor.notice("“" + pathToQt(file.filename()) + "” was not imported.");
            break;
        }
        outcomes.push_back({file, std::move(result)});
    }
    const auto rank = [](const ImportOutcome& outcome) {
        return !outcome.result ? 2 : outcome.result->levels.empty() ? 1 : 0;
    };
    if (const auto chief = std::ranges::min_element(outcomes, {}, rank);
        chief != outcomes.end() && chief->result) {
        showWhatCame(editor, window, *chief->result);
    }
    reportImports(editor, window, outcomes);
}

std::optional<Path> mapBehind(Editor& editor, const std::string& level) {
    const auto& project = editor.current().project();
    return project && !level.empty() ? importedFrom(*project, level) : std::nullopt;
}

void importAgain(Editor& editor, QWidget* window, const std::string& level) {
    const std::optional<Path> map = mapBehind(editor, level);
    if (std::error_code error; map && !exists(*map, error)) {
        showProblems(window, "The level cannot be imported again.",
                     {{.message = "The map that it was made from is no longer here.",
                       .remedy = "Put it back, or give its new place as \"source\" in its file in "
                                 "the project's imports folder.",
                       .file = map->string()}});
    } else if (map) {
        importFiles(editor, window, {*map});
    }
}

} // namespace gantry
