#include "editor/ui/scene/picture.h"

#include "editor/tools/shown_stage.h"
#include "editor/ui/painting/painting.h"
#include "editor/ui/scene/overlays.h"

#include <QRect>

namespace gantry {
namespace {

Picture pictureOfGame(Editor& editor, const Session& session) {
    const float blend = editor.play().blend();
    View view = session.view({}, blend);
    view.size = editor.view().size;
    const QRect area = QRectF(0, 0, view.size.x, view.size.y).toRect();
    return {session.drawList(blend),
            view,
            [&editor, area](QPainter& painter) { paintPlayOverlays(painter, area, editor.play()); },
            {}};
}

Picture pictureOfLevel(Editor& editor, const Hover& hover, double seconds) {
    const Document& document = editor.level().document();
    const std::shared_ptr<const World> world = shownWorld(editor.level());
    Picture picture{{.environment = environmentOf(document), .seconds = seconds},
                    editor.view(),
                    [&editor, &hover, world](QPainter& painter) {
                        paintEditingOverlays(painter, editor, *world, hover);
                    },
                    {world}};
    DrawList& list = picture.list;
    // A prefab belongs to no level, so it stands before nothing.
    if (editor.current().isPrefab()) {
        list.environment.backdrop = "none";
    }
    collectLayers(document, list);
    collectLooks({*world, *world}, list);
    if (hover.ghost && editor.settings().specimen) {
        constexpr std::uint8_t ghostOpacity = 170;
        editor.settings().specimen->draw(*hover.ghost, ghostOpacity, list);
    }
    if (hover.cell) {
        addPaintingPreview(editor, *hover.cell, list, picture.borrowed.emplace_back());
    }
    return picture;
}

} // namespace

Picture pictureOf(Editor& editor, const Hover& hover, double seconds) {
    const Session* session = editor.play().session();
    return session ? pictureOfGame(editor, *session) : pictureOfLevel(editor, hover, seconds);
}

} // namespace gantry
