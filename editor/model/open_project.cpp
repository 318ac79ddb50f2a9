#include "editor/model/open_project.h"

#include "editor/model/level_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/model/project_files.h"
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

Result<ProjectFile> projectFileOf(const Document& settings) {
    Problems ignored; // They were given when the project was opened.
    return readProjectFile(SourceText(std::string(projectFileName), writeDocument(settings)),
                           ignored);
}

void takeSettings(Project& project, const Document& settings) {
    project.file = projectFileOf(settings).value_or(project.file);
    if (project.file.name.empty()) {
        project.file.name = project.root.filename().string();
    }
}

Result<std::string> textOf(const Document& document) {
    return document.kind == DocumentKind::Project ? projectFileOf(document).map(writeProjectFile)
                                                  : writeDocument(document);
}

/// Reads the file, and notes in `file` what its text was like.
Result<Document> readInto(OpenFile& file, DocumentKind kind) {
    const auto source = SourceText::read(file.path);
    auto read = source.and_then([&](const SourceText& text) { return readDocument(text, kind); });
    if (!read) {
        return fail(read.error());
    }
    file.readWarnings = std::move(read->warnings);
    file.hasComments = source->firstComment().has_value();
    file.hashOnDisk = hashOf(*source);
    return std::move(read->document);
}

void catchUp(OpenFile& file) {
    if (std::exchange(file.isStale, false)) {
        file.level->followPrefabs();
    }
}

} // namespace

bool OpenFile::hasChangedOnDisk() const {
    const auto source = SourceText::read(path);
    return source && hashOf(*source) != hashOnDisk;
}

std::string OpenFile::title() const {
    if (kind() == DocumentKind::Project) {
        return "Game settings";
    }
    if (const std::string_view name = level->document().name(); !name.empty()) {
        return std::string(name);
    }
    if (kind() != DocumentKind::Level) {
        return path.stem().stem().string();
    }
    return path.empty() ? "Untitled" : levelStem(path);
}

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
    OpenFile text{.path = plainPath(path)};
    return readInto(text, kind).map([&](Document document) {
        OpenFile& file = add(std::move(document), text.path);
        text.level = std::move(file.level);
        return &(file = std::move(text));
    });
}

OpenFile& OpenProject::addUntitled() {
    return add(newLevel(), {});
}

OpenFile& OpenProject::add(Document document, Path path) {
    auto level =
        std::make_unique<OpenLevel>(workspace_, std::move(document), prefabs(), random_.next());
    OpenFile& file = files_.emplace_back(OpenFile{std::move(path), std::move(level)});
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
    const std::string name(document.name());
    if (!project_) {
        return fail(
            {.message = "There is no folder to put it in.", .remedy = "Save the level first."});
    }
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos) {
        return fail({.message = "A name cannot be empty, start with a dot or hold a slash."});
    }
    const char* noun = document.kind == DocumentKind::Prefab  ? "prefab"
                       : document.kind == DocumentKind::Level ? "level"
                                                              : "component";
    const std::string reference = fmt::format("{}/{}.{}.json", folder, name, noun);
    const Path path = project_->root / reference;
    if (std::error_code error; std::filesystem::exists(path, error) || find(path)) {
        return fail({.message = fmt::format("There is a {} of that name.", noun),
                     .remedy = "Choose another.",
                     .file = reference});
    }
    return makeFolders(path.parent_path())
        .and_then([&] { return writeFileAtomically(path, writeDocument(document)); })
        .map([&] {
            // An earlier try to read a file of this name may have been remembered as a failure.
            rereadFiles();
            return std::string(reference);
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

Result<void> OpenProject::save(OpenFile& file, const Path& path) {
    if (const OpenFile* holder = find(path); holder && holder != &file) {
        return fail({.message = fmt::format(
                         "\"{}\" has been opened here, so it cannot be replaced.", holder->title()),
                     .remedy = "Choose another name."});
    }
    const auto text = textOf(file.level->document());
    if (auto written = text.and_then(std::bind_front(writeFileAtomically, path)); !written) {
        return written;
    }
    const bool isNewName = find(path) != &file;
    // A level that was first saved under a damaged project file has a path, but no project yet.
    auto home = isNewName || !project_ ? openProject(path) : Result<Project>(*project_);
    const bool moves = home && (!project_ || home->root != project_->root);
    const auto isRooted = [&](const OpenFile& one) { return &one != &file && !one.path.empty(); };
    if (moves && std::ranges::any_of(files_, isRooted)) {
        return {};
    }
    file = {.path = plainPath(path),
            .level = std::move(file.level),
            .hashOnDisk = hashOf(SourceText({}, *text))};
    workspace_.markSaved(file.level->id());
    if (moves || (home && home->standsAlone && file.kind() == DocumentKind::Level)) {
        project_ = *home;
    }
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
    const std::string reference = project_->referenceTo(level);
    const Path path = project_->root / projectFileName;
    if (const auto source = SourceText::read(path); source && source->firstComment()) {
        return fail({.message = "The project's file has comments, which rewriting it would drop.",
                     .remedy = "Add \"" + reference + "\" to its \"levels\" by hand.",
                     .file = source->name()});
    }
    // Saving leaves no undo step, unless the history already holds other states of the list.
    if (OpenFile* open = find(path)) {
        ValueList levels(project_->file.levels.begin(), project_->file.levels.end());
        levels.emplace_back(reference);
        const bool waitsForSave = open->isModified() || open->hasChangedOnDisk();
        Transaction edit(*open->level, "Add level to game");
        edit.settings().set("levels", std::move(levels));
        edit.commit();
        return waitsForSave ? Result<void>() : save(*open, path);
    }
    project_ = openProject(project_->root).value_or(*project_);
    if (!project_->numberOf(level)) {
        project_->file.levels.push_back(reference);
    }
    return writeFileAtomically(path, writeProjectFile(project_->file));
}

Result<void> OpenProject::revert(OpenFile& file, std::string label) {
    const auto saved = file.path.empty() ? newLevel() : readInto(file, file.kind());
    return saved.map([&](const Document& document) {
        // What is on disk is taken as it is, faults and all.
        auto review = std::exchange(file.level->review, nullptr);
        Transaction edit(*file.level, std::move(label));
        edit.replaceAll(document);
        edit.commit();
        file.level->review = std::move(review);
        workspace_.markSaved(file.level->id());
    });
}

} // namespace gantry
