#include "editor/ui/files/open_commands.h"

#include "editor/ui/common/progress.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/save_commands.h"
#include "shared/project/crash_repair.h"

#include <QFileDialog>

namespace gantry {
namespace {

/// A long file shows its progress at once. A short one does only if it turns out to be slow, as
/// one of nested prefabs can.
bool waitForReading(QWidget* window, const Path& file, const CurrentLevel::Reading& reading) {
    constexpr std::uintmax_t longFileBytes = 1'000'000;
    std::error_code error;
    const bool isLong = std::filesystem::file_size(file, error) > longFileBytes && !error;
    return runWithProgress(window, "Opening " + pathToQt(file.filename()), reading,
                           std::chrono::seconds(isLong ? 0 : 1));
}

} // namespace

void repairProject(QWidget* window, const Path& path) {
    if (const Problems repairs = repairAfterCrash(path); !repairs.empty()) {
        showProblems(window, "Gantry was stopped while it was changing this project's files.",
                     repairs);
    }
}

bool openUnasked(Editor& editor, QWidget* window, const Path& path) {
    editor.settle();
    CurrentLevel& current = editor.current();
    // Closing the last tab leaves a blank one, which gives way to the next level.
    const bool isBlank = current.isBlank();
    if (current.isElsewhere(path)) {
        repairProject(window, path);
    }
    const Result<bool> opened = current.open(path, std::bind_front(waitForReading, window));
    if (opened.value_or(false) && isBlank && current.tabs().size() == 2) {
        current.closeTab(*current.tabs().front());
    }
    if (!opened) {
        showProblems(window, "“" + pathToQt(path.filename()) + "” could not be opened.",
                     {opened.error()});
    }
    return opened.value_or(false);
}

bool openPath(Editor& editor, QWidget* window, const Path& path) {
    return (!editor.current().isElsewhere(path) || confirmLeaving(editor, window)) &&
           openUnasked(editor, window, path);
}

bool chooseAndOpen(Editor& editor, QWidget* window) {
    const QString chosen = QFileDialog::getOpenFileName(
        window, "Open a level or a project", pathToQt(startFolder(editor.current())),
        "Levels, prefabs and projects (*.level.json *.prefab.json gantry.json);;All files (*)");
    return !chosen.isEmpty() && openPath(editor, window, chosen.toStdString());
}

} // namespace gantry
