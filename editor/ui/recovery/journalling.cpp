#include "editor/ui/recovery/journalling.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QDir>
#include <QPointer>

namespace gantry {
namespace {

constexpr const char* keeperName = "journal";

class JournalKeeper : public QObject {
public:
    JournalKeeper(Editor& editor, QWidget& window, const Path& folder)
        : QObject(&editor), window_(&window),
          journal_({.folder = folder, .onFailure = [this](const Problem& cause) {
                        QMetaObject::invokeMethod(
                            this, [this, cause] { tell(cause); }, Qt::QueuedConnection);
                    }}) {
        setObjectName(keeperName);
        const auto follow = [this, &editor] { journal_.follow(editor.current().documents()); };
        connect(&editor.current(), &CurrentLevel::projectReplaced, this, follow);
        follow();
    }

    Journal& journal() { return journal_; }

private:
    /// Not modal, since it comes in the middle of the designer's work.
    void tell(const Problem& cause) {
        auto* message = new MessageBox(
            window_, QMessageBox::Warning, "Your unsaved edits would not survive a crash.",
            "They are copied to " + pathToQt(journal_.folder()) + ", and that has failed. " +
                toQt(cause.message) + "\n\nThe editor keeps trying. Save often meanwhile.");
        message->setAttribute(Qt::WA_DeleteOnClose);
        message->setAttribute(Qt::WA_ShowWithoutActivating);
        message->setModal(false);
        message->show();
    }

    QPointer<QWidget> window_;
    Journal journal_;
};

} // namespace

Path userJournalFolder() {
    // Qt 6.4 does not know this folder. A relative one is to be ignored.
    const Path chosen = qgetenv("XDG_STATE_HOME").toStdString();
    const Path usual = Path(QDir::homePath().toStdString()) / ".local/state";
    return (chosen.is_absolute() ? chosen : usual) / "gantry/recovery";
}

Journal& keepJournal(Editor& editor, QWidget& window, const Path& folder) {
    return (new JournalKeeper(editor, window, folder))->journal();
}

Journal* journalOf(Editor& editor) {
    auto* keeper = dynamic_cast<JournalKeeper*>(
        editor.findChild<QObject*>(keeperName, Qt::FindDirectChildrenOnly));
    return keeper ? &keeper->journal() : nullptr;
}

} // namespace gantry
