#pragma once

#include "editor/model/open_project.h"
#include "editor/tools/footprint.h"
#include "shared/asset/asset_store.h"

#include <QObject>

namespace gantry {

/// The open project, its tabs, and the level or prefab that the window shows. It asks no questions:
/// an operation that fails says why, and changes nothing.
class CurrentLevel : public QObject {
    Q_OBJECT

public:
    CurrentLevel();

    /// New ids are random. After this, those in the projects that are opened next are repeatable.
    void seedIds(std::uint64_t seed) { seeds_ = Random(seed); }

    OpenProject& documents() const { return *documents_; }
    OpenFile& shown() const { return *shown_; }
    const std::vector<OpenFile*>& tabs() const { return tabs_; }

    OpenLevel& level() const { return *shown_->level; }
    bool isPrefab() const { return shown_->kind() == DocumentKind::Prefab; }
    /// Empty until it is first saved.
    const Path& file() const { return shown_->path; }
    const std::optional<Project>& project() const { return documents_->project(); }
    const std::shared_ptr<AssetStore>& assets() const { return assets_; }
    const LookSizes& sizes() const { return sizes_; }
    const Problems& readWarnings() const { return shown_->readWarnings; }
    /// Whether any file of the project is.
    bool isModified() const { return documents_->isModified(); }
    std::string title() const { return shown_->title(); }

    /// In a new tab of the current project, so that its prefabs and assets are at hand.
    void startNew();
    /// Whether opening `path` would leave the project, and lose what is not saved in it.
    bool isElsewhere(const Path& path) const;
    /// A level, a prefab, or a project at its first level.
    Result<void> open(const Path& path);
    /// Leaves the open project for that one, and starts a new level in it.
    void openBlank(std::optional<Project> project);
    /// Whether the one tab is a new level with nothing in it, which may give way to another.
    bool isBlank() const { return tabs_.size() == 1 && file().empty() && !shown_->isModified(); }
    /// Gives it a tab if it has none.
    void show(OpenFile& file);
    /// What is not saved in it stays so. Closing the last tab starts a new level.
    void closeTab(OpenFile& file);
    void moveTab(int from, int to);

    /// See OpenProject::save.
    Result<void> save(OpenFile& file, const Path& path, std::optional<std::uint64_t> replaced = {});
    Result<void> saveAs(const Path& path) { return save(*shown_, path); }
    /// For when prefabs, shared components or levels have come, gone or changed on disk.
    void rereadPrefabs();
    /// The same, and for models, pictures and tilesets too.
    void rereadAssets();
    /// Draws from another store of the same project, and disturbs no gesture, tool or game.
    void swapAssets(std::shared_ptr<AssetStore> assets);

Q_SIGNALS:
    /// Another level is about to be shown.
    void leaving();
    /// It is another level, or its assets are other ones: keep nothing from before.
    void replaced();
    /// assets() is another store, and nothing else is different.
    void assetsSwapped();
    /// A file of sound or music is different on disk.
    void soundsChanged();
    /// Another level is shown. Follows replaced().
    void opened();
    /// Of the shown level. The patch is empty if only its prefabs changed.
    void changed(const gantry::Patch& patch, std::span<const gantry::EntityId> entities);
    void selectionChanged();
    void historyChanged();
    void saved();
    void tabsChanged();
    /// It is another project, and every OpenFile of the last has gone. Comes before replaced().
    void projectReplaced();
    /// The project's settings, its set of files, or one of its prefabs is different.
    void projectChanged();
    /// An edit, an undo or a redo could not be made.
    void refused(const gantry::Problem& problem);

private:
    void replace(std::unique_ptr<OpenProject> documents, OpenFile& first);
    void reveal(std::span<const DocumentId> documents);
    void useAssets();

    Random seeds_;
    std::unique_ptr<OpenProject> documents_;
    std::vector<OpenFile*> tabs_;
    OpenFile* shown_ = nullptr;
    std::shared_ptr<AssetStore> assets_;
    LookSizes sizes_;
    bool projectIsChanging_ = false; ///< projectChanged() waits for the end of the step.
};

} // namespace gantry
