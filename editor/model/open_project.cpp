#include "editor/model/open_project.h"

#include "editor/model/drafts.h"
#include "editor/model/game_settings.h"
#include "editor/model/level_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/model/replace_edits.h"
#include "editor/model/saving.h"
#include "editor/model/transaction.h"
#include "shared/format/document_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// One spelling for each file, which need not exist.
Path plainPath(const Path& path) {
    std::error_code ignored; // An unusable path is reported when it is read.
    return std::filesystem::absolute(path, ignored).lexically_normal();
}

void catchUp(OpenFile& file) {
    if (std::exchange(file.isStale, false)) {
        file.level->followPrefabs();
    }
}

} // namespace

OpenProject::OpenProject(std::optional<Project> project, std::uint64_t seed, Path builtinRoot)
    : project_(std::move(project)), builtinRoot_(std::move(builtinRoot)), random_(seed) {}

AssetPaths OpenProject::paths() const {
    return AssetPaths(project_ ? project_->root : Path(), builtinRoot_);
}

bool OpenProject::isModified() const {
    return std::ranges::any_of(files_, &OpenFile::isModified);
}

OpenFile* OpenProject::find(const Path& path) {
    const auto found = std::ranges::find_if(files_, [&, wanted = plainPath(path)](OpenFile& file) {
        std::error_code error;
        return !file.path.empty() &&
               (file.path == wanted || std::filesystem::equivalent(file.path, wanted, error));
    });
    return found == files_.end() ? nullptr : &*found;
}

Result<OpenFile*> OpenProject::load(const Path& path) {
    return load(path, kindOfFile(path));
}

Result<OpenFile*> OpenProject::load(const std::string& reference, AssetKind kind) {
    if (reference.starts_with(builtinPrefix)) {
        return fail(
            {.message = fmt::format("\"{}\" is built in, so it cannot be changed.", reference),
             .remedy = "Make a variant of it, and change that."});
    }
    return paths().find(reference, kind).and_then([&](const Path& path) { return load(path); });
}

Result<OpenFile*> OpenProject::settings() {
    if (!project_ || project_->standsAlone) {
        return fail({.message = "This level is not part of a project.",
                     .remedy = "Start one with File ▸ New project."});
    }
    return load(project_->root / projectFileName, DocumentKind::Project).map([&](OpenFile* file) {
        // It may have changed on disk since the project was opened.
        takeSettings(*project_, file->level->document());
        return file;
    });
}

Result<OpenFile*> OpenProject::load(const Path& path, DocumentKind kind) {
    if (OpenFile* known = find(path)) {
        return known;
    }
    return SourceText::read(plainPath(path)).and_then([&](const SourceText& source) {
        return add(source, kind, plainPath(path));
    });
}

Result<OpenFile*> OpenProject::adopt(const Path& path, DocumentKind kind, std::string text) {
    OpenFile* known = find(path);
    return known ? known : add(SourceText(path.string(), std::move(text)), kind, path);
}

OpenFile& OpenProject::addUntitled() {
    return add({.text = shareText(writeDocument(newLevel()))},
               StagedDocument(newLevel(), prefabs()));
}

Result<OpenFile*> OpenProject::add(const SourceText& source, DocumentKind kind, Path path) {
    OpenFile notes{.path = std::move(path), .text = shareText(source.text())};
    return notes.parse(source, kind).map([&](Document document) {
        return &add(std::move(notes), StagedDocument(std::move(document), prefabs()));
    });
}

FilePreparation OpenProject::prepare(const Path& path) {
    std::map<Path, MirrorPtr> drafts;
    for (const OpenFile& file : files_) {
        if (file.kind() != DocumentKind::Level) {
            drafts[file.path] = file.level->mirror();
        }
    }
    return std::bind_front(prepareFile, plainPath(path), registry(),
                           loaderOfDrafts(paths(), std::move(drafts)));
}

