#pragma once

#include "editor/model/brush.h"
#include "editor/ui/state/editor.h"

namespace gantry {

/// What the painting tools hold, beyond `SceneSettings::cell`.
struct PaintState {
    Stamp tiles;   ///< For art layers.
    Stamp terrain; ///< Several cells that were picked up. While it is empty, the one kind is used.
    std::string tileset; ///< The one that the Tiles panel shows, or empty for the layer's own.
    bool isRandom = false;
    bool stacks = false;
    std::uint64_t strokes = 0; ///< Counted so that each stroke makes new random choices.
};

const PaintState& paintState(const Editor& editor);
void changePaint(Editor& editor, const std::function<void(PaintState&)>& change);

/// Whether the active layer is an art layer.
bool paintsArt(const Editor& editor);

/// The one for the active layer's kind.
Stamp heldStamp(const Editor& editor);
/// Takes up the brush too, unless a tool that paints is in hand.
void holdStamp(Editor& editor, const Stamp& stamp);

/// What a press would paint with, or erase with.
Brush heldBrush(Editor& editor, bool erasing);

/// Why not, as an action says it, or empty if it is good.
QString obstacleOf(const Result<void>& verdict);
/// Whether it is good. If not, the status bar says why.
bool reportUnlessGood(Editor& editor, const Result<void>& verdict);

} // namespace gantry
