#include "editor/tools/select_tool.h"

#include "editor/model/entity_edits.h"
#include "editor/tools/handles.h"
#include "editor/tools/picking.h"

namespace gantry {
namespace {

/// How far, in pixels, a press must travel to become a drag.
constexpr float dragThreshold = 4;

class MoveGesture final : public Gesture {
public:
    MoveGesture(const ToolContext& context, const EntityId& grabbed, const Pointer& pressed)
        : context_(context), edit_(context.level, pressed.alt ? "Copy" : "Move") {
        const Stage& stage = context.level.stage();
        depth_ = footprintOf(stage.world(), stage.find(grabbed), context.sizes).depth;
        anchor_ = anchorOf(stage.world(), stage.find(grabbed), context.sizes);
        pressed_ = context.view.toPlane(pressed.pixel, depth_);
        moved_ = pressed.alt ? duplicateEntities(edit_, context.level.selection())
                             : context.level.selection();
        edit_.publish();
        starts_ = startMove(context.level, moved_);
        if (pressed.alt) {
            for (const ResolvedEntity* copy : context.level.resolved().withDescendants(moved_)) {
                if (const EntityRecord* record = edit_.document().findEntity(copy->id)) {
                    copies_.emplace(copy->id, *record);
                }
            }
        }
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
        for (const auto& [id, record] : copies_) {
            edit_.entity(id) = record;
        }
        moveEntities(edit_, starts_, offset);
        edit_.publish();
    }

    void finish() override {
        edit_.commit();
        if (!copies_.empty()) {
            context_.level.select(moved_);
        }
    }

private:
    ToolContext context_;
    std::vector<EntityId> moved_;
    std::map<EntityId, EntityRecord> copies_; ///< As they were made, to put back after a restart.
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
        : context_(context), pressed_(pressed), under_(pickAll(context, pressed.pixel)),
          handle_(pickHandle(context, pressed.pixel)) {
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

private:
    std::unique_ptr<Gesture> beginDrag() const {
        constexpr Fixed backgroundDepth = -1.5_fx;
        OpenLevel& level = context_.level;
        if (handle_) {
            return beginHandleDrag(context_, *handle_);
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
        return std::make_unique<MoveGesture>(context_, hit_, pressed_);
    }

    ToolContext context_;
    Pointer pressed_;
    std::vector<EntityId> under_;
    std::optional<Handle> handle_;
    EntityId hit_;
    std::unique_ptr<Gesture> drag_;
};

} // namespace

std::unique_ptr<Gesture> beginSelect(const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<PressGesture>(context, pointer);
}

} // namespace gantry
