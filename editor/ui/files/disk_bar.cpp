#include "editor/ui/files/disk_bar.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/files/outside_changes.h"
#include "editor/ui/files/save_commands.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gantry {
namespace {

/// A heading, and what follows it.
std::pair<QString, QString> wordsFor(const DiskConflict& conflict) {
    const QString name = conflict.file ? quoted(*conflict.file) : toQt(projectFileName);
    switch (conflict.kind) {
    case DiskConflict::Kind::EditedInBoth:
        return {name + " has changed on disk, and has unsaved changes here.",
                "Neither is lost until you choose. Saving asks first."};
    case DiskConflict::Kind::Deleted:
        return {name + " has been deleted or moved on disk.", "The editor has kept its copy."};
    case DiskConflict::Kind::Unreadable:
        break;
    }
    Problem cause = conflict.cause;
    cause.file = Path(cause.file).filename().string();
    return {name + " has changed on disk, and cannot be read. The editor has kept its copy.",
            toQt(formatProblem(cause))};
}

class DiskBar : public QFrame {
public:
    explicit DiskBar(Editor& editor) : editor_(editor), changes_(outsideChangesOf(editor)) {
        setObjectName("diskBar");
        setAccessibleName("Changes on disk");
        details_->setObjectName("disk details");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(10, 6, 8, 6);
        row->addWidget(mark_);
        auto* lines = new QVBoxLayout;
        row->addLayout(lines, 1);
        lines->setSpacing(0);
        lines->addWidget(heading_);
        lines->addWidget(details_);
        heading_->setWordWrap(true);
        details_->setWordWrap(true);
        merge_ = addAnswer("Merge both", "Keeps your changes and the file's, and shows any clash.",
                           [this](OpenFile* file) { mergeWithDisk(editor_, window(), *file); });
        load_ = addAnswer("Load the file", "Gives up your changes. Undo brings them back.",
                          [this](OpenFile* file) { takeDiskVersion(editor_, window(), *file); });
        save_ = addAnswer("Save it again", "Puts the file back, as it is here.",
                          [this](OpenFile* file) { saveFile(editor_, window(), *file); });
        addAnswer("Keep mine", "Goes on with the editor's copy, and leaves the disk as it is.",
                  [this](OpenFile* file) { changes_.putOff(file); });
        connect(&changes_, &OutsideChanges::conflictsChanged, this, &DiskBar::refresh);
        onThemeChanged(this, [this] { refresh(); });
        hide();
    }

private:
    QPushButton* addAnswer(const QString& text, const QString& help,
                           const std::function<void(OpenFile*)>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName("disk " + text);
        button->setProperty("role", "small");
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, [this, act] {
            if (const auto conflict = changes_.firstConflict()) {
                act(conflict->file);
            }
            Q_EMIT editor_.sceneFocusRequested();
        });
        layout()->addWidget(button);
        return button;
    }

    void refresh() {
        const std::optional<DiskConflict> conflict = changes_.firstConflict();
        if (conflict) {
            const auto [heading, details] = wordsFor(*conflict);
            heading_->setText(heading);
            details_->setText(details);
            mark_->setPixmap(
                icon("warning", colours::warning).pixmap(QSize(20, 20), devicePixelRatioF()));
            merge_->setVisible(conflict->kind == DiskConflict::Kind::EditedInBoth);
            load_->setVisible(conflict->kind == DiskConflict::Kind::EditedInBoth);
            save_->setVisible(conflict->kind == DiskConflict::Kind::Deleted && conflict->file);
        }
        setVisible(conflict.has_value());
    }

    Editor& editor_;
    OutsideChanges& changes_;
    QLabel* mark_ = new QLabel;
    QLabel* heading_ = plainLabel({}, "title");
    QLabel* details_ = plainLabel({}, "hint");
    QPushButton* merge_ = nullptr;
    QPushButton* load_ = nullptr;
    QPushButton* save_ = nullptr;
};

} // namespace

QWidget* makeDiskBar(Editor& editor) {
    return new DiskBar(editor);
}

} // namespace gantry
