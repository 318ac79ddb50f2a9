#pragma once

#include "editor/model/transaction.h"
#include "editor/tools/specimen.h"
#include "editor/tools/tool.h"
#include "editor/ui/state/play_control.h"
#include "editor/ui/state/scene_settings.h"

namespace gantry {

class LiveEdits;

/// The state that the panels of one window share. They know this, and not each other.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();
    ~Editor() override;

    CurrentLevel& current() { return current_; }
    OpenLevel& level() const { return current_.level(); }
    PlayControl& play() { return play_; }
    LiveEdits& liveEdits() { return *liveEdits_; }
    const SceneSettings& settings() const { return settings_; }
    /// In play it follows the game's camera, unless the designer moves it during a pause.
    const View& view() const { return view_; }
    /// Where the cursor is in the level, while it is over the scene.
    const std::optional<glm::vec2>& pointer() const { return pointer_; }
    ToolContext toolContext() const {
        return {level(), view_, current_.sizes(), settings_.snap, current_.index()};
    }

    void changeSettings(const std::function<void(SceneSettings&)>& change);
    void changeView(const std::function<void(View&)>& change);
    void pointAt(const std::optional<glm::vec2>& place);
    void chooseTool(Tool tool);
    /// Shows the selection, or with none the whole level.
    void frame();

    /// Makes one undo step. A drag that is under way is cancelled first.
    void edit(std::string label, const std::function<void(Transaction&)>& change);
    /// Cancels any drag and commits any half-typed value. Call it before acting on the level.
    void settle();
    /// Whether a gesture, a menu or a dialog is under way, and holds on to the documents.
    bool isOccupied() const;

Q_SIGNALS:
    void settingsChanged();
    void viewChanged();
    void pointerMoved();
    void gesturesMustEnd();
    void typingMustEnd();
    /// A passing message for the status bar.
    void notice(const QString& text);
    /// A value has been entered, so keys should be shortcuts again.
    void sceneFocusRequested();
    void renameRequested();
    void addComponentRequested();
    /// Brings a panel to the front, by its title.
    void panelRequested(const QString& title);

private:
    void showStart();
    void restoreView();
    void followPlay();

    CurrentLevel current_;
    PlayControl play_{current_};
    std::unique_ptr<LiveEdits> liveEdits_;
    SceneSettings settings_;
    View view_;
    std::optional<View> viewBeforePlay_;
    View followed_; ///< What the game's camera last made of the view.
    std::optional<glm::vec2> pointer_;
    std::map<const OpenFile*, View> views_; ///< How each tab was left.
};

} // namespace gantry
