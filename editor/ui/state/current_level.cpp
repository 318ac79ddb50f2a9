#include "editor/ui/state/current_level.h"

#include "shared/asset/sprite_image.h"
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
LookSizes lookSizes(const std::shared_ptr<AssetStore>& assets, const std::stop_token& stop = {}) {
    return {.model =
                [assets, stop](const ModelDraw& look) {
                    const auto& model = assets->model(look.asset, stop);
                    return footprintOf(model ? model->bounds
                                             : Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)},
                                       look.pose);
                },
            .sprite =
                [assets](const SpriteDraw& look) {
                    const Area area = spriteArea(*assets, look.asset);
                    return footprintOf({{area.min, 0}, {area.max, 0}}, look.pose);
                }};
}

/// A level that stands alone has no other levels, but it has the prefabs below its folder.
bool holds(OpenProject& documents, const Path& path) {
    const auto& project = documents.project();
    if (!project || documents.find(path)) {
        return project.has_value();
    }
    if (project->standsAlone) {
        return kindOfFile(path) == DocumentKind::Prefab && isInside(path, project->root);
    }
    const auto other = openProject(path);
    return other && other->root == project->root;
}

/// Empty for a project that has no level.
Result<Path> fileToShow(const OpenProject& documents, const Path& path) {
    if (kindOfFile(path) == DocumentKind::Component) {
        return fail({.message = "A shared component has no scene to open.",
                     .remedy = "Edit it in the inspector of an entity that uses it."});
    }
    if (!namesProject(path)) {
        return path;
    }
    return documents.project()->file.levels.empty() ? Path() : documents.project()->levelFile(1);
}

} // namespace

CurrentLevel::CurrentLevel() : seeds_(QRandomGenerator::system()->generate64()) {
    openBlank(std::nullopt);
}

void CurrentLevel::openBlank(std::optional<Project> project) {
    auto documents = std::make_unique<OpenProject>(std::move(project), seeds_.next());
    OpenFile& first = documents->addUntitled();
    replace(std::move(documents), first);
}

void CurrentLevel::startNew() {
    show(documents_->addUntitled());
}

bool CurrentLevel::isElsewhere(const Path& path) const {
    return !holds(*documents_, path);
}

Result<void> CurrentLevel::open(const Path& path) {
    const auto inPlace = [](const Path&, const Reading& reading) {
        reading([](std::string_view, double) {}, {});
        return true;
    };
    return open(path, inPlace).map([](bool) {});
}

Result<bool> CurrentLevel::open(const Path& path, const Wait& wait) {
    if (isElsewhere(path)) {
        return openProject(path).and_then([&](const Project& project) {
            auto documents = std::make_unique<OpenProject>(project, seeds_.next());
            return load(*documents, path, wait).map([&](Loaded first) {
                if (first.file) {
                    replace(std::move(documents), *first.file,
                            std::move(first.index).value_or(StageIndex()));
                }
                return first.file != nullptr;
            });
        });
    }
    return load(*documents_, path, wait).and_then([&](Loaded loaded) -> Result<bool> {
        OpenFile* file = loaded.file;
        if (!file) {
            return false;
        }
        const bool isOld = !loaded.index && !file->isModified() && file->hasChangedOnDisk();
        if (loaded.index) {
            indexes_[file] = std::move(*loaded.index);
        }
        return (isOld ? documents_->revert(*file, "Reload " + file->title()) : Result<void>())
            .map([&] {
                show(*file);
                return true;
            });
    });
}

Result<CurrentLevel::Loaded> CurrentLevel::load(OpenProject& documents, const Path& path,
                                                const Wait& wait) {
    const Result<Path> file = fileToShow(documents, path);
    if (!file) {
        return fail(file.error());
    }
    if (OpenFile* known = file->empty() ? &documents.addUntitled() : documents.find(*file)) {
        return Loaded{known};
    }
    const FilePreparation prepare = documents.prepare(*file);
    const AssetPaths paths = documents.paths();
    Result<PreparedFile> prepared = fail({});
    StageIndex index;
    const auto assetsBefore = assets_;
    const bool isDone = wait(*file, [&](const auto& report, const std::stop_token& stop) {
        constexpr double share = 0.85;
        prepared =
            prepare([&](std::string_view step, double done) { report(step, done * share); }, stop);
        if (prepared && prepared->staged.resolved.entities().size() > manyEntities) {
            report("Laying out the panels…", share);
            // With a store of its own, since one serves one thread.
            index.follow(prepared->staged.stage,
                         lookSizes(std::make_shared<AssetStore>(paths), stop));
            Q_EMIT preparing(prepared->staged);
        }
    });
    if (!isDone) {
        return Loaded{};
    }
    if (!prepared) {
        return fail(prepared.error());
    }
    if (assets_ != assetsBefore) {
        index = {}; // A model has been reloaded meanwhile, and its size may differ.
    }
    return Loaded{&documents.add(std::move(*prepared)), std::move(index)};
}

