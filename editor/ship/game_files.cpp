#include "editor/ship/game_files.h"

#include "editor/ship/inspect.h"
#include "shared/asset/baked_format.h"
#include "shared/asset/game_icon.h"
#include "shared/asset/image_file.h"
#include "shared/audio/audio.h"
#include "shared/scene/collect.h"
#include "shared/scene/happening.h"

#include <QImageReader>

namespace gantry {
namespace {

using Reference = std::pair<std::string, AssetKind>;

/// What the player may use whatever the levels say.
std::set<Reference> standingReferences(const ProjectFile& project) {
    std::set<Reference> references{{std::string(standInModel), AssetKind::Model},
                                   {std::string(menuMoveSound), AssetKind::Sound},
                                   {std::string(menuSelectSound), AssetKind::Sound}};
    for (std::size_t kind = 0; kind < eventNames.size(); ++kind) {
        references.emplace(usualSound(static_cast<EventKind>(kind)), AssetKind::Sound);
    }
    if (!project.titleMusic.empty()) {
        references.emplace(project.titleMusic, AssetKind::Music);
    }
    return references;
}

std::set<Reference> referencesOf(const ProjectFile& project, const InspectedProject& inspected) {
    std::set<Reference> references = standingReferences(project);
    for (const auto& [file, level] : inspected.levels) {
        for (const std::string& prefab : level.prefabs) {
            references.emplace(prefab, AssetKind::Prefab);
        }
        for (const AssetUse& use : level.assets) {
            references.emplace(use.reference, use.kind);
        }
    }
    return references;
}

Result<void> addReference(const Reference& reference, AssetStore& assets, GameFiles& files) {
    const auto& [name, kind] = reference;
    const AssetPaths& paths = assets.paths();
    const auto file = paths.pathOf(name, kind);
    if (!file) {
        return fail(file.error());
    }
    const Path place = name.starts_with(builtinPrefix)
                           ? Path(shippedDataFolder) / file->lexically_relative(dataFolder())
                           : shippedProjectFolder / file->lexically_relative(paths.projectRoot());
    if (kind == AssetKind::Model) {
        return assets.model(name).map([&](const BakedModel& model) {
            files.cargo[bakedPath(place)] = {encodeBakedModel(model)};
        });
    }
    if (kind == AssetKind::Image) {
        QImageReader reader(QString::fromStdString(*file));
        reader.setDecideFormatFromContent(true);
        files.imageFormats.insert(reader.format().toStdString());
    }
    files.cargo[place] = {*file};
    return {};
}

/// An icon that does not load has been warned of, and Gantry's own stands in for it.
Result<void> addIcon(const ProjectFile& project, AssetStore& assets, GameFiles& files) {
    const Result<QImage> own = gameIcon(project.icon, assets);
    return (own ? own : gameIcon({}, assets)).map([&](const QImage& icon) {
        files.cargo[Path(shippedDataFolder) / gameIconFile] = {encodePng(icon)};
    });
}

} // namespace

GameFiles gatherGameFiles(const Project& project) {
    AssetStore assets(project.paths());
    InspectedProject inspected = inspectProject(project, assets);
    GameFiles files{.problems = std::move(inspected.problems)};
    if (hasErrors(files.problems)) {
        return files;
    }
    // A level that stands alone becomes a project with the same root, so its references hold.
    files.cargo[Path(shippedProjectFolder) / projectFileName] = {writeProjectFile(project.file)};
    for (const auto& [file, level] : inspected.levels) {
        files.cargo[shippedProjectFolder / file.lexically_relative(project.root)] = {file};
        files.levels.push_back(project.referenceTo(file));
    }
    std::set<Reference> references = referencesOf(project.file, inspected);
    for (const std::string& script : scriptsAt(assets.paths())) {
        references.emplace(script, AssetKind::Script);
    }
    for (const Reference& reference : references) {
        if (const auto added = addReference(reference, assets, files); !added) {
            files.problems.push_back(added.error());
        }
    }
    if (const auto added = addIcon(project.file, assets, files); !added) {
        files.problems.push_back(added.error());
    }
    return files;
}

} // namespace gantry
