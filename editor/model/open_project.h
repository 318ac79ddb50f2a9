#pragma once

#include "editor/model/prepared_file.h"
#include "shared/project/project.h"

#include <deque>

namespace gantry {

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