OpenFile& OpenProject::add(PreparedFile prepared) {
    if (OpenFile* known = find(prepared.notes.path)) {
        return *known;
    }
    *prepared.loader = [this](const std::string& reference) { return read(reference); };
    OpenFile& file = add(std::move(prepared.notes), std::move(prepared.staged));
    // The scripts may have been read again meanwhile.
    if (file.level->prefabs().registry() != registry()) {
        file.level->setPrefabs(prefabs());
    }
    return file;
}

OpenFile& OpenProject::add(OpenFile notes, StagedDocument staged) {
    notes.level = std::make_unique<OpenLevel>(workspace_, std::move(staged), random_.next());
    OpenFile& file = files_.emplace_back(std::move(notes));
    // A prefab's root as of the latest whole step, since reloading the file may give it another.
    const auto root = std::make_shared<EntityId>(rootOf(file.level->document()));
    file.level->onChange = [this, &file, root](const Patch& patch,
                                               std::span<const EntityId> entities) {
        if (file.kind() == DocumentKind::Prefab && !workspace_.isEditing()) {
            *root = rootOf(file.level->document());
        }
        follow(file, patch, entities);
    };
    file.level->onSelect = [this, &file] {
        if (onSelect) {
            onSelect(file);
        }
    };
    if (file.kind() == DocumentKind::Prefab) {
        file.level->review = [this, &file, root](Transaction& edit) {
            return reviewPrefab(edit, *root, referenceOf(file), prefabs());
        };
    } else if (file.kind() == DocumentKind::Project) {
        file.level->review = [](Transaction& edit) {
            return projectFileOf(edit.document()).map([](const ProjectFile&) {});
        };
    }
    return file;
}

std::string OpenProject::referenceOf(const OpenFile& file) const {
    return project_ && !file.path.empty() ? project_->referenceTo(file.path) : "";
}

const RegistryPtr& OpenProject::registry() {
    if (!registry_) {
        registry_ = registryAt(paths());
    }
    return registry_;
}

bool OpenProject::rereadScripts() {
    // Views may point into the old one until they have all been told.
    const RegistryPtr old = std::exchange(registry_, registryAt(paths()));
    if (!old || old == registry_) {
        return false;
    }
    for (OpenFile& file : files_) {
        file.level->setPrefabs(prefabs());
    }
    // By index, since a view may read more files.
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const OpenLevel& level = *files_[index].level;
        std::vector<EntityId> entities;
        for (const auto& [id, entity] : level.resolved().entities()) {
            entities.push_back(id);
        }
        level.onChange({}, entities);
    }
    return true;
}

Prefabs OpenProject::prefabs() {
    return {registry(), [this](const std::string& reference) { return read(reference); }};
}

Result<Document> OpenProject::read(const std::string& reference) {
    const auto path = paths().pathOf(reference, AssetKind::Prefab);
    const OpenFile* file = path ? find(*path) : nullptr;
    return file && kindOfFile(*path) != DocumentKind::Level ? file->level->document()
                                                            : loadPrefab(paths(), reference);
}

Result<std::string> OpenProject::create(const std::string& folder, const Document& document) {
    if (!project_) {
        return fail(
            {.message = "There is no folder to put it in.", .remedy = "Save the level first."});
    }
    const auto isHeld = [this](const Path& path) { return find(path) != nullptr; };
    return saveAsNew(*project_, folder, document, isHeld).map([&](std::string reference) {
        // An earlier try to read a file of this name may have been remembered as a failure.
        rereadFiles();
        return reference;
    });
}

void OpenProject::follow(OpenFile& file, const Patch& patch, std::span<const EntityId> entities) {
    if (file.kind() == DocumentKind::Project) {
        takeSettings(*project_, file.level->document());
    }
    if (onChange) {
        onChange(file, patch, entities);
    }
    // An empty patch says that this file has only followed another, as its own users do too.
    if (file.kind() != DocumentKind::Level && !patch.empty()) {
        const std::string reference = referenceOf(file);
        for (OpenFile& other : files_) {
            other.isStale = other.isStale || other.level->prefabs().hasRead(reference);
        }
    }
    // By index, since following may read more files.
    for (std::size_t index = 0; !patch.empty() && index < files_.size(); ++index) {
        if (OpenFile& other = files_[index]; !workspace_.isEditing() || &other == shown_) {
            catchUp(other);
        }
    }
}

