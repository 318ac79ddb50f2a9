#include "editor/ui/project/project_marks.h"

#include "editor/ui/common/theme.h"

namespace gantry {

const Badge* ProjectMarks::badge(const std::string& reference) const {
    const auto found = badges_.find(plainReference(reference));
    return found == badges_.end() || found->second.icon.isNull() ? nullptr : &found->second;
}

void ProjectMarks::setBadge(const std::string& reference, const Badge& badge) {
    badges_[plainReference(reference)] = badge;
    Q_EMIT badgesChanged();
}

void ProjectMarks::clearBadges() {
    badges_.clear();
    Q_EMIT badgesChanged();
}

ProjectMarks& projectMarksOf(Editor& editor) {
    auto* marks = editor.findChild<ProjectMarks*>({}, Qt::FindDirectChildrenOnly);
    if (!marks) {
        marks = new ProjectMarks(&editor);
        QObject::connect(&editor.current(), &CurrentLevel::projectReplaced, marks,
                         &ProjectMarks::clearBadges);
    }
    return *marks;
}

void showInProject(Editor& editor, const std::string& reference) {
    Q_EMIT editor.panelRequested("Project");
    Q_EMIT projectMarksOf(editor).revealRequested(reference);
}

QIcon fileIcon(AssetKind kind) {
    switch (kind) {
    case AssetKind::Level:
        return icon("file-level");
    case AssetKind::Prefab:
        return icon("prefab", colours::accent);
    case AssetKind::Component:
        return icon("file-component", colours::accent);
    case AssetKind::Theme:
    case AssetKind::Tileset:
        return icon("file-tileset");
    case AssetKind::Model:
        return icon("entity");
    case AssetKind::Sheet:
    case AssetKind::Image:
        return icon("file-image");
    case AssetKind::Script:
        return icon("category-scripts");
    case AssetKind::Replay:
        return icon("file-replay");
    case AssetKind::Sound:
    case AssetKind::Music:
        break;
    }
    return icon("file-sound");
}

} // namespace gantry
