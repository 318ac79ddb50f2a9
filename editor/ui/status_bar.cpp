#include "editor/ui/status_bar.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/painting.h"
#include "editor/ui/replays/proof_marks.h"
#include "shared/input/prompts.h"

#include <fmt/format.h>

namespace gantry {
namespace {

QString toolHint(Editor& editor) {
    const SceneSettings& settings = editor.settings();
    const QString navigation =
        editor.view().isTurned() ? "Right-drag orbits, Space pans." : "Wheel zooms, Space pans.";
    switch (settings.tool) {
    case Tool::Select:
        return "Click to select, again for what is behind; Shift adds. Drag to move; Alt copies, "
               "Ctrl ignores snap. " +
               navigation;
    case Tool::Rotate:
        return "Drag a ring to turn the selection in steps of 15°; Ctrl ignores snap. " +
               navigation;
    case Tool::Scale:
        return "Drag a box to size along one axis, or the middle for all; Ctrl ignores snap. " +
               navigation;
    case Tool::Link:
        return "Drag from a switch, plate or other source to its target. The same drag takes a "
               "link away.";
    default:
        return paintingHint(editor);
    case Tool::Place:
        break;
    }
    return "Click to place " + toQt(settings.specimen->name()) +
           ". Shift places several, Ctrl places freely, Escape cancels.";
}

QString playHint(Editor& editor) {
    const PlayControl& play = editor.play();
    if (!play.isPaused()) {
        return controlsHint(abilitiesIn(play.session()->level().start)) + "  ·  Escape stops";
    }
    return editor.settings().tool != Tool::Select
               ? toolHint(editor)
               : "Edit anything, and the trail follows: blue is past and amber is to come. Play "
                 "goes on, Escape stops.";
}

} // namespace

StatusBar::StatusBar(Editor& editor, const SceneInput& input)
    : editor_(editor), hint_(plainLabel({}, "hint")), pointer_(plainLabel({}, "hint")),
      zoom_(plainLabel({}, "hint")) {
    setSizeGripEnabled(false);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    zoom_->setMinimumWidth(90);
    zoom_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(hint_, 1);
    addPermanentWidget(pointer_);
    addPermanentWidget(zoom_);
    addPermanentWidget(makeProofIndicator(editor));
    notice_.setSingleShot(true);
    notice_.setInterval(4000);

    const auto showHintAgain = [this] {
        notice_.stop();
        refresh();
    };
    connect(&notice_, &QTimer::timeout, this, showHintAgain);
    connect(&editor, &Editor::settingsChanged, this, showHintAgain);
    connect(&editor.play(), &PlayControl::stateChanged, this, showHintAgain);
    connect(&editor.current(), &CurrentLevel::selectionChanged, this, &StatusBar::refresh);
    connect(&editor.current(), &CurrentLevel::historyChanged, this, &StatusBar::refresh);
    connect(&editor.play(), &PlayControl::advanced, this, &StatusBar::refresh);
    connect(&editor, &Editor::viewChanged, this, &StatusBar::refresh);
    connect(&editor, &Editor::notice, this, [this](const QString& text) {
        hint_->setText(text);
        notice_.start();
    });
    connect(&input, &SceneInput::pointerMoved, this, [this](QPointF cells) {
        pointer_->setText(toQt(fmt::format("x {:.1f}   y {:.1f}", cells.x(), cells.y())));
    });
    connect(&editor.current(), &CurrentLevel::opened, pointer_, &QLabel::clear);
    refresh();
}

void StatusBar::refresh() {
    const Session* session = editor_.play().session();
    if (!notice_.isActive()) {
        hint_->setText(session ? playHint(editor_) : toolHint(editor_));
    }
    pointer_->setVisible(!editor_.play().isRunning());
    if (session) {
        zoom_->setText(editor_.play().isRunning()
                           ? "Playing"
                           : toQt(fmt::format("Tick {}", session->progress().tick)));
    } else {
        // 100% shows as much as the game's default camera.
        zoom_->setText(toQt(fmt::format("{:.0f}%", 100 * View{}.height / editor_.view().height)));
    }
}

} // namespace gantry
