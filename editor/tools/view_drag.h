#pragma once

#include "editor/tools/tool.h"

#include <functional>
#include <utility>

namespace gantry {

/// A drag that moves the view and not the level. If it goes nowhere it is a click.
class ViewDrag final : public Gesture {
public:
    using Travel = std::function<void(glm::vec2 pixels)>;

    ViewDrag(const Pointer& pressed, Travel travel, std::function<void()> click = {})
        : last_(pressed.pixel), travel_(std::move(travel)), click_(std::move(click)) {}

    void update(const Pointer& pointer) override {
        constexpr float tremor = 3;
        if (!click_ || glm::distance(pointer.pixel, last_) > tremor) {
            click_ = nullptr;
            travel_(pointer.pixel - std::exchange(last_, pointer.pixel));
        }
    }

    void finish() override {
        if (click_) {
            click_();
        }
    }

private:
    glm::vec2 last_;
    Travel travel_;
    std::function<void()> click_;
};

} // namespace gantry
