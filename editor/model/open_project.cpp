#include "editor/model/open_project.h"

#include "editor/model/drafts.h"
#include "editor/model/folder_lock.h"
#include "editor/model/level_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/model/project_files.h"
#include "editor/model/transaction.h"
#include "shared/core/text.h"
#include "shared/format/document_file.h"
#include "shared/format/readable_text.h"
#include "shared/project/confinement.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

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
                                                  : writeReadableDocument(document);
}

SharedText shared(std::string_view text) {
    return std::make_shared<const std::string>(text);
}

/// Reads the text, and notes in `file` what it was like.
Result<Document> readInto(OpenFile& file, const SourceText& source, DocumentKind kind) {
    return readDocument(source, kind).map([&](ReadDocument read) {
        file.readWarnings = std::move(read.warnings);
        file.hasComments = source.firstComment().has_value();
        file.hashOnDisk = hashOf(source);
        return std::move(read.document);
    });
}

Result<PreparedFile> prepareFile(const Path& path, const RegistryPtr& registry,
                                 const Prefabs::Loader& prefabLoader,
                                 const std::function<void(std::string_view, double)>& report,
                                 const std::stop_token& stop) {
    // The share of the time that has gone when each step begins, in a level of many entities.
    constexpr double parsing = 0.03;
    constexpr double resolving = 0.25;
    constexpr double placing = 0.45;
    OpenFile notes{.path = path};
    report("Reading the file…", 0);
    auto document = SourceText::read(path).and_then([&](const SourceText& source) {
        report("Reading the file…", parsing);
        notes.text = shared(source.text());
        return readInto(notes, source, kindOfFile(path));
    });
    if (!document) {
        return fail(document.error());
    }
    report("Applying prefabs…", resolving);
    const std::string step = "Placing " + counted(document->entities.size(), "entity", "entities");
    const auto loader = std::make_shared<Prefabs::Loader>(prefabLoader);
    StagedDocument staged(
        std::move(*document),
        {registry, [loader](const std::string& reference) { return (*loader)(reference); }},
        [&](double done) {
            report(step + "…", std::lerp(placing, 1.0, done));
            return !stop.stop_requested();
        });
    if (stop.stop_requested()) {
        return fail({.message = "Opening it was cancelled."});
    }
    return PreparedFile{std::move(notes), std::move(staged), loader};
}

/// `mayReplace` judges what is there, at a time when no other editor can write it.
Result<void> writeChecked(const Path& path, std::string_view text,
                          const std::function<bool(std::uint64_t hash)>& mayReplace) {
    return FolderLock::around(path).and_then([&](const FolderLock&) -> Result<void> {
        if (!mayReplace(hashOfFile(path))) {
            return fail({.message = "Something else has just changed this file.",
                         .remedy = "Nothing was written. Try again.",
                         .file = path.string()});
        }
        return writeFileAtomically(path, text);
    });
}

/// Adds to the list as it is on disk at this moment, where another editor may just have added too.
Result<Project> listOnDisk(const Path& root, const Path& level) {
    const Path path = root / projectFileName;
    return FolderLock::around(path).and_then([&](const FolderLock&) {
        return openProject(root).and_then([&](Project project) {
            if (!project.numberOf(level)) {
                project.file.levels.push_back(project.referenceTo(level));
            }
            return writeFileAtomically(path, writeProjectFile(project.file)).map([&] {
                return std::move(project);
            });
        });
    });
}

void replaceWithEffect(std::span<const Replacement> replacements, std::string label,
                       SideEffect effect) {
    if (replacements.empty()) {
        return;
    }
    Transaction edit(*replacements.front().file->level, std::move(label));
    std::map<OpenLevel*, decltype(OpenLevel::review)> reviews;
    for (const auto& [file, document] : replacements) {
        reviews.try_emplace(file->level.get(), std::exchange(file->level->review, nullptr));
        edit.in(*file->level).replaceAll(*document);
    }
    edit.setEffect(std::move(effect));
    edit.commit();
    for (auto& [level, review] : reviews) {
        level->review = std::move(review);
    }
}

/// What becomes of a file's notes in a step that takes its text in. Once that is undone, the
/// document lacks what others wrote there, and so must not be saved over it unasked.
class Reload {
public:
    Reload(OpenFile& file, SharedText text)
        : file_(file), text_(std::move(text)), earlier_(file.ancestor ? file.ancestor : file.text) {
        if (*earlier_ == *text_) {
            earlier_ = nullptr;
        }
    }

