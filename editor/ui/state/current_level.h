#pragma once

#include "editor/model/open_level.h"
#include "editor/tools/footprint.h"
#include "shared/asset/asset_store.h"
#include "shared/project/project.h"

#include <QObject>

namespace gantry {

/// The level that the window shows, with its file, its project and their assets. It asks no
/// questions: an operation that fails says why, and changes nothing.
class CurrentLevel : public QObject {
    Q_OBJECT

public:
    CurrentLevel();

    OpenLevel& level() const { return *level_; }
    /// Empty until it is first saved.
    const Path& file() const { return file_; }
    const std::optional<Project>& project() const { return project_; }
    const std::shared_ptr<AssetStore>& assets() const { return assets_; }
    const LookSizes& sizes() const { return sizes_; }
    /// What the reader said of the file's text, such as that saving will drop its comments.
    const Problems& readWarnings() const { return readWarnings_; }
    bool hasComments() const { return hasComments_; }
    bool isModified() const { return workspace_->isModified(level_->id()); }
    /// Whether something else has written the file since it was opened or saved here.
    bool hasChangedOnDisk() const;
    std::string title() const;

    /// Stays in the current project, so that its prefabs and assets are at hand.
    void startNew();
    /// A level, or a project at its first level.
    Result<void> open(const Path& path);
    /// In a project, a level that is saved under a new name joins the project's list.
    Result<void> saveAs(const Path& file);
    /// For when a file of the project has come or changed.
    void rereadPrefabs();

Q_SIGNALS:
    /// It is another level, or its prefabs and assets are other ones: keep nothing from before.
    void replaced();
    /// A file was opened, or a new level begun.
    void opened();
    void changed(const gantry::Patch& patch, std::span<const gantry::EntityId> entities);
    void selectionChanged();
    void historyChanged();
    void saved();

private:
    void replace(Document document);
    void useAssets();

    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<OpenLevel> level_;
    Path file_;
    std::optional<Project> project_;
    std::shared_ptr<AssetStore> assets_;
    LookSizes sizes_;
    Problems readWarnings_;
    bool hasComments_ = false;
    std::uint64_t hashOnDisk_ = 0;
};

} // namespace gantry
