#include "editor/ui/importing/import_commands.h"

#include "editor/import/map/record_search.h"
#include "editor/ui/common/offer.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/files/start_commands.h"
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

QString fileFilters(bool mapsOnly) {
    QStringList all;
    QStringList names;
    std::map<QString, QStringList> patterns;
    for (const Importer& importer : importers()) {
        if (mapsOnly && importer.kind != ImportKind::Map) {
            continue;
        }
        const QStringList own = toQt(importer.endings).replace('.', "*.").split(' ');
        all << own;
        names << toQt(importer.name);
        patterns[names.back()] << own;
    }
    all.removeDuplicates();
    names.removeDuplicates();
    QStringList filters{(mapsOnly ? "Maps (" : "Maps, models, pictures and sounds (") +
                        all.join(' ') + ")"};
    for (const QString& name : names) {
        filters << name + " (" + patterns[name].join(' ') + ")";
    }
    return filters.join(";;") + ";;All files (*)";
}

QString lastFolder(Editor& editor) {
    const QString last = preferencesOf(editor).value(folderKey).toString();
    return last.isEmpty() ? QDir::homePath() : last;
}

/// Empty if the designer backs out.
Path findMovedMap(Editor& editor, QWidget* window, const Path& map) {
    const QString name = "“" + pathToQt(map.filename()) + "”";
    if (!offerStep(window, "The map " + name + " is no longer here.",
                   "It was in " + pathToQt(map.parent_path()) +
                       ". Show where it is now, and its levels will be brought up to date.",
                   "Find the map…")) {
        return {};
    }
    return QFileDialog::getOpenFileName(window, "Find " + name, lastFolder(editor),
                                        fileFilters(true))
        .toStdString();
}

/// Art can go beside a level that stands alone, but a map's levels need a game to be part of.
bool hasPlaceFor(Editor& editor, const Importer& importer) {
    return importer.kind == ImportKind::Map ? withoutProject(editor).isEmpty()
                                            : editor.current().project().has_value();
}

void offerProject(Editor& editor, QWidget* window) {
    if (offerStep(window, "Start a project to import into?",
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
    const QStringList chosen =
        QFileDialog::getOpenFileNames(window, "Import", lastFolder(editor), fileFilters(false));
    std::vector<Path> files;
    for (const QString& file : chosen) {
        files.emplace_back(file.toStdString());
    }
    if (!files.empty()) {
        preferencesOf(editor).set(folderKey, pathToQt(files.front().parent_path()));
        importFiles(editor, window, files);
    }
}

void importFiles(Editor& editor, QWidget* window, const std::vector<Path>& files,
                 const Record& options) {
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
        auto result = importer.and_then([&](const Importer* chosen) {
            return importFile(editor, window, *chosen, file, options);
        });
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

bool canImportAgain(Editor& editor, const std::string& level) {
    const auto& project = editor.current().project();
    return project && !level.empty() && mayBeImported(*project, level);
}

void importAgain(Editor& editor, QWidget* window, const std::string& level) {
    const auto& project = editor.current().project();
    const auto origin = project ? importedFrom(*project, level) : std::nullopt;
    if (!origin) {
        showProblems(window, "The level cannot be imported again.",
                     {{.message = "It is not like any that was made from a map."}});
        return;
    }
    std::error_code error;
    const Path map =
        exists(origin->map, error) ? origin->map : findMovedMap(editor, window, origin->map);
    if (!map.empty()) {
        importFiles(editor, window, {map}, {{std::string(recordOption), origin->record}});
    }
}

} // namespace gantry
