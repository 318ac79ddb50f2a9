#include "editor/ui/scripts/script_commands.h"

#include "editor/model/script_components.h"
#include "editor/model/script_definitions.h"
#include "editor/model/script_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/offer.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_dialogs.h"
#include "editor/ui/state/preferences.h"

#include <QDesktopServices>
#include <QProcess>
#include <QUrl>

namespace gantry {
namespace {

constexpr auto textEditorKey = "textEditor";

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

/// Only completion depends on them, so a failure stops nothing.
void writeDefinitions(Editor& editor, Result<void> (*write)(const AssetPaths&)) {
    if (const Result<void> written = write(editor.current().documents().paths()); !written) {
        Q_EMIT editor.notice("gantry.d.lua: " + toQt(written.error().message));
    }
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
    if (offerStep(window, "No text editor opened the script.",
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

void keepDefinitionsFresh(Editor& editor, QObject& owner) {
    const auto refresh = [&editor] { writeDefinitions(editor, refreshDefinitions); };
    QObject::connect(&editor.current(), &CurrentLevel::projectReplaced, &owner, refresh);
    refresh();
}

} // namespace gantry
