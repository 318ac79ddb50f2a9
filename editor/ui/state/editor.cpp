#include "editor/ui/state/editor.h"

#include "editor/tools/navigation.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/state/live_edits.h"
#include "shared/components/gravity.h"
#include "shared/components/player_controller.h"

#include <QApplication>

#include <utility>

namespace gantry {
namespace {

/// The view turns flat with the level, and back with the next that is not.
void followFlatness(Editor& editor) {
    const auto follow = [&editor, wasFlat = std::make_shared<bool>(false)] {
        const OpenLevel& level = editor.level();
        const bool isFlat = looksFlat(environmentOf(level.document()), level.stage().world());
        if (!editor.play().isActive() && std::exchange(*wasFlat, isFlat) != isFlat) {
            editor.changeView([&](View& view) {
                setMode(view, isFlat ? ViewMode::Flat : ViewMode::Game, level);
            });
        }
    };
    QObject::connect(&editor.current(), &CurrentLevel::opened, &editor, follow);
    QObject::connect(&editor.current(), &CurrentLevel::historyChanged, &editor, follow);
}

} // namespace

Editor::Editor() : liveEdits_(std::make_unique<LiveEdits>(current_, play_)) {
    connect(&play_, &PlayControl::moved, this, &Editor::followPlay);
    connect(&current_, &CurrentLevel::replaced, this, [this] { chooseTool(Tool::Select); });
    connect(&current_, &CurrentLevel::leaving, this, [this] {
        settle();
        views_[&current_.shown()] = view_;
    });
    connect(&current_, &CurrentLevel::projectReplaced, this, [this] { views_.clear(); });
    connect(&current_, &CurrentLevel::opened, this, [this] {
        restoreView();
        play_.takeUpRun();
        liveEdits_->noteEdit(); // Its prefabs may have been edited meanwhile.
    });
    connect(&current_, &CurrentLevel::refused, this,
            [this](const Problem& problem) { Q_EMIT notice(toQt(explain(problem))); });
    followFlatness(*this);
    showStart();
}

Editor::~Editor() = default;

void Editor::changeSettings(const std::function<void(SceneSettings&)>& change) {
    change(settings_);
    Q_EMIT settingsChanged();
}

void Editor::changeView(const std::function<void(View&)>& change) {
    change(view_);
    Q_EMIT viewChanged();
}

void Editor::pointAt(const std::optional<glm::vec2>& place) {
    if (std::exchange(pointer_, place) != place) {
        Q_EMIT pointerMoved();
    }
}

void Editor::chooseTool(Tool tool) {
    changeSettings([&](SceneSettings& settings) {
        settings.tool = tool;
        settings.specimen.reset();
    });
}

void Editor::frame() {
    changeView([&](View& view) { frameOn(view, level(), current_.sizes()); });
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

bool Editor::isOccupied() const {
    return level().workspace().isEditing() || QApplication::activeModalWidget() ||
           QApplication::activePopupWidget();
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

void Editor::followPlay() {
    const auto show = [this](View wanted) {
        wanted.size = view_.size;
        changeView([&](View& view) { view = wanted; });
    };
    if (!play_.isActive()) {
        if (viewBeforePlay_) {
            show(*std::exchange(viewBeforePlay_, std::nullopt));
        }
        return;
    }
    const bool wasMoved = view_.centre != followed_.centre || view_.height != followed_.height ||
                          view_.fieldOfView != followed_.fieldOfView || view_.isTurned();
    if (!viewBeforePlay_) {
        viewBeforePlay_ = view_;
    } else if (play_.isPaused() && wasMoved) {
        return;
    }
    followed_ = play_.session()->view(view_.size, play_.blend());
    show(followed_);
}

/// A level opens where its player starts, with the way ahead in view.
void Editor::showStart() {
    constexpr float startHeight = 16;
    const World& world = level().stage().world();
    // Less is to be seen below what walks than below what flies.
    const bool flies =
        world.first<PlayerController>() && !world.get<Gravity>(world.first<PlayerController>());
    const glm::vec2 ahead(9, flies ? 0 : 3);
    const auto* player =
        current_.isPrefab() ? nullptr : world.get<Transform>(world.first<PlayerController>());
    changeView([&](View& view) {
        setMode(view, modeOf(view), level());
        view.height = startHeight;
        view.centre = ahead + (player ? toGlm(player->position.xy()) : glm::vec2(2, 2));
    });
    if (player) {
        return;
    }
    // All of a large level is slow to draw, and too small to work on.
    if (current_.isLarge()) {
        const glm::vec2 place =
            toGlm(world.get<Transform>(world.first<Transform>())->position.xy());
        changeView([&](View& view) { view.centre = place; });
    } else {
        frame();
    }
}

} // namespace gantry