void CurrentLevel::show(OpenFile& file) {
    if (&file == shown_) {
        return;
    }
    Q_EMIT leaving();
    if (!hasTab(file)) {
        tabs_.push_back(&file);
    }
    documents_->setShown(file);
    shown_ = &file;
    Q_EMIT replaced();
    Q_EMIT opened();
    Q_EMIT tabsChanged();
}

void CurrentLevel::closeTab(OpenFile& file) {
    const auto tab = std::ranges::find(tabs_, &file);
    if (&file == shown_ && tabs_.size() == 1) {
        startNew();
    } else if (&file == shown_) {
        show(**(tab + 1 == tabs_.end() ? tab - 1 : tab + 1));
    }
    std::erase(tabs_, &file);
    Q_EMIT tabsChanged();
}

void CurrentLevel::moveTab(int from, int to) {
    OpenFile* moved = tabs_.at(from);
    tabs_.erase(tabs_.begin() + from);
    tabs_.insert(tabs_.begin() + to, moved);
}

Result<void> CurrentLevel::save(OpenFile& file, const Path& path,
                                std::optional<std::uint64_t> replaced) {
    const Path before = file.path;
    // A level that is neither shown nor edited gives up its file. The history keeps it, untitled.
    OpenFile* holder = documents_->find(path);
    const bool givesWay = holder && holder != &file && holder->kind() == DocumentKind::Level &&
                          !holder->isModified() && !hasTab(*holder);
    const Path given = givesWay ? std::exchange(holder->path, {}) : Path();
    auto result = documents_->save(file, path, replaced);
    if (givesWay && file.path == before) {
        holder->path = given;
    }
    if (documents_->paths().projectRoot() != assets_->paths().projectRoot()) {
        rereadAssets();
    } else if (file.path != before) {
        Q_EMIT projectChanged();
    }
    Q_EMIT saved();
    return result;
}

void CurrentLevel::rereadPrefabs() {
    documents_->rereadFiles();
    Q_EMIT projectChanged();
}

void CurrentLevel::rereadAssets() {
    useAssets(std::make_shared<AssetStore>(documents_->paths()));
    Q_EMIT replaced();
    rereadPrefabs();
}

void CurrentLevel::swapAssets(std::shared_ptr<AssetStore> assets) {
    useAssets(std::move(assets));
    Q_EMIT assetsSwapped();
}

void CurrentLevel::useAssets(std::shared_ptr<AssetStore> assets) {
    assets_ = std::move(assets);
    sizes_ = lookSizes(assets_);
    // Emptied where they are, since a gesture may refer to one.
    for (auto& [file, index] : indexes_) {
        index = {};
    }
}

/// An undo that changes only another level must not go unseen.
void CurrentLevel::reveal(std::span<const DocumentId> documents) {
    const auto isTouched = [&](const OpenFile& file) {
        // Undoing a rename changes closed files too, but leaves nothing in them to save.
        return file.hasScene() && std::ranges::count(documents, file.level->id()) > 0 &&
               (file.isModified() || hasTab(file));
    };
    auto& files = documents_->files();
    if (const auto first = std::ranges::find_if(files, isTouched);
        first != files.end() && !isTouched(*shown_)) {
        show(*first);
    }
}

void CurrentLevel::replace(std::unique_ptr<OpenProject> documents, OpenFile& first,
                           StageIndex index) {
    Q_EMIT leaving();
    // The last project lives until the views have let go of it.
    const auto last = std::exchange(documents_, std::move(documents));
    documents_->setShown(first);
    tabs_ = {shown_ = &first};
    indexes_.clear();
    useAssets(std::make_shared<AssetStore>(documents_->paths()));
    indexes_[shown_] = std::move(index);
    documents_->onChange = [this](OpenFile& file, const Patch& patch,
                                  std::span<const EntityId> entities) {
        projectIsChanging_ = projectIsChanging_ || file.kind() != DocumentKind::Level;
        if (&file == shown_) {
            Q_EMIT changed(patch, entities);
        }
    };
    documents_->onSelect = [this](const OpenFile& file) {
        if (&file == shown_) {
            Q_EMIT selectionChanged();
        }
    };
    Workspace& workspace = documents_->workspace();
    workspace.onReplay = std::bind_front(&CurrentLevel::reveal, this);
    workspace.onRefusal = [this](const Problem& problem) { Q_EMIT refused(problem); };
    workspace.onHistory = [this] {
        if (std::exchange(projectIsChanging_, false)) {
            Q_EMIT projectChanged();
        }
        Q_EMIT historyChanged();
    };
    Q_EMIT projectReplaced();
    Q_EMIT replaced();
    Q_EMIT opened();
    Q_EMIT tabsChanged();
}

} // namespace gantry
