#include "editor/ui/inspector/prefab_notes.h"

#include "editor/model/apply_edits.h"
#include "editor/ui/common/notes.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/component_menu.h"
#include "editor/ui/prefabs/prefab_commands.h"

#include <QBoxLayout>

namespace gantry {
namespace {

constexpr const char* applyAllHelp = "Move the instance's changes into its prefab.";
constexpr const char* revertAllHelp =
    "Drop the instance's changes, but for its place and its links to the level.";

QHBoxLayout& makeStrip(const QString& name) {
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setAccessibleName(name);
    auto* line = new QHBoxLayout(card);
    line->setContentsMargins(10, 5, 6, 5);
    line->setSpacing(4);
    return *line;
}

} // namespace

PrefabHeading::PrefabHeading(Editor& editor, const ResolvedEntity& entity)
    : editor_(editor), instance_(entity.owner),
      apply_(makeSmallButton("Apply all", applyAllHelp, [this] { applyAll(); })),
      revert_(makeSmallButton("Revert all", revertAllHelp, [this] {
          editor_.settle();
          editor_.edit("Revert to prefab",
                       [&](Transaction& edit) { revertInstance(edit, instance_); });
      })) {
    const std::string reference = editor.level().resolved().find(instance_)->prefab;
    QLabel* source =
        makeNote((entity.isPartOfInstance() ? "part of: " : "from: ") + shortName(reference) +
                     (reference.starts_with(builtinPrefix) ? " (built in)" : ""),
                 "hint");
    source->setObjectName("prefab name");
    source->setToolTip(asToolTip(toQt(reference)));
    const auto open = [this, reference] {
        editor_.settle();
        editPrefab(editor_, window(), reference);
    };
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(
        makeSmallButton("Edit prefab", "Open the prefab by itself. Every instance follows.", open));
    buttons->addWidget(apply_);
    buttons->addWidget(revert_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(source);
    layout->addLayout(buttons);
}

void PrefabHeading::refresh() {
    const OpenLevel& level = editor_.level();
    const bool differs = hasOverrides(level, *level.resolved().find(instance_));
    const QString same = differs ? "" : "It is as its prefab has it.";
    enableUnless(*apply_, differs ? toQt(obstacleToApplying(level, instance_)) : same,
                 applyAllHelp);
    enableUnless(*revert_, same, revertAllHelp);
}

void PrefabHeading::applyAll() {
    editor_.settle();
    applyOverrides(editor_, window(), instance_);
}

QWidget* makeRemovedCard(Editor& editor, const EntityId& entity, const std::string& component) {
    const ComponentCommands commands(editor, {entity}, component);
    QHBoxLayout& line = makeStrip(toQt(component) + ", removed");
    QWidget* card = line.parentWidget();
    QLabel* name = plainLabel(toQt(component), "removed");
    name->setMinimumWidth(1);
    line.addWidget(name);
    line.addWidget(
        makeBadge("removed", "The prefab has this component, and this instance does not."), 0,
        Qt::AlignVCenter);
    line.addStretch();
    if (commands.obstacleToApplying().isEmpty()) {
        line.addWidget(makeSmallButton("Apply", "Remove it from the prefab too.",
                                       [commands, card] { commands.apply(card->window()); }));
    }
    line.addWidget(makeSmallButton("Restore", "Have it again, with the prefab's values.",
                                   [commands] { commands.revert(); }));
    return card;
}

QWidget* makeOrphanCard(Editor& editor, const Orphan& orphan) {
    const QString text = orphan.child.empty() ? "It removes " + toQt(orphan.component) +
                                                    ", which the prefab no longer has."
                                              : "It overrides the child “" + toQt(orphan.child) +
                                                    "”, which the prefab no longer has.";
    QHBoxLayout& line = makeStrip("Orphaned override");
    line.addWidget(makeNote(text, "warning"), 1);
    line.addWidget(makeSmallButton(
        "Drop", "Forget this override. While it is kept, it does nothing.", [&editor, orphan] {
            editor.settle();
            editor.edit("Drop override", [&](Transaction& edit) { dropOrphan(edit, orphan); });
        }));
    return line.parentWidget();
}

} // namespace gantry