void OpenProject::setShown(OpenFile& file) {
    shown_ = &file;
    catchUp(file);
    if (project_ && project_->standsAlone && file.kind() == DocumentKind::Level &&
        !file.path.empty()) {
        project_ = openProject(file.path).value_or(*project_);
    }
}

void OpenProject::rereadFiles() {
    rereadScripts();
    for (OpenFile& file : files_) {
        file.isStale = true;
    }
    for (std::size_t index = 0; index < files_.size(); ++index) {
        catchUp(files_[index]);
    }
}

Result<void> OpenProject::save(OpenFile& file, const Path& path,
                               std::optional<std::uint64_t> replaced) {
    if (const OpenFile* holder = find(path); holder && holder != &file) {
        return fail({.message = fmt::format(
                         "\"{}\" has been opened here, so it cannot be replaced.", holder->title()),
                     .remedy = "Choose another name."});
    }
    const bool isNewName = find(path) != &file;
    const auto mayReplace = [&](std::uint64_t hash) {
        return replaced ? hash == *replaced : isNewName || file.isUpToDateWith(hash);
    };
    const auto text = saveDocumentAt(path, file.level->document(), mayReplace);
    if (!text) {
        return fail(text.error());
    }
    // A level that was first saved under a damaged project file has a path, but no project yet.
    auto home = isNewName || !project_ ? openProject(path) : Result<Project>(*project_);
    const bool moves = home && (!project_ || home->root != project_->root);
    const auto isRooted = [&](const OpenFile& one) { return &one != &file && !one.path.empty(); };
    if (moves && std::ranges::any_of(files_, isRooted)) {
        return {};
    }
    file = {.path = plainPath(path),
            .level = std::move(file.level),
            .hashOnDisk = hashOf(SourceText({}, *text)),
            .text = shareText(*text)};
    if (moves || (home && home->standsAlone && file.kind() == DocumentKind::Level)) {
        project_ = *home;
    }
    workspace_.markSaved(file.level->id());
    if (!isNewName) {
        return {};
    }
    rereadFiles();
    return home
        .and_then([&](const Project&) {
            return file.kind() == DocumentKind::Level ? listInProject(path) : Result<void>();
        })
        .map_error([](Problem problem) {
            problem.message =
                "The level was saved, but not added to its project. " + problem.message;
            return problem;
        });
}

Result<void> OpenProject::listInProject(const Path& level) {
    if (project_->standsAlone || project_->numberOf(level)) {
        return {};
    }
    if (auto listable = checkListable(*project_, level); !listable) {
        return listable;
    }
    const Path path = project_->root / projectFileName;
    // Saving leaves no undo step, unless the history already holds other states of the list.
    if (OpenFile* open = find(path)) {
        if (!open->isModified() && open->hasChangedOnDisk() &&
            revert(*open, "Reload " + open->title())) {
            return listInProject(level);
        }
        ValueList levels(project_->file.levels.begin(), project_->file.levels.end());
        levels.emplace_back(project_->referenceTo(level));
        const bool waitsForSave = open->isModified() || open->hasChangedOnDisk();
        Transaction edit(*open->level, "Add level to game");
        edit.settings().set("levels", std::move(levels));
        edit.commit();
        return waitsForSave ? Result<void>() : save(*open, path);
    }
    return listOnDisk(project_->root, level).map([&](Project now) { project_ = std::move(now); });
}

Result<void> OpenProject::revert(OpenFile& file, std::string label) {
    const auto saved =
        file.path.empty() ? SourceText({}, writeDocument(newLevel())) : SourceText::read(file.path);
    return saved.and_then(
        [&](const SourceText& source) { return reloadFile(file, source, std::move(label)); });
}

Result<void> OpenProject::discard(OpenFile& file, const std::string& label) {
    return revert(file, label).or_else([&](const Problem&) {
        return reloadFile(file, SourceText(file.path.string(), *file.text), label);
    });
}

} // namespace gantry
