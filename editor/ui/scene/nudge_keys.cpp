#include "editor/ui/scene/nudge_keys.h"

#include "editor/ui/painting/selected_region.h"

#include <QKeyEvent>

namespace gantry {
namespace {

glm::dvec3 directionOf(int key) {
    const auto is = [key](Qt::Key other) { return key == other ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down),
            is(Qt::Key_PageDown) - is(Qt::Key_PageUp)};
}

} // namespace

bool NudgeKeys::handle(const QKeyEvent& event, bool mayMove) {
    const glm::dvec3 direction = directionOf(event.key());
    if (direction == glm::dvec3(0)) {
        return false;
    }
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) {
            end();
        }
        return true;
    }
    // On X11 Qt fails to flag many repeats, but their release and press bear the same time.
    const bool isRepeat =
        event.isAutoRepeat() || (event.nativeScanCode() != 0 && event.timestamp() == lastRelease_);
    mayRepeat_ = mayRepeat_ || !isRepeat;
    const bool isOtherEditOpen = editor_.level().workspace().isEditing() && !nudge_ && !regionMove_;
    if (!mayRepeat_ || !mayMove || isOtherEditOpen) {
        return true;
    }
    if (selectedRegion(editor_)) {
        regionMove_ = regionMove_ ? std::move(regionMove_) : beginRegionNudge(editor_);
        if (regionMove_) {
            regionMove_->add({static_cast<int>(direction.x), static_cast<int>(direction.y)});
        }
        return true;
    }
    OpenLevel& level = editor_.level();
    if (!level.selection().empty() && movableSelection(level).empty()) {
        Q_EMIT editor_.notice("The selection is locked. Unlock it in the outliner to move it.");
        return true;
    }
    if (!nudge_) {
        nudge_ = std::make_unique<Nudge>(level);
    }
    constexpr double freeStep = 0.05;
    const Snap& snap = editor_.settings().snap;
    nudge_->add(direction * (snap.enabled ? snap.step : freeStep));
    return true;
}

void NudgeKeys::end() {
    if (const auto ending = std::move(regionMove_)) {
        ending->finish();
    }
    if (const auto ending = std::move(nudge_)) {
        ending->finish();
    }
}

void NudgeKeys::noteRelease(const QKeyEvent& event) {
    lastRelease_ = event.timestamp();
}

} // namespace gantry
