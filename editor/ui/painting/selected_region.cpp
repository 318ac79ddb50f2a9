#include "editor/ui/painting/selected_region.h"

#include "editor/ui/painting/paint_state.h"

namespace gantry {
namespace {

constexpr const char* keeperName = "selected region";

class RegionKeeper final : public QObject {
public:
    explicit RegionKeeper(Editor& editor) : QObject(&editor) {
        setObjectName(keeperName);
        connect(&editor.current(), &CurrentLevel::leaving, this, [this] { trail.clear(); });
        connect(&editor, &Editor::settingsChanged, this, [this, &editor] {
            if (!worksOnCells(editor.settings().tool)) {
                trail.clear();
            }
        });
        connect(&editor.current(), &CurrentLevel::historyChanged, this, [this, &editor] {
            if (const Layer* layer = editor.level().activeLayer()) {
                trail.follow(editor.level().document(), layer->id);
            }
        });
    }

    RegionTrail trail;
};

RegionTrail& trailOf(Editor& editor) {
    auto* keeper = dynamic_cast<RegionKeeper*>(
        editor.findChild<QObject*>(keeperName, Qt::FindDirectChildrenOnly));
    return (keeper ? keeper : new RegionKeeper(editor))->trail;
}

/// The scene and the menus follow the region as they follow any setting.
void announce(Editor& editor) {
    Q_EMIT editor.settingsChanged();
}

} // namespace

const Region* selectedRegion(Editor& editor) {
    return worksOnCells(editor.settings().tool) && editor.level().activeLayer()
               ? trailOf(editor).current()
               : nullptr;
}

void selectRegion(Editor& editor, const CellRange& range) {
    trailOf(editor).clear();
    if (const Layer* layer = editor.level().activeLayer()) {
        trailOf(editor).push(regionAt(editor.level().document(), *layer, range));
    }
    announce(editor);
}

void deselectRegion(Editor& editor) {
    trailOf(editor).clear();
    announce(editor);
}

void regionHasBecome(Editor& editor, const Region& region) {
    trailOf(editor).push(region);
}

std::unique_ptr<RegionMove> beginRegionNudge(Editor& editor) {
    const Region* region = selectedRegion(editor);
    if (!region || !reportUnlessGood(editor, checkEditable(*editor.level().activeLayer()))) {
        return nullptr;
    }
    return std::make_unique<RegionMove>(editor.level(), *region, false,
                                        std::bind_front(regionHasBecome, std::ref(editor)));
}

} // namespace gantry