    void settle(Towards side) {
        if (text_) {
            // Within the step, so that the views never see the file as unsaved.
            file_.text = std::exchange(text_, nullptr);
            file_.ancestor = nullptr;
            file_.level->workspace().markSaved(file_.level->id());
        } else if (earlier_ && side == Towards::Before) {
            later_ = std::exchange(file_.ancestor, earlier_);
        } else if (earlier_) {
            file_.ancestor = later_;
        }
    }

private:
    OpenFile& file_;
    SharedText text_;    ///< Until the step has been made.
    SharedText earlier_; ///< The file's ancestor while the step is undone, if the text was new.
    SharedText later_;   ///< The one that it had until then.
};

void catchUp(OpenFile& file) {
    if (std::exchange(file.isStale, false)) {
        file.level->followPrefabs();
    }
}

} // namespace

std::uint64_t hashOfFile(const Path& file) {
    const auto source = SourceText::read(file);
    return source ? hashOf(*source) : noFileHash;
}

bool OpenFile::hasChangedOnDisk() const {
    const std::uint64_t hash = hashOfFile(path);
    return hash != noFileHash && !isUpToDateWith(hash);
}

bool OpenFile::isUpToDateWith(std::uint64_t hash) const {
    return hash == hashOnDisk && !(ancestor && isModified());
}

Result<Document> OpenFile::readFromDisk() const {
    OpenFile notes;
    return SourceText::read(path).and_then(
        [&](const SourceText& source) { return readInto(notes, source, kind()); });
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

void replaceDocuments(std::span<const Replacement> replacements, std::string label) {
    replaceWithEffect(replacements, std::move(label), {});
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
    return SourceText::read(plainPath(path)).and_then([&](const SourceText& source) {
        return add(source, kind, plainPath(path));
    });
}

Result<OpenFile*> OpenProject::adopt(const Path& path, DocumentKind kind, std::string text) {
    OpenFile* known = find(path);
    return known ? known : add(SourceText(path.string(), std::move(text)), kind, path);
}

OpenFile& OpenProject::addUntitled() {
    return add({.text = shared(writeDocument(newLevel()))}, StagedDocument(newLevel(), prefabs()));
}

Result<OpenFile*> OpenProject::add(const SourceText& source, DocumentKind kind, Path path) {
    OpenFile notes{.path = std::move(path), .text = shared(source.text())};
    return readInto(notes, source, kind).map([&](Document document) {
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
    return checkInProject(path, project_->root)
        .and_then([&] { return makeFolders(path.parent_path()); })
        .and_then([&] {
            return writeChecked(path, writeDocument(document),
                                [](std::uint64_t hash) { return hash == noFileHash; });
        })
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
    const auto text =
        checkStaysInItsProject(path).and_then([&] { return textOf(file.level->document()); });
    if (auto written = text ? writeChecked(path, *text, mayReplace) : fail(text.error());
        !written) {
        return written;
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
            .text = shared(*text)};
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
    const std::string reference = project_->referenceTo(level);
    const Path path = project_->root / projectFileName;
    if (const auto source = SourceText::read(path); source && source->firstComment()) {
        return fail({.message = "The project's file has comments, which rewriting it would drop.",
                     .remedy = "Add \"" + reference + "\" to its \"levels\" by hand.",
                     .file = source->name()});
    }
    // Saving leaves no undo step, unless the history already holds other states of the list.
    if (OpenFile* open = find(path)) {
        if (!open->isModified() && open->hasChangedOnDisk() &&
            revert(*open, "Reload " + open->title())) {
            return listInProject(level);
        }
        ValueList levels(project_->file.levels.begin(), project_->file.levels.end());
        levels.emplace_back(reference);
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
        [&](const SourceText& source) { return revertTo(file, source, std::move(label)); });
}

Result<void> OpenProject::discard(OpenFile& file, const std::string& label) {
    return revert(file, label).or_else([&](const Problem&) {
        return revertTo(file, SourceText(file.path.string(), *file.text), label);
    });
}

Result<void> OpenProject::revertTo(OpenFile& file, const SourceText& source, std::string label) {
    return readInto(file, source, file.kind()).map([&](const Document& document) {
        const auto reload = std::make_shared<Reload>(file, shared(source.text()));
        replaceWithEffect({{{&file, &document}}}, std::move(label),
                          {.after = std::bind_front(&Reload::settle, reload)});
    });
}

} // namespace gantry
