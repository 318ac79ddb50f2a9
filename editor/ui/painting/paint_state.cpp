#include "editor/ui/painting/paint_state.h"

#include "editor/ui/common/user_text.h"

namespace gantry {

const PaintState& paintState(const Editor& editor) {
    static const PaintState atFirst;
    return editor.settings().paint ? *editor.settings().paint : atFirst;
}

void changePaint(Editor& editor, const std::function<void(PaintState&)>& change) {
    auto state = std::make_shared<PaintState>(paintState(editor));
    change(*state);
    editor.changeSettings([&](SceneSettings& settings) { settings.paint = state; });
}

bool paintsArt(const Editor& editor) {
    const Layer* layer = editor.level().activeLayer();
    return layer && layer->isArt();
}

Stamp heldStamp(const Editor& editor) {
    const PaintState& state = paintState(editor);
    if (paintsArt(editor)) {
        return state.tiles;
    }
    return state.terrain.empty() ? terrainStamp(editor.settings().cell) : state.terrain;
}

void holdStamp(Editor& editor, const Stamp& stamp) {
    if (stamp.empty()) {
        return;
    }
    if (!paintsCells(editor.settings().tool)) {
        editor.chooseTool(Tool::Brush);
    }
    if (stamp.isArt()) {
        changePaint(editor, [&](PaintState& state) {
            state.tiles = stamp;
            if (std::ranges::count(stamp.tilesets, state.tileset) == 0) {
                state.tileset = stamp.tilesets.front();
            }
        });
        return;
    }
    changePaint(editor,
                [&](PaintState& state) { state.terrain = stamp.isSingle() ? Stamp{} : stamp; });
    if (stamp.isSingle()) {
        editor.changeSettings(
            [&](SceneSettings& settings) { settings.cell = stamp.cells.terrain.at({0, 0}); });
    }
}

Brush heldBrush(Editor& editor, bool erasing) {
    const PaintState& state = paintState(editor);
    if (erasing) {
        return {terrainStamp(Cell::Solid), state.stacks ? Blend::Peel : Blend::Erase};
    }
    Brush brush(heldStamp(editor), state.stacks ? Blend::Stack : Blend::Replace);
    if (state.isRandom && brush.stamp.isArt()) {
        brush.randomSeed = state.strokes;
        if (const auto& tileset = editor.current().assets()->tileset(brush.stamp.tilesets[0])) {
            brush.stamp = withItsGroup(brush.stamp, *tileset);
        }
    }
    return brush;
}

QString obstacleOf(const Result<void>& verdict) {
    return verdict ? QString() : toQt(explain(verdict.error()));
}

bool reportUnlessGood(Editor& editor, const Result<void>& verdict) {
    if (!verdict) {
        Q_EMIT editor.notice(obstacleOf(verdict));
    }
    return verdict.has_value();
}

} // namespace gantry
