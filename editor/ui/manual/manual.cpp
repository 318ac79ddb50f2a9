#include "editor/ui/manual/manual.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/manual/page_view.h"
#include "editor/ui/manual/pages.h"
#include "editor/ui/manual/topics.h"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>

namespace gantry {
namespace {

constexpr auto manualName = "manual window";

class ManualWindow : public QDialog {
public:
    ManualWindow(QWidget* owner, std::vector<ManualPage> pages)
        : QDialog(owner), pages_(std::move(pages)) {
        setObjectName(manualName);
        setWindowTitle("Gantry manual");
        resize(QSize(1020, 760).boundedTo(screen()->availableSize() * 0.9));
        contents_->setObjectName("contents");
        contents_->setAccessibleName("Pages");
        contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        contents_->setFixedWidth(250);
        contents_->ensurePolished(); // Or its rows are spaced without the style's padding.
        for (const ManualPage& page : pages_) {
            contents_->addItem(page.title);
        }
        noMatch_->setObjectName("no match");
        noMatch_->setMargin(6);
        noMatch_->hide();
        QToolButton* back = iconButton("undo", "Back to the page before (Alt+Left)");
        back->setEnabled(false);

        auto* top = new QHBoxLayout;
        top->addWidget(back);
        top->addWidget(search_, 1);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(8, 0, 0, 0);
        top->setContentsMargins(0, 8, 0, 0);
        layout->addLayout(top, 0, 0);
        layout->addWidget(noMatch_, 1, 0);
        layout->addWidget(contents_, 2, 0);
        layout->addWidget(view_, 0, 1, 3, 1);
        layout->setRowStretch(2, 1);
        layout->setColumnStretch(1, 1);

        connect(back, &QToolButton::clicked, view_, &QTextBrowser::backward);
        connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(view_, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
        connect(contents_, &QListWidget::currentRowChanged, this, &ManualWindow::showRow);
        connect(search_, &QLineEdit::textChanged, this, &ManualWindow::filter);
        connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_,
                qOverload<>(&QWidget::setFocus));
    }

    void showTopic(const QString& topic) {
        search_->clear();
        show();
        raise();
        activateWindow();
        view_->setSource(addressOfTopic(topic));
        view_->setFocus();
    }

private:
    void followPage(const QUrl& address) {
        const auto page =
            std::ranges::find(pages_, address.adjusted(QUrl::RemoveFragment), &ManualPage::address);
        const QSignalBlocker quiet(contents_);
        contents_->setCurrentRow(page == pages_.end() ? -1
                                                      : static_cast<int>(page - pages_.begin()));
        view_->mark({});
    }

    void showRow(int row) {
        if (row >= 0) {
            view_->setSource(pages_[row].address);
            view_->mark(search_->text().trimmed());
        }
    }

    /// Leaves the pages that have the words, and shows one of them.
    void filter() {
        const QString words = search_->text().trimmed();
        int first = -1;
        const int shown = contents_->currentRow();
        for (int row = contents_->count() - 1; row >= 0; --row) {
            const bool hasWords = pages_[row].text.contains(words, Qt::CaseInsensitive);
            contents_->setRowHidden(row, !hasWords);
            first = hasWords ? row : first;
        }
        noMatch_->setVisible(first < 0);
        if (first >= 0 && (shown < 0 || contents_->isRowHidden(shown))) {
            contents_->setCurrentRow(first);
        }
        view_->mark(words);
    }

    std::vector<ManualPage> pages_;
    QLineEdit* search_ = searchField("Search the manual");
    QLabel* noMatch_ = plainLabel("No page has these words.", "hint");
    QListWidget* contents_ = new QListWidget;
    PageView* view_ = new PageView;
};

} // namespace

void showManual(QWidget* window, const QString& topic) {
    // A modal dialog lets only its own windows have the mouse and keys.
    QWidget* modal = QApplication::activeModalWidget();
    QWidget* owner = modal ? modal : window;
    auto* manual = dynamic_cast<ManualWindow*>(
        owner->findChild<QDialog*>(manualName, Qt::FindDirectChildrenOnly));
    if (!manual) {
        std::vector<ManualPage> pages = readManual();
        if (pages.empty()) {
            showProblems(
                owner, "The manual cannot be shown.",
                {{.message = "Its pages are missing.", .remedy = "Install Gantry again."}});
            return;
        }
        manual = new ManualWindow(owner, std::move(pages));
    }
    manual->showTopic(topic);
}

void showManualForFocus(Editor& editor, QWidget* window) {
    const QWidget* focus = QApplication::focusWidget();
    if (!focus || focus->window()->objectName() != manualName) {
        showManual(window, topicFor(editor, focus));
    }
}

void offerManualInDialogs(QAction& action) {
    QObject::connect(qApp, &QApplication::focusChanged, &action, [&](QWidget*, QWidget* focus) {
        auto* dialog = focus ? qobject_cast<QDialog*>(focus->window()) : nullptr;
        if (dialog && !dialog->actions().contains(&action)) {
            dialog->addAction(&action);
        }
    });
}

} // namespace gantry
