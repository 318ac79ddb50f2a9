#include "editor/tools/select_tool.h"

#include "editor/model/entity_edits.h"
#include "editor/tools/picking.h"

namespace gantry {
namespace {

/// How far, in pixels, a press must travel to become a drag.
constexpr float dragThreshold = 4;

class MoveGesture final : public Gesture {
public:
    MoveGesture(const ToolContext& context, const EntityId& grabbed, glm::vec2 pixel)
        : context_(context), starts_(startMove(context.level, context.level.selection())),
          edit_(context.level, "Move") {
        const Stage& stage = context.level.stage();
        depth_ = footprintOf(stage.world(), stage.find(grabbed), context.sizes).depth;
        anchor_ = anchorOf(stage.world(), stage.find(grabbed), context.sizes);
        pressed_ = context.view.toPlane(pixel, depth_);
    }

    void update(const Pointer& pointer) override {
        const glm::dvec2 dragged = context_.view.toPlane(pointer.pixel, depth_) - pressed_;
        glm::dvec2 offset;
        for (const int axis : {0, 1}) {
            const bool locked =
                pointer.shift && std::abs(dragged[axis]) < std::abs(dragged[1 - axis]);
            const double snapped = context_.snap.apply(anchor_[axis] + dragged[axis], pointer);
            // The anchor came through fixed point, whose rounding must not reach the file.
            offset[axis] = locked ? 0 : std::round((snapped - anchor_[axis]) * 1e4) / 1e4;
        }
        edit_.restart();
        moveEntities(edit_, starts_, offset);
        edit_.publish();
    }

    void finish() override { edit_.commit(); }

private:
    ToolContext context_;
    std::vector<MoveStart> starts_;
    Transaction edit_;
    float depth_ = 0;
    glm::dvec2 anchor_;
    glm::vec2 pressed_;
};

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

/// A press that is a click until it travels, and then hands over to a move or a box.
class PressGesture final : public Gesture {
public:
    PressGesture(const ToolContext& context, const Pointer& pressed)
        : context_(context), pressed_(pressed), hit_(pickEntity(context, pressed.pixel)) {}

    void update(const Pointer& pointer) override {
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
        std::vector<EntityId> ids =
            pressed_.shift ? context_.level.selection() : std::vector<EntityId>();
        if (std::erase(ids, hit_) == 0) {
            ids.push_back(hit_);
        }
        context_.level.select(std::move(ids));
    }

    std::optional<Area> band() const override { return drag_ ? drag_->band() : std::nullopt; }

private:
    std::unique_ptr<Gesture> beginDrag() const {
        constexpr Fixed backgroundDepth = -1.5_fx;
        OpenLevel& level = context_.level;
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
        return std::make_unique<MoveGesture>(context_, hit_, pressed_.pixel);
    }

    ToolContext context_;
    Pointer pressed_;
    EntityId hit_;
    std::unique_ptr<Gesture> drag_;
};

} // namespace

std::unique_ptr<Gesture> beginSelect(const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<PressGesture>(context, pointer);
}

} // namespace gantry
