#include "editor/ui/files/outside_changes.h"

#include "editor/model/project_files.h"
#include "editor/ui/common/user_text.h"

#include <QGuiApplication>

#include <algorithm>

namespace gantry {
namespace {

/// When each file was last written.
struct Survey {
    Path root;
    std::map<std::string, std::filesystem::file_time_type> times;

    bool operator==(const Survey&) const = default;
};

Survey survey(const CurrentLevel& current) {
    if (!current.project()) {
        return {};
    }
    Survey result{.root = current.project()->root};
    std::vector<Asset> files = filesOf(*current.project());
    files.push_back({std::string(projectFileName)});
    for (const auto& [reference, kind] : files) {
        std::error_code ignored; // A file that is missing has the earliest time.
        result.times[reference] =
            std::filesystem::last_write_time(result.root / reference, ignored);
    }
    return result;
}

void reloadDocuments(Editor& editor) {
    OpenProject& project = editor.current().documents();
    std::ignore = project.settings();
    // By index, since reloading may read more files.
    for (std::size_t index = 0; index < project.files().size(); ++index) {
        OpenFile& file = project.files()[index];
        if (!file.hasChangedOnDisk()) {
            continue;
        }
        const QString name = "“" + toQt(file.title()) + "”";
        if (file.isModified()) {
            Q_EMIT editor.notice(name + " has changed on disk, and has unsaved changes here.");
            continue;
        }
        const auto reloaded = project.revert(file, "Reload " + file.title());
        Q_EMIT editor.notice(reloaded ? "Reloaded " + name + ", which had changed on disk."
                                      : toQt(formatProblem(reloaded.error())));
    }
}

} // namespace

void followOutsideChanges(Editor& editor, QObject& context) {
    const auto follow = [&editor,
                         left = std::optional<Survey>()](Qt::ApplicationState state) mutable {
        CurrentLevel& current = editor.current();
        if (state != Qt::ApplicationActive) {
            left = left ? left : survey(current);
            return;
        }
        // What is under way holds on to the documents as they are, so this waits for next time.
        if (!left || QGuiApplication::modalWindow() || editor.level().workspace().isEditing()) {
            return;
        }
        const Survey before = *std::exchange(left, std::nullopt);
        const Survey now = survey(current);
        if (now != before && now.root == before.root) {
            editor.settle();
            reloadDocuments(editor);
            current.rereadPrefabs();
        }
    };
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &context, follow);
}

} // namespace gantry
