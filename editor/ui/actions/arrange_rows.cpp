#include "editor/model/hierarchy_edits.h"
#include "editor/tools/arrange.h"
#include "editor/ui/actions/table.h"

namespace gantry {
namespace {

QString withFewerThan(Editor& editor, std::size_t least, const char* plea) {
    if (editor.level().selection().size() < least) {
        return plea;
    }
    return editor.level().stagedSelection().movable < least
               ? "What is locked cannot be moved. Unlock it in the outliner."
               : "";
}

QString withoutMovable(Editor& editor) {
    return withFewerThan(editor, 1, "Select an entity first.");
}

/// Makes one undo step of `arrange(Transaction&, const LookSizes&, more...)`.
template <class Arrange, class... More>
auto arranging(const char* label, Arrange arrange, More... more) {
    return [=](Editor& editor) {
        editor.edit(label,
                    [&](Transaction& edit) { arrange(edit, editor.current().sizes(), more...); });
    };
}

void groupSelection(Editor& editor) {
    EntityId group;
    editor.edit("Group", [&](Transaction& edit) {
        group = groupEntities(edit, editor.level().selection());
    });
    editor.level().select({group});
}

void addAlignRows(Table& table) {
    const auto align = [&](const char* id, const char* text, int axis, Edge edge) {
        table
            .add(id, text, "Lines up the selected entities.",
                 arranging("Align", alignSelection, axis, edge))
            .unless([](Editor& editor) {
                return withFewerThan(editor, 2, "Select two or more entities.");
            })
            .startsGroup(axis == 1 && edge == Edge::High);
    };
    const auto distribute = [&](const char* id, const char* text, int axis) {
        table
            .add(id, text, "Spaces the selected entities evenly.",
                 arranging("Distribute", distributeSelection, axis))
            .unless([](Editor& editor) {
                return withFewerThan(editor, 3, "Select three or more entities.");
            })
            .startsGroup(axis == 0);
    };
    table.menu = "Entity/Align";
    align("align-left", "Align left edges", 0, Edge::Low);
    align("align-centre", "Align in a column", 0, Edge::Middle);
    align("align-right", "Align right edges", 0, Edge::High);
    align("align-top", "Align tops", 1, Edge::High);
    align("align-middle", "Align in a row", 1, Edge::Middle);
    align("align-bottom", "Align bottoms", 1, Edge::Low);
    distribute("distribute-across", "Distribute across", 0);
    distribute("distribute-up", "Distribute upwards", 1);
}

} // namespace

void addArrangeRows(Table& table) {
    table.menu = "Entity";
    table.add("group", "Group", "Puts the selection under a new entity.", groupSelection)
        .icon("folder")
        .keys("Ctrl+G")
        .unless(withoutOwnSelection)
        .startsGroup();
    table
        .add("flip", "Flip", "Mirrors the selection left to right.",
             arranging("Flip", flipSelection))
        .keys("H")
        .unless(withoutMovable);
    table
        .add("drop", "Drop to floor", "Lets the selection fall onto what is below it.",
             arranging("Drop to floor", dropSelection))
        .keys("Ctrl+Shift+D")
        .unless(withoutMovable);
    addAlignRows(table);
}

} // namespace gantry
