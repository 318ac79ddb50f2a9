#pragma once

#include "editor/ui/replays/proofs.h"

#include <QIcon>

class QWidget;

namespace gantry {

struct OpenFile;

/// How a Standing is shown.
struct ProofMark {
    QIcon icon;
    QString word;
    QString meaning;
};

ProofMark markOf(Standing standing);

/// For a level's tab: null for one that is unproved, and for a prefab.
QIcon proofBadge(Editor& editor, const OpenFile& file);

/// Keeps the badge of each level in the Project panel as proofBadge() would give it.
void badgeLevels(Editor& editor);

/// For the status bar: whether the shown level is beatable. A click leads to what to do about it.
QWidget* makeProofIndicator(Editor& editor);

} // namespace gantry
