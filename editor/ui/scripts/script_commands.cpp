#include "editor/ui/scripts/script_commands.h"

#include "editor/model/script_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_dialogs.h"
#include "editor/ui/state/preferences.h"
#include "editor/ui/state/script_log.h"

#include <QApplication>
#include <QDesktopServices>
#include <QProcess>
#include <QUrl>

namespace gantry {
namespace {

constexpr auto textEditorKey = "textEditor";
constexpr auto waitingName = "scripts waiting";
constexpr std::chrono::milliseconds retryTime{100};

QString withoutFolder(Editor& editor) {
    return editor.current().project() ? "" : "Save the level first, so that scripts have a folder.";
}

/// That of the first script component in the selection, or empty.
Path selectedScript(Editor& editor) {
    const OpenLevel& level = editor.level();
    for (const EntityId& id : level.selection()) {
        for (const Member& component : level.resolved().find(id)->components) {
            if (Path file = scriptOfComponent(level.registry(), component.name); !file.empty()) {
                return file;
            }
        }
    }
    return {};
}

void chooseTextEditor(Editor& editor, QWidget* window) {
    Preferences& preferences = preferencesOf(editor);
    askForText(window,
               {.title = "Text editor",
                .explanation = "The program that opens scripts, such as: code -g {file}:{line}\n"
                               "Leave it empty for the one that your desktop uses for Lua files.",
                .label = "Command",
                .text = preferences.value(textEditorKey).toString(),
                .verb = "Use it"},
               [&](const std::string& command) {
                   preferences.set(textEditorKey, toQt(command));
                   return Result<void>();
               });
}

void showFailure(Editor& editor, const Problem& error) {
    Q_EMIT editor.notice(placeInScript(error.file, error.line) + ": " + toQt(error.message));
    if (editor.play().isActive()) {
        Q_EMIT editor.panelRequested("Problems");
    }
}

/// Only completion depends on them, so a failure stops nothing.
void writeDefinitions(Editor& editor, Result<void> (*write)(const AssetPaths&)) {
    if (const Result<void> written = write(editor.current().documents().paths()); !written) {
        Q_EMIT editor.notice("gantry.d.lua: " + toQt(written.error().message));
    }
}

void retryReload(Editor& editor) {
    auto* waiting = editor.findChild<QTimer*>(waitingName);
    if (!waiting) {
        waiting = new QTimer(&editor);
        waiting->setObjectName(waitingName);
        waiting->setSingleShot(true);
        QObject::connect(waiting, &QTimer::timeout, &editor, [&editor] { reloadScripts(editor); });
    }
    waiting->start(retryTime);
}

} // namespace

void addScriptRows(Table& table) {
    table.menu = "Entity/Script";
    table
        .add("new-script", "New script component…",
             "Starts a component of your own in Lua, and adds it to the selection.", newScript)
        .icon("category-scripts")
        .keys("Ctrl+Alt+N")
        .unless(withoutFolder);
    table
        .add("edit-script", "Edit script", "Opens the selection's script in your text editor.",
             [](Editor& editor, QWidget* window) {
                 openScript(editor, window, selectedScript(editor));
             })
        .icon("rename")
        .unless([](Editor& editor) {
            return QString(selectedScript(editor).empty()
                               ? "Select an entity that has a script component."
                               : "");
        });
    table.add("text-editor", "Text editor…", "Chooses the program that opens scripts.",
              chooseTextEditor);
}

void newScript(Editor& editor, QWidget* window) {
    editor.settle();
    if (const QString obstacle = withoutFolder(editor); !obstacle.isEmpty()) {
        showProblems(window, "There is nowhere to put a script yet.",
                     {{.message = obstacle.toStdString()}});
        return;
    }
    const std::vector<EntityId> entities = editor.level().selection();
    std::string made;
    const auto make = [&](const std::string& typed) {
        const std::string name = componentNameFor(typed);
        return editProject(editor, "New script " + name,
                           [&](Transaction& edit, OpenProject& project) {
                               return addScript(edit, project, name, entities,
                                                followDisk(editor, AssetKind::Script))
                                   .map([&](const std::string& reference) { made = reference; });
                           });
    };
    const QString use =
        entities.empty() ? "is listed under Add component" : "is added to the selection";
    if (askForText(window,
                   {.title = "New script component",
                    .explanation = "It becomes a Lua file in the project's scripts folder, " + use +
                                   ", and opens in your text editor. Saving the file reloads it.",
                    .label = "Name",
                    .verb = "Create"},
                   make)) {
        Q_EMIT editor.notice("Made “" + toQt(made) + "”.");
        openScript(editor, window, editor.current().project()->root / made);
    }
}

void openScript(Editor& editor, QWidget* window, const Path& file, int line) {
    writeDefinitions(editor, provideDefinitions);
    const Path whole = std::filesystem::absolute(file);
    QStringList call =
        textEditorCall(preferencesOf(editor).value(textEditorKey).toString(), whole, line);
    const QString program = call.empty() ? QString() : call.takeFirst();
    if (program.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(pathToQt(whole)))
                          : QProcess::startDetached(program, call)) {
        return;
    }
    const QString cause = program.isEmpty() ? "Your desktop has no program for Lua files."
                                            : "“" + program + "” could not be started.";
    if (confirm(window, "No text editor opened the script.",
                cause + " Choose one, or open this file yourself:\n" + pathToQt(whole),
                "Choose an editor…")) {
        chooseTextEditor(editor, window);
    }
}

