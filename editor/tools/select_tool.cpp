#include "editor/tools/select_tool.h"

#include "editor/tools/gizmo_drags.h"
#include "editor/tools/picking.h"

namespace gantry {
namespace {

/// How far, in pixels, a press must travel to become a drag.
constexpr float dragThreshold = 4;

class BoxGesture final : public Gesture {
public:
    BoxGesture(const ToolContext& context, const Pointer& pressed)
        : context_(context), pressed_(pressed) {}

    void update(const Pointer& pointer) override {
        band_ = {glm::min(pressed_.pixel, pointer.pixel), glm::max(pressed_.pixel, pointer.pixel)};
    }

    void finish() override {
        std::vector<EntityId> ids = pickEntities(context_, band_);
        if (pressed_.shift) {
            std::ranges::copy(context_.level.selection(), std::back_inserter(ids));
        }
        context_.level.select(std::move(ids));
    }

    std::optional<Area> band() const override { return band_; }

private:
    ToolContext context_;
    Pointer pressed_;
    Area band_;
};

/// A press that is a click until it travels, and then hands over to a drag.
class PressGesture final : public Gesture {
public:
    PressGesture(const ToolContext& context, const Pointer& pressed, GizmoKind kind)
        : context_(context), pressed_(pressed), under_(pickAll(context, pressed.pixel)),
          kind_(kind), hold_(holdAt(context, kind, pressed.pixel)) {
        // What was reached from behind something else stays in hand, so that it can be dragged.
        const auto chosen =
            pressed.again
                ? std::ranges::find_if(
                      under_, [&](const EntityId& id) { return context.level.isSelected(id); })
                : under_.end();
        if (!under_.empty()) {
            hit_ = chosen == under_.end() ? under_.front() : *chosen;
        }
    }

    void update(const Pointer& pointer) override {
        // Many window managers keep a press with Alt for themselves, so it counts later too.
        if (pointer.alt && !pressed_.alt) {
            pressed_.alt = true;
            if (drag_) {
                drag_.reset();
                drag_ = beginDrag();
            }
        }
        if (!drag_ && glm::distance(pointer.pixel, pressed_.pixel) >= dragThreshold) {
            drag_ = beginDrag();
        }
        if (drag_) {
            drag_->update(pointer);
        }
    }

    void finish() override {
        if (drag_) {
            drag_->finish();
            return;
        }
        // A press that only just failed to drag a handle must not lose the selection.
        if (under_.empty() && (hold_.handle || hold_.grip)) {
            return;
        }
        if (pressed_.again && !pressed_.shift && context_.level.selection() == std::vector{hit_}) {
            const auto behind = std::next(std::ranges::find(under_, hit_));
            hit_ = behind == under_.end() ? under_.front() : *behind;
        }
        std::vector<EntityId> ids =
            pressed_.shift ? context_.level.selection() : std::vector<EntityId>();
        if (std::erase(ids, hit_) == 0) {
            ids.push_back(hit_);
        }
        context_.level.select(std::move(ids));
    }

    std::optional<Area> band() const override { return drag_ ? drag_->band() : std::nullopt; }
    std::string readout() const override { return drag_ ? drag_->readout() : std::string(); }

private:
    std::unique_ptr<Gesture> beginDrag() const {
        constexpr Fixed backgroundDepth = -1.5_fx;
        OpenLevel& level = context_.level;
        if (hold_.handle) {
            return beginHandleDrag(context_, *hold_.handle);
        }
        if (const auto gizmo = gizmoOf(context_, kind_); gizmo && hold_.grip) {
            return beginGizmoDrag(context_, *gizmo, *hold_.grip, pressed_);
        }
        if (!level.isSelected(hit_)) {
            const auto* transform = level.stage().world().get<Transform>(level.stage().find(hit_));
            if (!transform || transform->position.z < backgroundDepth) {
                return std::make_unique<BoxGesture>(context_, pressed_);
            }
            std::vector<EntityId> ids =
                pressed_.shift ? level.selection() : std::vector<EntityId>();
            ids.push_back(hit_);
            level.select(std::move(ids));
        }
        return beginMove(context_, hit_, pressed_);
    }

    ToolContext context_;
    Pointer pressed_;
    std::vector<EntityId> under_;
    GizmoKind kind_;
    Hold hold_;
    EntityId hit_;
    std::unique_ptr<Gesture> drag_;
};

} // namespace

Hold holdAt(const ToolContext& context, GizmoKind kind, glm::vec2 pixel) {
    if (const auto handle = kind == GizmoKind::Move ? pickHandle(context, pixel) : std::nullopt) {
        return {.handle = handle};
    }
    const std::optional<Gizmo> gizmo = gizmoOf(context, kind);
    return {.grip = gizmo ? pickGrip(*gizmo, pixel) : std::nullopt};
}

std::unique_ptr<Gesture> beginSelect(const ToolContext& context, const Pointer& pointer,
                                     GizmoKind kind) {
    return std::make_unique<PressGesture>(context, pointer, kind);
}

} // namespace gantry
