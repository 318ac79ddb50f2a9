#include "editor/tools/link_tool.h"

#include "editor/model/link_edits.h"
#include "editor/tools/picking.h"

namespace gantry {
namespace {

class LinkGesture final : public Gesture {
public:
    LinkGesture(const ToolContext& context, EntityId source, glm::vec2 pixel)
        : context_(context), source_(std::move(source)), arrow_{pixel, pixel} {}

    void update(const Pointer& pointer) override { arrow_.to = pointer.pixel; }

    void finish() override {
        const EntityId target = pickEntity(context_, arrow_.to);
        if (!target.empty() && target != source_) {
            Transaction edit(context_.level, "Link");
            toggleLink(edit, source_, target);
            edit.commit();
        }
        context_.level.select({source_});
    }

    std::optional<Arrow> arrow() const override { return arrow_; }

private:
    ToolContext context_;
    EntityId source_;
    Arrow arrow_;
};

} // namespace

Result<std::unique_ptr<Gesture>> beginLink(const ToolContext& context, const Pointer& pointer) {
    for (const EntityId& id : pickAll(context, pointer.pixel)) {
        if (canLinkFrom(context.level, id)) {
            return std::make_unique<LinkGesture>(context, id, pointer.pixel);
        }
    }
    return fail({.message = "Nothing there can have a link.",
                 .remedy = "Drag from a switch, a plate or a teleporter, or add a Signal."});
}

} // namespace gantry
