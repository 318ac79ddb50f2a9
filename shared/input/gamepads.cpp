#include "shared/input/gamepads.h"

#include <QAbstractEventDispatcher>

#include <libmanette.h>
#include <linux/input-event-codes.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

namespace gantry {
namespace {

// A stick that rests near one threshold would flutter, so it must come back further than it went.
constexpr double pushedFrom = 0.45;
constexpr double releasedBelow = 0.3;

/// Linux's codes, in the order of PadButton's values.
constexpr std::array<guint16, 16> buttonCodes{
    BTN_SOUTH,      BTN_EAST,    BTN_WEST,      BTN_NORTH,  BTN_TL,     BTN_TR,
    BTN_TL2,        BTN_TR2,     BTN_THUMBL,    BTN_THUMBR, BTN_SELECT, BTN_DPAD_LEFT,
    BTN_DPAD_RIGHT, BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_START};

struct Axis {
    guint16 code;
    PadButton negative;
    PadButton positive;
};

/// A d-pad comes as buttons if libmanette knows the model, and otherwise as a hat.
constexpr std::array axes{Axis{ABS_X, PadButton::StickLeft, PadButton::StickRight},
                          Axis{ABS_Y, PadButton::StickUp, PadButton::StickDown},
                          Axis{ABS_HAT0X, PadButton::Left, PadButton::Right},
                          Axis{ABS_HAT0Y, PadButton::Up, PadButton::Down}};

} // namespace

class Gamepads::Monitor {
public:
    Monitor() : monitor_(manette_monitor_new()) {
        g_signal_connect_swapped(monitor_, "device-connected", G_CALLBACK(plug), this);
        g_signal_connect_swapped(monitor_, "device-disconnected", G_CALLBACK(unplug), this);
        ManetteMonitorIter* present = manette_monitor_iterate(monitor_);
        for (ManetteDevice* device = nullptr; manette_monitor_iter_next(present, &device);) {
            plug(this, device);
        }
        manette_monitor_iter_free(present);
    }
    Monitor(const Monitor&) = delete;
    Monitor& operator=(const Monitor&) = delete;
    ~Monitor() {
        for (const auto& [device, held] : pads_) {
            g_signal_handlers_disconnect_by_data(device, this);
        }
        g_signal_handlers_disconnect_by_data(monitor_, this);
        g_object_unref(monitor_);
    }

    int count() const { return static_cast<int>(pads_.size()); }
    std::vector<PadEvent> takeEvents() { return std::exchange(events_, {}); }

private:
    static void plug(Monitor* self, ManetteDevice* device) {
        self->pads_.try_emplace(device);
        for (const char* signal : {"button-press-event", "button-release-event",
                                   "absolute-axis-event", "hat-axis-event"}) {
            g_signal_connect(device, signal, G_CALLBACK(hear), self);
        }
    }

    static void unplug(Monitor* self, ManetteDevice* device) {
        g_signal_handlers_disconnect_by_data(device, self);
        for (std::size_t button = 0; button < padButtonCount; ++button) {
            self->set(device, static_cast<PadButton>(button), false);
        }
        self->pads_.erase(device);
    }

    static void hear(ManetteDevice* device, const ManetteEvent* event, Monitor* self) {
        guint16 code = 0;
        if (double value = 0; manette_event_get_absolute(event, &code, &value)) {
            self->tilt(device, code, value);
        } else if (gint8 way = 0; manette_event_get_hat(event, &code, &way)) {
            self->tilt(device, code, way);
        } else if (manette_event_get_button(event, &code)) {
            const auto* known = std::ranges::find(buttonCodes, code);
            if (known != buttonCodes.end()) {
                self->set(device, static_cast<PadButton>(known - buttonCodes.begin()),
                          manette_event_get_event_type(event) == MANETTE_EVENT_BUTTON_PRESS);
            }
        }
    }

    void tilt(ManetteDevice* device, guint16 code, double value) {
        const auto* axis = std::ranges::find(axes, code, &Axis::code);
        if (axis == axes.end()) {
            return;
        }
        for (const auto& [button, push] :
             {std::pair(axis->negative, -value), std::pair(axis->positive, value)}) {
            const bool wasDown = pads_[device][static_cast<std::size_t>(button)];
            set(device, button, push >= (wasDown ? releasedBelow : pushedFrom));
        }
    }

    void set(ManetteDevice* device, PadButton button, bool down) {
        const bool wasDown = isDown(button);
        pads_[device][static_cast<std::size_t>(button)] = down;
        if (isDown(button) != wasDown) {
            events_.push_back({button, down});
        }
    }

    bool isDown(PadButton button) const {
        return std::ranges::any_of(
            pads_, [&](const auto& pad) { return pad.second[static_cast<std::size_t>(button)]; });
    }

    ManetteMonitor* monitor_;
    std::map<ManetteDevice*, std::bitset<padButtonCount>> pads_; ///< The monitor owns them.
    std::vector<PadEvent> events_;
};

Gamepads::Gamepads() : monitor_(std::make_unique<Monitor>()) {}

Gamepads::~Gamepads() = default;

int Gamepads::count() const {
    return monitor_->count();
}

std::vector<PadEvent> Gamepads::takeEvents() {
    // libmanette listens in GLib's main loop, which is also Qt's unless QT_NO_GLIB is set.
    if (!QAbstractEventDispatcher::instance()->inherits("QEventDispatcherGlib")) {
        g_main_context_iteration(nullptr, FALSE);
    }
    return monitor_->takeEvents();
}

} // namespace gantry
