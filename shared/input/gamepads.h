#pragma once

#include "shared/input/pad_button.h"

#include <memory>
#include <vector>

namespace gantry {

/// All the gamepads that are plugged in, now or later, as if they were one: a button is down while
/// it is down on any of them. A pad that is unplugged lets go of its buttons.
///
/// It needs the application, and hears nothing unless that processes its events.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    int count() const;
    /// What has happened since the last call, in order.
    std::vector<PadEvent> takeEvents();

private:
    class Monitor;

    std::unique_ptr<Monitor> monitor_;
};

} // namespace gantry
