#include "editor/ui/status_bar.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/painting.h"
#include "shared/input/prompts.h"

#include <fmt/format.h>

namespace gantry {
namespace {

QString toolHint(Editor& editor) {
    const SceneSettings& settings = editor.settings();
    switch (settings.tool) {
    case Tool::Select:
        return "Click to select, again for what is behind; Shift adds. Drag to move; Alt copies, "
               "Ctrl ignores snap. Wheel zooms, Space pans.";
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
    notice_.setSingleShot(true);
    notice_.setInterval(4000);

    const auto showHintAgain = [this] {
        notice_.stop();
        refresh();
    };
    connect(&notice_, &QTimer::timeout, this, showHintAgain);
    connect(&editor, &Editor::settingsChanged, this, showHintAgain);
    connect(&editor.play(), &PlayControl::stateChanged, this, showHintAgain);
    connect(&editor, &Editor::viewChanged, this, &StatusBar::refresh);
    connect(&editor, &Editor::notice, this, [this](const QString& text) {
        hint_->setText(text);
        notice_.start();
    });
    connect(&input, &SceneInput::pointerMoved, this, [this](QPointF cells) {
        pointer_->setText(toQt(fmt::format("x {:.1f}   y {:.1f}", cells.x(), cells.y())));
    });
    refresh();
}

void StatusBar::refresh() {
    const Session* session = editor_.play().session();
    if (!notice_.isActive()) {
        hint_->setText(session
                           ? controlsHint(abilitiesIn(session->level().start)) + "  ·  Escape stops"
                           : toolHint(editor_));
    }
    pointer_->setVisible(!session);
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
