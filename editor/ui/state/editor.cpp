#include "editor/ui/state/editor.h"

#include "editor/tools/navigation.h"
#include "editor/ui/common/user_text.h"
#include "shared/components/player_controller.h"

namespace gantry {

Editor::Editor() {
    connect(&current_, &CurrentLevel::replaced, this, [this] { chooseTool(Tool::Select); });
    connect(&current_, &CurrentLevel::leaving, this, [this] {
        settle();
        views_[&current_.shown()] = view_;
    });
    connect(&current_, &CurrentLevel::projectReplaced, this, [this] { views_.clear(); });
    connect(&current_, &CurrentLevel::opened, this, &Editor::restoreView);
    connect(&current_, &CurrentLevel::refused, this,
            [this](const Problem& problem) { Q_EMIT notice(toQt(explain(problem))); });
    showStart();
}

void Editor::changeSettings(const std::function<void(SceneSettings&)>& change) {
    change(settings_);
    Q_EMIT settingsChanged();
}

void Editor::changeView(const std::function<void(View&)>& change) {
    change(view_);
    Q_EMIT viewChanged();
}

void Editor::chooseTool(Tool tool) {
    changeSettings([&](SceneSettings& settings) {
        settings.tool = tool;
        settings.specimen.reset();
    });
}

void Editor::frame() {
    if (const auto area = areaToFrame(level(), current_.sizes())) {
        changeView([&](View& view) {
            view = view.framing(*area);
            zoomAt(view, view.size / 2.0F, 1); // Keeps it within the range of zoom.
        });
    }
}

void Editor::edit(std::string label, const std::function<void(Transaction&)>& change) {
    Q_EMIT gesturesMustEnd();
    Transaction transaction(level(), std::move(label));
    change(transaction);
    transaction.commit();
}

void Editor::settle() {
    Q_EMIT gesturesMustEnd();
    Q_EMIT typingMustEnd();
}

void Editor::restoreView() {
    const auto left = views_.find(&current_.shown());
    if (left == views_.end()) {
        showStart();
        return;
    }
    left->second.size = view_.size;
    changeView([&](View& view) { view = left->second; });
}

/// A level opens where its player starts, with the way ahead in view.
void Editor::showStart() {
    constexpr float startHeight = 16;
    constexpr glm::vec2 ahead{9, 3};
    const World& world = level().stage().world();
    const auto* player =
        current_.isPrefab() ? nullptr : world.get<Transform>(world.first<PlayerController>());
    changeView([&](View& view) {
        view.height = startHeight;
        view.centre = ahead + (player ? toGlm(player->position.xy()) : glm::vec2(2, 2));
    });
    if (!player) {
        frame();
    }
}

} // namespace gantry
