#include "editor/ui/scene/picture.h"

#include "editor/tools/shown_stage.h"
#include "editor/ui/merge/conflict_marks.h"
#include "editor/ui/painting/painting.h"
#include "editor/ui/scene/overlays.h"
#include "editor/ui/solver/solver_views.h"
#include "shared/scene/effects.h"

namespace gantry {
namespace {

/// What a click would add.
void addPreviews(Editor& editor, const Hover& hover, Picture& picture) {
    if (hover.ghost && editor.settings().specimen) {
        constexpr std::uint8_t ghostOpacity = 170;
        editor.settings().specimen->draw(*hover.ghost, ghostOpacity, picture.list);
    }
    if (hover.cell) {
        addPaintingPreview(editor, *hover.cell, picture.list, picture.borrowed.emplace_back());
    }
}

std::vector<Entity> entitiesInView(const Editor& editor) {
    return shownEntities(editor.toolContext(), {{0, 0}, editor.view().size});
}

Picture pictureOfGame(Editor& editor, const Hover& hover, const Session& session) {
    const auto paint = [&editor, &hover](QPainter& painter) {
        paintEditingOverlays(painter, editor, entitiesInView(editor), hover);
        paintPlayOverlays(painter, editor.view(), editor.play());
    };
    return {session.drawList(editor.play().blend()), editor.view(), paint, {}};
}

Picture pictureOfLevel(Editor& editor, const Hover& hover, double seconds) {
    const Document& document = editor.level().document();
    const World& world = editor.level().stage().world();
    const std::vector<Entity> shown = entitiesInView(editor);
    Picture picture{{.environment = environmentOf(document), .seconds = seconds},
                    editor.view(),
                    [&editor, &hover, shown](QPainter& painter) {
                        paintSearchedArea(painter, editor);
                        paintConflictMarks(painter, editor);
                        paintEditingOverlays(painter, editor, shown, hover);
                    },
                    {}};
    DrawList& list = picture.list;
    // A prefab belongs to no level, so it stands before nothing.
    if (editor.current().isPrefab()) {
        list.environment.backdrop = "none";
    }
    collectLayers(document, list);
    list.environment.flat = looksFlat(list.environment, world);
    for (const Entity entity : shown) {
        collectLooks({world, world}, entity, list);
    }
    collectEffects({world, world}, shown, editor.view().centre, list);
    return picture;
}

} // namespace

Picture pictureOf(Editor& editor, const Hover& hover, double seconds) {
    const Session* session = editor.play().session();
    Picture picture =
        session ? pictureOfGame(editor, hover, *session) : pictureOfLevel(editor, hover, seconds);
    addPreviews(editor, hover, picture);
    return picture;
}

} // namespace gantry