QStringList textEditorCall(const QString& command, const Path& file, int line) {
    QStringList call = QProcess::splitCommand(command);
    if (!call.empty() && !command.contains("{file}")) {
        call << "{file}";
    }
    // The file goes in last, so that nothing in its name is taken for a blank.
    call.replaceInStrings("{line}", QString::number(std::max(line, 1)));
    call.replaceInStrings("{file}", pathToQt(file));
    return call;
}

QString placeInScript(const std::string& file, int line) {
    return pathToQt(Path(file).filename()) + (line > 0 ? ":" + QString::number(line) : QString());
}

void reloadScripts(Editor& editor) {
    OpenProject& project = editor.current().documents();
    const RegistryPtr before = project.registry();
    const RegistryPtr now = registryAt(project.paths());
    if (now == before) {
        return;
    }
    if (project.workspace().isEditing() || QApplication::activeModalWidget() ||
        QApplication::activePopupWidget()) {
        retryReload(editor);
        return;
    }
    Q_EMIT editor.typingMustEnd();
    Problems fresh = now->problems();
    std::erase_if(fresh, [&](const Problem& problem) {
        return std::ranges::count(before->problems(), problem) > 0;
    });
    const auto fault = std::ranges::find(fresh, Severity::Error, &Problem::severity);
    const bool breaks = fault != fresh.end();
    // A running game would go on without the component, and lose its state. A paused one is played
    // again once the script is mended.
    if (breaks && editor.play().isRunning()) {
        editor.play().setPaused(true);
    }
    scriptLogOf(editor.play()).clearErrors();
    project.rereadScripts();
    Q_EMIT editor.current().projectChanged();
    if (!fresh.empty()) {
        showFailure(editor, breaks ? *fault : fresh.front());
    } else {
        Q_EMIT editor.notice("Reloaded the scripts.");
    }
}

void reportScriptErrors(Editor& editor, QObject& owner) {
    ScriptLog& log = scriptLogOf(editor.play());
    QObject::connect(&log, &ScriptLog::failed, &owner,
                     [&editor](const Problem& error) { showFailure(editor, error); });
    // They name entities of the level that was played.
    QObject::connect(&editor.current(), &CurrentLevel::leaving, &log, &ScriptLog::clearErrors);
    QObject::connect(&editor.current(), &CurrentLevel::projectReplaced, &log,
                     &ScriptLog::clearLines);
}

void keepDefinitionsFresh(Editor& editor, QObject& owner) {
    const auto refresh = [&editor] { writeDefinitions(editor, refreshDefinitions); };
    QObject::connect(&editor.current(), &CurrentLevel::projectReplaced, &owner, refresh);
    refresh();
}

} // namespace gantry
