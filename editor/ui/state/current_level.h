#pragma once

#include "editor/model/open_project.h"
#include "editor/tools/stage_index.h"
#include "shared/asset/asset_store.h"

#include <QObject>

#include <algorithm>

namespace gantry {

/// The open project, its tabs, and the level or prefab that the window shows. It asks no questions:
/// an operation that fails says why, and changes nothing.
class CurrentLevel : public QObject {
    Q_OBJECT

public:
    /// A level with more entities than this is a large one.
    static constexpr std::size_t manyEntities = 5000;

    using Reading = std::function<void(const std::function<void(std::string_view, double)>& report,
                                       const std::stop_token& stop)>;
    /// Runs the reading of a file, on any thread, and lets nothing be edited until that has ended.
    /// False if it was cancelled.
    using Wait = std::function<bool(const Path& file, const Reading& reading)>;

    CurrentLevel();

    /// New ids are random. After this, those in the projects that are opened next are repeatable.
    void seedIds(std::uint64_t seed) { seeds_ = Random(seed); }

    OpenProject& documents() const { return *documents_; }
    OpenFile& shown() const { return *shown_; }
    const std::vector<OpenFile*>& tabs() const { return tabs_; }
    bool hasTab(const OpenFile& file) const { return std::ranges::count(tabs_, &file) > 0; }

    OpenLevel& level() const { return *shown_->level; }
    bool isPrefab() const { return shown_->kind() == DocumentKind::Prefab; }
    bool isLarge() const { return level().resolved().entities().size() > manyEntities; }
    /// Empty until it is first saved.
    const Path& file() const { return shown_->path; }
    /// How the project names that file.
    std::string reference() const { return documents_->referenceOf(*shown_); }
    const std::optional<Project>& project() const { return documents_->project(); }
    /// Whether there is a `gantry.json`, which a level that stands alone lacks.
    bool hasGame() const { return project() && !project()->standsAlone; }
    const std::shared_ptr<AssetStore>& assets() const { return assets_; }
    const LookSizes& sizes() const { return sizes_; }
    /// Of the shown level.
    StageIndex& index() const { return indexes_[shown_]; }
    /// Whether any file of the project is.
    bool isModified() const { return documents_->isModified(); }
    std::string title() const { return shown_->title(); }

    /// In a new tab of the current project, so that its prefabs and assets are at hand.
    void startNew();
    /// Whether opening `path` would leave the project, and lose what is not saved in it.
    bool isElsewhere(const Path& path) const;
    /// A level, a prefab, or a project at its first level. No gesture may be under way.
    Result<void> open(const Path& path);
    /// The same, with the slow part left to `wait`. False if that was cancelled.
    Result<bool> open(const Path& path, const Wait& wait);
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
    /// A large level has been read, and a view may get ready for it. This comes from the thread
    /// that read it, so connect directly, and touch nothing that the window's thread uses.
    void preparing(const gantry::StagedDocument& level);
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
    struct Loaded {
        OpenFile* file = nullptr;        ///< Null if it was cancelled.
        std::optional<StageIndex> index; ///< Set if it has just been read.
    };

    Result<Loaded> load(OpenProject& documents, const Path& path, const Wait& wait);
    void replace(std::unique_ptr<OpenProject> documents, OpenFile& first, StageIndex index = {});
    void reveal(std::span<const DocumentId> documents);
    void useAssets(std::shared_ptr<AssetStore> assets);

    Random seeds_;
    std::unique_ptr<OpenProject> documents_;
    std::vector<OpenFile*> tabs_;
    OpenFile* shown_ = nullptr;
    std::shared_ptr<AssetStore> assets_;
    LookSizes sizes_;
    mutable std::map<const OpenFile*, StageIndex> indexes_;
    bool projectIsChanging_ = false; ///< projectChanged() waits for the end of the step.
};

} // namespace gantry
