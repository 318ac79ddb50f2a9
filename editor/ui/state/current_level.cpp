#include "editor/ui/state/current_level.h"

#include "editor/model/level_edits.h"
#include "shared/format/document_file.h"

#include <QRandomGenerator>

#include <utility>

namespace gantry {
namespace {

Footprint footprintOf(const Bounds& own, const Pose& pose) {
    const Bounds placed = own.transformed(pose.basis(), pose.position);
    return {placed.area(), placed.max.z, placed.size().z};
}

/// An asset that does not load is as large as its placeholder.
LookSizes lookSizes(const std::shared_ptr<AssetStore>& assets) {
    return {.model =
                [assets](const ModelDraw& look) {
                    const auto& model = assets->model(look.asset);
                    return footprintOf(model ? model->bounds
                                             : Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)},
                                       look.pose);
                },
            .sprite =
                [assets](const SpriteDraw& look) {
                    const auto& image = assets->image(look.asset);
                    const float width = image ? static_cast<float>(image->width()) /
                                                    static_cast<float>(image->height())
                                              : 1;
                    return footprintOf({{-width / 2, -0.5F, 0}, {width / 2, 0.5F, 0}}, look.pose);
                }};
}

std::uint64_t hashOf(std::string_view text) {
    Hasher hasher;
    hasher.addText(text);
    return hasher.result();
}

Result<void> listInProject(Project& project, const Path& level) {
    if (project.standsAlone || project.numberOf(level)) {
        return {};
    }
    if (const auto source = SourceText::read(project.root / projectFileName);
        source && source->firstComment()) {
        return fail(
            {.message = "The project's file has comments, which rewriting it would drop.",
             .remedy = "Add \"" + project.referenceTo(level) + "\" to its \"levels\" by hand.",
             .file = source->name()});
    }
    project.file.levels.push_back(project.referenceTo(level));
    return writeFileAtomically(project.root / projectFileName, writeProjectFile(project.file));
}

} // namespace

CurrentLevel::CurrentLevel() {
    startNew();
}

bool CurrentLevel::hasChangedOnDisk() const {
    const auto source = SourceText::read(file_);
    return source && hashOf(source->text()) != hashOnDisk_;
}

std::string CurrentLevel::title() const {
    if (const std::string_view name = level_->document().name(); !name.empty()) {
        return std::string(name);
    }
    return file_.empty() ? "Untitled" : levelStem(file_);
}

void CurrentLevel::startNew() {
    file_.clear();
    readWarnings_.clear();
    hasComments_ = false;
    replace(newLevel());
}

Result<void> CurrentLevel::open(const Path& path) {
    auto project = openProject(path);
    if (!project) {
        return fail(project.error());
    }
    if (namesProject(path) && project->file.levels.empty()) {
        project_ = std::move(*project);
        startNew();
        return {};
    }
    std::error_code ignored; // An unusable path is reported when it is read.
    const Result<Path> file =
        namesProject(path) ? project->levelFile(1) : std::filesystem::absolute(path, ignored);
    const auto source = file.and_then(SourceText::read);
    auto read = source.and_then(
        [](const SourceText& text) { return readDocument(text, DocumentKind::Level); });
    if (!read) {
        return fail(read.error());
    }
    project_ = std::move(*project);
    file_ = *file;
    readWarnings_ = std::move(read->warnings);
    hasComments_ = source->firstComment().has_value();
    hashOnDisk_ = hashOf(source->text());
    replace(std::move(read->document));
    return {};
}

Result<void> CurrentLevel::saveAs(const Path& file) {
    const std::string text = writeDocument(level_->document());
    if (auto written = writeFileAtomically(file, text); !written) {
        return written;
    }
    hashOnDisk_ = hashOf(text);
    const bool isNewName = std::exchange(file_, file) != file;
    workspace_->markSaved(level_->id());
    readWarnings_.clear();
    hasComments_ = false;
    Result<void> listed;
    if (isNewName) {
        auto project = openProject(file);
        listed = project ? listInProject(*project, file) : fail(project.error());
        project_ = project ? std::optional(std::move(*project)) : std::nullopt;
        if (project_ && project_->root != assets_->paths().projectRoot()) {
            useAssets();
            rereadPrefabs();
        }
    }
    Q_EMIT saved();
    return listed.map_error([](Problem problem) {
        problem.message = "The level was saved, but not added to its project. " + problem.message;
        return problem;
    });
}

void CurrentLevel::rereadPrefabs() {
    level_->setPrefabs(prefabsAt(assets_->paths()));
    Q_EMIT replaced();
}

void CurrentLevel::useAssets() {
    assets_ = std::make_shared<AssetStore>(AssetPaths(project_ ? project_->root : Path()));
    sizes_ = lookSizes(assets_);
}

void CurrentLevel::replace(Document document) {
    useAssets();
    auto workspace = std::make_unique<Workspace>();
    level_ =
        std::make_unique<OpenLevel>(*workspace, std::move(document), prefabsAt(assets_->paths()),
                                    QRandomGenerator::system()->generate64());
    workspace_ = std::move(workspace);
    level_->onChange = [this](const Patch& patch, std::span<const EntityId> entities) {
        Q_EMIT changed(patch, entities);
    };
    workspace_->onHistory = [this] { Q_EMIT historyChanged(); };
    level_->onSelect = [this] { Q_EMIT selectionChanged(); };
    Q_EMIT replaced();
    Q_EMIT opened();
}

} // namespace gantry
