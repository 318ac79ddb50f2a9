#pragma once

#include "editor/ui/files/file_watch.h"
#include "editor/ui/state/editor.h"

namespace gantry {

/// A change on disk that the editor cannot take in by itself. It keeps its own copy meanwhile.
struct DiskConflict {
    enum class Kind : std::uint8_t { EditedInBoth, Deleted, Unreadable };

    Kind kind;
    OpenFile* file;        ///< Null for a `gantry.json` that is not open for editing.
    Problem cause;         ///< Why it is unreadable.
    SharedText text;       ///< The file's, which saving or reloading replaces.
    bool isPutOff = false; ///< The designer has chosen to go on with their own copy.
};

/// Follows what other programs, and other editors, do to the project's files. One that has no
/// unsaved changes here is reloaded, as a step that can be undone.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    explicit OutsideChanges(Editor& editor);

    /// Without waiting for the system to report anything.
    void lookNow();
    /// The same, and reads even the files whose time and size are as they were.
    void lookAfresh();

    /// The one to put to the designer next.
    std::optional<DiskConflict> firstConflict() const;
    /// Those of the files that are edited both here and on disk, unless they have been put off.
    std::vector<OpenFile*> editedInBoth() const;
    /// Until the file changes again. Saving it still asks.
    void putOff(const OpenFile* file);

Q_SIGNALS:
    void conflictsChanged();

private:
    using Stamps = std::map<Path, FileStamp>;

    void startProject();
    void lookUnlessBusy();
    void followFocus(Qt::ApplicationState state);
    Stamps survey(bool isOnlyDocuments) const;
    void renewWatches();
    bool examine(OpenFile& file);
    void examineSettings();
    void setConflict(OpenFile* file, std::optional<DiskConflict> conflict);
    void dropSettled();

    Editor& editor_;
    FileWatch watch_;
    Stamps documents_; ///< At the latest look.
    std::map<const OpenFile*, std::pair<Path, FileStamp>> examined_;
    std::optional<Stamps> whenLeft_; ///< Of every kind of file, while another program is in front.
    std::vector<DiskConflict> conflicts_;
};

/// Each Editor has its own, from when it is first asked for.
OutsideChanges& outsideChangesOf(Editor& editor);

} // namespace gantry
