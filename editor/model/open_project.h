#pragma once

#include "editor/model/open_level.h"
#include "shared/project/project.h"

#include <deque>
#include <memory>
#include <stop_token>

namespace gantry {

using SharedText = std::shared_ptr<const std::string>;

/// The hashOfFile() of one that is missing, or may not be read.
constexpr std::uint64_t noFileHash = 0;

/// What OpenFile::hashOnDisk would be if the file were read now.
std::uint64_t hashOfFile(const Path& file);

/// A document that the editor holds, and what it knows of its file.
struct OpenFile {
    Path path; ///< Absolute. Empty until it is first saved.
    std::unique_ptr<OpenLevel> level;
    /// What the reader said of the file's text, such as that saving will drop its comments.
    Problems readWarnings;
    bool hasComments = false;
    std::uint64_t hashOnDisk = 0;
    /// As it was last read or saved. The unsaved changes are counted from this.
    SharedText text;
    /// Set if those changes were made to an earlier version of the file, and have been recovered.
    SharedText ancestor;
    bool isStale = false; ///< A prefab of its own has changed in the middle of a gesture.

    DocumentKind kind() const { return level->document().kind; }
    bool hasScene() const {
        return kind() == DocumentKind::Level || kind() == DocumentKind::Prefab;
    }
    bool isModified() const { return level->workspace().isModified(level->id()); }
    /// Whether something else has written the file since it was opened or saved here.
    bool hasChangedOnDisk() const;
    /// Whether the document takes in all that a file with this hashOfFile() holds.
    bool isUpToDateWith(std::uint64_t hash) const;
    /// What the file holds now. Nothing here changes.
    Result<Document> readFromDisk() const;
    std::string title() const;
};

/// A file that has been read and staged, and has yet to join its project.
struct PreparedFile {
    OpenFile notes; ///< All but the level.
    StagedDocument staged;
    /// Where `staged` reads prefabs: in copies, until the project takes that over.
    std::shared_ptr<Prefabs::Loader> loader;
};

/// Says what it is doing, and what share is done. It fails if it is asked to stop.
using FilePreparation = std::function<Result<PreparedFile>(
    const std::function<void(std::string_view step, double done)>&, const std::stop_token&)>;

struct Replacement {
    OpenFile* file;
    const Document* document;
};

/// One step that makes each file's document the given one, as it is, faults and all.
void replaceDocuments(std::span<const Replacement> replacements, std::string label);

/// The files of one project that have been read for editing: levels, prefabs, shared components and
/// the game's settings. They share one history, and each sees the others as they are here, saved
/// or not. None is let go, since the history may lead back to it. An operation that fails says why,
/// and changes nothing.
class OpenProject {
public:
    /// As those of OpenLevel, for any of the files.
    std::function<void(OpenFile&, const Patch&, std::span<const EntityId>)> onChange;
    std::function<void(OpenFile&)> onSelect;

    /// With no project, it holds levels that have never been saved. `seed` is for new ids.
    OpenProject(std::optional<Project> project, std::uint64_t seed,
                Path builtinRoot = dataFolder() / "assets");
    OpenProject(const OpenProject&) = delete;
    OpenProject& operator=(const OpenProject&) = delete;

    Workspace& workspace() { return workspace_; }
    /// Its `file` follows edits of settings().
    const std::optional<Project>& project() const { return project_; }
    AssetPaths paths() const;
    std::deque<OpenFile>& files() { return files_; }
    bool isModified() const;

    /// Null unless it has been read.
    OpenFile* find(const Path& path);
    /// Reads the file, unless it has been already.
    Result<OpenFile*> load(const Path& path);
    /// The slow part of load(), which shares nothing with the project and may run on any thread.
    /// No prefab may be edited from now until its result is given to add().
    FilePreparation prepare(const Path& path);
    OpenFile& add(PreparedFile prepared);
    /// Refuses what is built in, which cannot be edited.
    Result<OpenFile*> load(const std::string& reference, AssetKind kind);
    /// `gantry.json`, whose keys are the document's settings.
    Result<OpenFile*> settings();
    OpenFile& addUntitled();
    /// As load(), for a file that once held `text` and cannot be read now.
    Result<OpenFile*> adopt(const Path& path, DocumentKind kind, std::string text);
    /// Empty for one that has never been saved.
    std::string referenceOf(const OpenFile& file) const;

    /// A prefab or a shared component as it is here, or else as it is on disk.
    Result<Document> read(const std::string& reference);
    /// Writes a new file in `folder`, named after the document, and gives its reference.
    Result<std::string> create(const std::string& folder, const Document& document);

    /// A level that gets a new name in a project joins its list. In another project, the level
    /// moves there if no other file here has a path; otherwise that is only a copy.
    /// It refuses if the document's own file has changed or gone, unless `replaced` is the
    /// hashOfFile() of what is there. No other editor can write between that check and the save.
    Result<void> save(OpenFile& file, const Path& path, std::optional<std::uint64_t> replaced = {});
    /// Goes back to what is on disk, as a step that can be undone.
    Result<void> revert(OpenFile& file, std::string label);
    /// The same, or to what was last there if the file cannot be read now.
    Result<void> discard(OpenFile& file, const std::string& label);
    /// For when files of the project have come, gone or changed on disk.
    void rereadFiles();

    /// The built-in components and the project's scripts, as those were last read.
    const RegistryPtr& registry();
    /// Reads the scripts again. If they have changed, every file takes the new components and
    /// reports all its entities through onChange. Says whether they had.
    bool rereadScripts();

    /// The file that follows other files' changes at once. The rest wait until a gesture ends.
    void setShown(OpenFile& file);

private:
    OpenFile& add(OpenFile notes, StagedDocument staged);
    Result<OpenFile*> load(const Path& path, DocumentKind kind);
    Result<OpenFile*> add(const SourceText& source, DocumentKind kind, Path path);
    Result<void> revertTo(OpenFile& file, const SourceText& source, std::string label);
    Prefabs prefabs();
    void follow(OpenFile& file, const Patch& patch, std::span<const EntityId> entities);
    Result<void> listInProject(const Path& level);

    std::optional<Project> project_;
    Path builtinRoot_;
    RegistryPtr registry_;
    Random random_;
    Workspace workspace_;
    std::deque<OpenFile> files_; ///< A deque, so that they keep their addresses.
    OpenFile* shown_ = nullptr;
};

} // namespace gantry
