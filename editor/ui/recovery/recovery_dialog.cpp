#include "editor/ui/recovery/recovery_dialog.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/core/text.h"

#include <QDateTime>
#include <QDialog>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace gantry {
namespace {

QString describeTime(std::chrono::sys_seconds time) {
    const QDateTime then = QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count());
    const qint64 days = then.date().daysTo(QDate::currentDate());
    const QString day = days == 0   ? "today"
                        : days == 1 ? "yesterday"
                                    : "on " + QLocale::c().toString(then.date(), "d MMMM yyyy");
    return "Last edited " + day + " at " + QLocale().toString(then.time(), QLocale::ShortFormat);
}

const char* iconNameOf(DocumentKind kind) {
    constexpr std::array names{"file-level", "prefab", "file-component", "game-settings"};
    return names.at(static_cast<std::size_t>(kind));
}

/// Empty if the file is as the edits found it.
QString warningAbout(const FileState& file) {
    if (file.path.empty()) {
        return {};
    }
    const std::uint64_t hash = hashOfFile(file.path);
    if (hash == noFileHash) {
        return "No longer on disk";
    }
    return hash != file.hashOnDisk || file.ancestor ? "Also changed on disk" : "";
}

QLabel* pictureLabel(const QString& name, int size, QRgb colour) {
    auto* label = new QLabel;
    label->setPixmap(icon(name, colour).pixmap(QSize(size, size), label->devicePixelRatioF()));
    return label;
}

/// Cut in the middle if it is long, with the whole of it as its tooltip.
QLabel* shortLabel(const QString& text, int width, const char* role = nullptr) {
    QLabel* label = plainLabel({}, role);
    label->setText(label->fontMetrics().elidedText(text, Qt::ElideMiddle, width));
    label->setToolTip(asToolTip(text));
    return label;
}

QLayout* listFiles(const JournalContent& content) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(2, 1);
    int row = 0;
    for (const auto& [id, file] : content.files) {
        const FileState& state = file.state;
        const Path place = state.path.lexically_proximate(content.home.file.parent_path());
        grid->addWidget(pictureLabel(iconNameOf(state.kind), 16, colours::dimText), row, 0);
        grid->addWidget(shortLabel(toQt(state.title), 160), row, 1);
        grid->addWidget(
            shortLabel(state.path.empty() ? "never saved" : pathToQt(place), 220, "hint"), row, 2);
        grid->addWidget(plainLabel(warningAbout(state), "warning"), row++, 3);
    }
    return grid;
}

void describeWork(QVBoxLayout& column, const LeftWork& work) {
    const bool hasHome = work.content && !work.content->home.file.empty();
    const QString name = hasHome        ? toQt(work.content->home.name)
                         : work.content ? "No project"
                                        : "Edits that cannot be read";
    column.addWidget(shortLabel(name, 480, "title"));
    if (hasHome || !work.content) {
        const QString place =
            homeRelative(hasHome ? work.content->home.file.parent_path() : work.folder);
        column.addWidget(shortLabel(place, 520, "hint"));
    }
    column.addSpacing(8);
    if (work.content) {
        column.addLayout(listFiles(*work.content));
    } else {
        QLabel* cause = plainLabel(toQt(explain(work.content.error())), "warning");
        cause->setWordWrap(true);
        column.addWidget(cause);
    }
    column.addSpacing(8);
}

class RecoveryDialog : public QDialog {
public:
    RecoveryDialog(QWidget* window, std::span<const LeftWork> found)
        : QDialog(window), cardsLeft_(found.size()) {
        setObjectName("recovery");
        setWindowTitle("Recover unsaved work");
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(22, 20, 22, 16);
        column->setSpacing(14);
        column->addLayout(makeHeading());
        column->addWidget(makeCards(found), 1);
        auto* later = new QPushButton("Decide later");
        later->setObjectName("later");
        connect(later, &QPushButton::clicked, this, &QDialog::reject);
        auto* foot = new QHBoxLayout;
        foot->addWidget(plainLabel("It stays under File ▸ Recover unsaved work.", "hint"), 1);
        foot->addWidget(later);
        column->addLayout(foot);
        QPushButton* first = found.front().content ? findChild<QPushButton*>("recover") : later;
        first->setDefault(true);
        first->setFocus();
    }

    const LeftWork* chosen() const { return chosen_; }

private:
    static QLayout* makeHeading() {
        QLabel* title = plainLabel("Gantry closed before you had saved");
        title->setStyleSheet(QString("font-size: %1px; font-weight: 600;")
                                 .arg(qRound(1.35 * title->fontInfo().pixelSize())));
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(14);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        grid->addWidget(pictureLabel("revert", 36, colours::accent), 0, 0, 2, 1);
        grid->addWidget(title, 0, 1);
        grid->addWidget(
            plainLabel("Your edits were kept. Recovering them changes no file until you save.",
                       "hint"),
            1, 1);
        return grid;
    }

    QWidget* makeCards(std::span<const LeftWork> found) {
        constexpr int listWidth = 620;
        constexpr int tallestList = 400;
        auto* cards = new QWidget;
        auto* column = new QVBoxLayout(cards);
        column->setContentsMargins({});
        column->setSpacing(10);
        for (const LeftWork& work : found) {
            column->addWidget(makeCard(work));
        }
        column->addStretch();
        auto* area = new QScrollArea(this);
        area->setWidget(cards);
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area->setMinimumSize(listWidth, std::min(cards->sizeHint().height(), tallestList));
        return area;
    }

    QWidget* makeCard(const LeftWork& work) {
        auto* card = new QFrame;
        card->setObjectName("card");
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(16, 12, 14, 12);
        column->setSpacing(2);
        describeWork(*column, work);
        auto* discard = new QPushButton("Discard…");
        discard->setObjectName("discard");
        connect(discard, &QPushButton::clicked, this, [this, &work, card] { drop(work, *card); });
        auto* foot = new QHBoxLayout;
        foot->setSpacing(8);
        foot->addWidget(plainLabel(work.content ? describeTime(work.content->time) : "", "hint"),
                        1);
        foot->addWidget(discard);
        if (work.content) {
            auto* recover = new QPushButton("Recover");
            recover->setObjectName("recover");
            connect(recover, &QPushButton::clicked, this, [this, &work] {
                chosen_ = &work;
                accept();
            });
            foot->addWidget(recover);
        }
        column->addLayout(foot);
        return card;
    }

    void drop(const LeftWork& work, QWidget& card) {
        const std::string what =
            work.content ? "the edits to " + counted(work.content->files.size(), "file") : "them";
        if (confirm(this, "Discard " + toQt(what) + "?", "This cannot be undone.", "Discard")) {
            work.discard();
            card.hide();
            if (--cardsLeft_ == 0) {
                reject();
            }
        }
    }

    std::size_t cardsLeft_;
    const LeftWork* chosen_ = nullptr;
};

} // namespace

const LeftWork* askWhatToRecover(QWidget* window, std::span<const LeftWork> found) {
    if (found.empty()) {
        return nullptr;
    }
    RecoveryDialog dialog(window, found);
    dialog.exec();
    return dialog.chosen();
}

} // namespace gantry
