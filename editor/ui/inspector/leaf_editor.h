#pragma once

#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/field_editor.h"

#include <QBoxLayout>

namespace gantry {

constexpr const char* mixedMark = "—";

/// Null if they differ.
inline const Value* commonValue(const std::vector<Value>& values) {
    const bool same =
        !values.empty() && std::ranges::count(values, values.front()) == std::ssize(values);
    return same ? &values.front() : nullptr;
}

/// The editor of a field that has no parts. It shows the game's values, tinted, where they differ
/// from the level's; but while it is in use it shows the level's, since those are what it edits.
class LeafEditor : public FieldEditor {
public:
    void showValues(const std::vector<Value>& values) final {
        values_ = values;
        redisplay();
    }

    void showLive(const std::vector<Value>& values) final {
        if (std::exchange(live_, values) != live_) {
            redisplay();
        }
    }

protected:
    virtual void display(const std::vector<Value>& values, bool isLive) = 0;
    virtual bool isInUse() const { return false; }

    /// The level's.
    const std::vector<Value>& values() const { return values_; }

    void setControl(QWidget* control) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(control, 1);
        setFocusProxy(control);
    }

    void redisplay() {
        const bool isLive =
            !live_.empty() && !isInUse() && !std::ranges::equal(live_, values_, looksSame);
        display(isLive ? live_ : values_, isLive);
        setStyleFlag(focusProxy(), "live", isLive);
    }

private:
    /// The simulation rounds numbers.
    static bool looksSame(const Value& one, const Value& other) {
        constexpr double slack = 0.0005;
        return one.number() && other.number() ? std::abs(*one.number() - *other.number()) < slack
                                              : one == other;
    }

    std::vector<Value> values_;
    std::vector<Value> live_;
};

} // namespace gantry
