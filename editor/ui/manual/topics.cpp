#include "editor/ui/manual/topics.h"

#include <QDialog>
#include <QDockWidget>

#include <algorithm>

namespace gantry {

std::span<const TitledTopic> titledTopics() {
    static constexpr auto topics = std::to_array<TitledTopic>({
        {"Outliner", "panels#the-outliner"},
        {"Project", "projects#the-project-panel"},
        {"Layers", "painting#the-layers-panel"},
        {"Inspector", "panels#the-inspector"},
        {"Conflicts", "git#conflicts"},
        {"Library", "projects#the-library"},
        {"Tiles", "painting#the-tiles-panel"},
        {"Timeline", "time-tools#the-timeline"},
        {"Problems", "problems"},
        {"Console", "scripting#when-it-goes-wrong"},
        {"Replays", "replays#in-the-editor"},
        {"History", "editor"},
        {"Animated tile", "painting#the-tiles-panel"},
        {"Game settings", "projects#the-project-panel"},
        {"Import “", "importing-sprites#a-character-from-a-sheet"},
        {"Import", "importing#in-the-editor"},
        {"Keyboard shortcuts", "customising#shortcuts"},
        {"Model settings", "importing-models#settings"},
        {"New project", "projects"},
        {"New tileset", "painting#the-tiles-panel"},
        {"Recover", "recovery#after-a-crash"},
        {"Ship", "shipping"},
        {"Sprite sheet", "importing-sprites#a-character-from-a-sheet"},
        {"Terrain theme", "importing-sprites#a-terrain-theme-from-a-tileset"},
        {"Usages", "projects#find-usages"},
    });
    return topics;
}

QString topicFor(Editor& editor, const QWidget* focus) {
    for (const QWidget* holder = focus; holder; holder = holder->parentWidget()) {
        if (holder->objectName() == "welcome") {
            return "tutorial";
        }
        if (qobject_cast<const QDockWidget*>(holder) || qobject_cast<const QDialog*>(holder)) {
            const auto found = std::ranges::find_if(titledTopics(), [&](const TitledTopic& row) {
                return holder->windowTitle().startsWith(row.title);
            });
            return found == titledTopics().end() ? "editor" : found->topic;
        }
    }
    if (editor.play().isActive()) {
        return "time-tools";
    }
    return worksOnCells(editor.settings().tool) ? "painting" : "scene-view";
}

} // namespace gantry
