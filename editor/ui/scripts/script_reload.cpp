#include "editor/ui/scripts/script_reload.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/scripts/script_commands.h"
#include "editor/ui/state/script_log.h"

namespace gantry {
namespace {

constexpr auto waitingName = "scripts waiting";
constexpr std::chrono::milliseconds retryTime{100};

void showFailure(Editor& editor, const Problem& error) {
    Q_EMIT editor.notice(placeInScript(error.file, error.line) + ": " + toQt(error.message));
    if (editor.play().isActive()) {
        Q_EMIT editor.panelRequested("Problems");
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

void reloadScripts(Editor& editor) {
    OpenProject& project = editor.current().documents();
    const RegistryPtr before = project.registry();
    const RegistryPtr now = registryAt(project.paths());
    if (now == before) {
        return;
    }
    if (editor.isOccupied()) {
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

} // namespace gantry
