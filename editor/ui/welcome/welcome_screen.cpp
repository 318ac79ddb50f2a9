#include "editor/ui/welcome/welcome_screen.h"

#include "editor/model/project_files.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/files/recent_projects.h"
#include "editor/ui/files/start_commands.h"
#include "editor/ui/state/preferences.h"
#include "editor/ui/welcome/picture_card.h"
#include "shared/core/text.h"
#include "shared/core/version.h"
#include "shared/project/new_project.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMainWindow>
#include <QPushButton>
#include <QScrollArea>

namespace gantry {
namespace {

constexpr const char* screenName = "welcome";
constexpr int cardsAcross = 3;

/// One that has not been rendered yet borrows its game's, and then the empty template's.
QPixmap pictureOf(const std::string& game, const std::string& level = {}) {
    QPixmap picture;
    for (const std::string& name : {game + "-" + level, game, std::string("empty")}) {
        if (picture.load(pathToQt(dataFolder() / "assets/welcome" / (name + ".jpg")))) {
            break;
        }
    }
    return picture;
}

QString describeTemplate(const std::string& name, const Project& project) {
    if (name == "empty") {
        return "One blank level, and the whole library";
    }
    return toQt("A whole game of " + counted(project.file.levels.size(), "level") +
                " to make your own");
}

QLabel* heading(const QString& text, qreal scale) {
    QLabel* label = plainLabel(text);
    label->setStyleSheet(QString("font-size: %1px; font-weight: 600;")
                             .arg(qRound(scale * QFontInfo(QApplication::font()).pixelSize())));
    return label;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

class WelcomeScreen : public QWidget {
public:
    WelcomeScreen(Editor& editor, QWidget* frame) : QWidget(frame), editor_(editor) {
        setObjectName(screenName);
        setAccessibleName("Welcome");
        setAutoFillBackground(true);
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        setFocusPolicy(Qt::ClickFocus);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(makeSidebar());
        row->addWidget(scrolling(makeGallery()), 1);
        listRecent();
        frame->installEventFilter(this);
        cover();
        connect(&preferencesOf(editor), &Preferences::changed, this, &WelcomeScreen::listRecent,
                Qt::QueuedConnection);
        connect(&editor, &Editor::notice, notice_, &QLabel::setText);
        connect(&editor.current(), &CurrentLevel::opened, this, &WelcomeScreen::leave);
        connect(&editor.current(), &CurrentLevel::historyChanged, this, &WelcomeScreen::leave);
        connect(&editor.play(), &PlayControl::stateChanged, this, &WelcomeScreen::leave);
        connect(&editor, &Editor::panelRequested, this, &WelcomeScreen::leave);
    }

    void enter() {
        listRecent();
        notice_->clear();
        show();
        raise();
        setFocus();
    }

protected:
    bool eventFilter(QObject* /*frame*/, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            cover();
        }
        return false;
    }

    /// Single keys are shortcuts for the level, which cannot be seen.
    bool event(QEvent* event) override {
        const int type = event->type();
        const auto* key = type == QEvent::ShortcutOverride || type == QEvent::KeyPress
                              ? static_cast<QKeyEvent*>(event)
                              : nullptr;
        if (type == QEvent::KeyPress && key->key() == Qt::Key_Escape) {
            leave();
            return true;
        }
        if (type == QEvent::ShortcutOverride && key->key() != Qt::Key_F1 &&
            !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
            return true;
        }
        return QWidget::event(event);
    }

    /// Keeps the focus from the panels underneath.
    bool focusNextPrevChild(bool isNext) override {
        const auto after = [isNext](const QWidget* widget) {
            return isNext ? widget->nextInFocusChain() : widget->previousInFocusChain();
        };
        const QWidget* start = focusWidget() ? focusWidget() : this;
        for (QWidget* next = after(start); next != start; next = after(next)) {
            if (isAncestorOf(next) && next->isVisible() && (next->focusPolicy() & Qt::TabFocus)) {
                next->setFocus(Qt::TabFocusReason);
                return true;
            }
        }
        return false;
    }

private:
    void cover() {
        const auto* frame = qobject_cast<QMainWindow*>(parentWidget());
        const int top = frame && frame->menuWidget() ? frame->menuWidget()->height() : 0;
        setGeometry(parentWidget()->rect().adjusted(0, top, 0, 0));
        raise();
    }

    void leave() {
        if (isVisible()) {
            hide();
            Q_EMIT editor_.sceneFocusRequested();
        }
    }

    template <class Command>
    void onClick(QAbstractButton* button, Command command) {
        connect(button, &QAbstractButton::clicked, this, std::move(command));
    }

    /// Opening what is already shown changes nothing, so no signal would end the screen.
    void leaveIf(bool isOpen) {
        if (isOpen) {
            leave();
        }
    }

    QWidget* makeSidebar() {
        auto* sidebar = new QWidget;
        sidebar->setFixedWidth(320);
        sidebar->setAutoFillBackground(true);
        sidebar->setBackgroundRole(QPalette::Base);
        auto* logo = new QLabel;
        logo->setPixmap(icon("gantry").pixmap(QSize(64, 64), devicePixelRatioF()));
        auto* names = new QVBoxLayout;
        names->setSpacing(0);
        names->addStretch();
        names->addWidget(heading("Gantry", 2.3));
        names->addWidget(plainLabel("Level editor  " + toQt(version()), "hint"));
        names->addStretch();
        auto* brand = new QHBoxLayout;
        brand->setSpacing(14);
        brand->addWidget(logo);
        brand->addLayout(names, 1);
        auto* open = new QPushButton(icon("open"), " Open a project or level…");
        open->setObjectName("welcome open");
        onClick(open, [this] { leaveIf(chooseAndOpen(editor_, window())); });
        auto* skip = new QPushButton("Go to the editor");
        skip->setObjectName("welcome skip");
        skip->setToolTip("Escape does the same.");
        onClick(skip, [this] { leave(); });
        notice_->setWordWrap(true);
        auto* list = new QWidget;
        list->setLayout(recent_);
        recent_->setContentsMargins({});
        recent_->setSpacing(0);
        QScrollArea* recent = scrolling(list);
        recent->setStyleSheet("QScrollArea { background: transparent; }");
        list->setAutoFillBackground(false);

        auto* column = new QVBoxLayout(sidebar);
        column->setContentsMargins(24, 28, 24, 24);
        column->setSpacing(10);
        column->addLayout(brand);
        column->addSpacing(14);
        column->addWidget(open);
        column->addSpacing(14);
        column->addWidget(heading("Recent", 1.25));
        column->addWidget(recent, 1);
        column->addWidget(notice_);
        column->addWidget(skip);
        return sidebar;
    }

    void listRecent() {
        while (const auto item = std::unique_ptr<QLayoutItem>(recent_->takeAt(0))) {
            if (QWidget* old = item->widget()) {
                old->hide();
                old->deleteLater();
            }
        }
        QWidget* before = findChild<QWidget*>("welcome open");
        for (const auto& [path, title, exists] : recentProjects(editor_)) {
            const QString place = homeRelative(path);
            auto* card = new PictureCard(title, (exists ? "" : "Not found: ") + place);
            card->setToolTip(asToolTip(pathToQt(path)));
            onClick(card,
                    [this, chosen = path] { leaveIf(openRecent(editor_, window(), chosen)); });
            recent_->addWidget(card);
            setTabOrder(std::exchange(before, card), card);
        }
        if (recent_->isEmpty()) {
            recent_->addWidget(plainLabel("What you open will be listed here.", "hint"));
        }
        recent_->addStretch();
    }

    QWidget* makeGallery() {
        std::vector<PictureCard*> templates;
        std::vector<PictureCard*> samples;
        for (const std::string& name : projectTemplates()) {
            const Project game = openProject(dataFolder() / "levels" / name).value_or(Project());
            templates.push_back(new PictureCard(toQt(toWords(name)), describeTemplate(name, game),
                                                pictureOf(name)));
            onClick(templates.back(), [this, name] { startFromTemplate(editor_, window(), name); });
            int number = 0;
            for (const std::string& level : game.file.levels) {
                if (name == "empty") {
                    break;
                }
                samples.push_back(
                    new PictureCard(toQt(titleOnDisk(game.root / level)),
                                    toQt(game.file.name + ", level " + std::to_string(++number)),
                                    pictureOf(name, levelStem(level))));
                onClick(samples.back(), [this, name, level] {
                    leaveIf(openSample(editor_, window(), name, level));
                });
            }
        }
        auto* gallery = new QWidget;
        auto* column = new QVBoxLayout(gallery);
        column->setContentsMargins(32, 24, 32, 24);
        column->setSpacing(10);
        addShelf(*column, "Start a project", "Choose a template, then a folder.", templates);
        column->addSpacing(12);
        addShelf(*column, "Explore a sample", "It opens as your own copy. Press F5 to play.",
                 samples);
        return gallery;
    }

    static void addShelf(QVBoxLayout& column, const QString& title, const QString& hint,
                         const std::vector<PictureCard*>& cards) {
        auto* line = new QHBoxLayout;
        line->addWidget(heading(title, 1.45));
        line->addWidget(plainLabel(hint, "hint"), 1, Qt::AlignRight | Qt::AlignBottom);
        column.addLayout(line);
        auto* grid = new QGridLayout;
        grid->setSpacing(14);
        int count = 0;
        for (PictureCard* card : cards) {
            grid->addWidget(card, count / cardsAcross, count % cardsAcross);
            grid->setRowStretch(count / cardsAcross, 1);
            grid->setColumnStretch(count % cardsAcross, 1);
            ++count;
        }
        column.addLayout(grid, grid->rowCount());
    }

    Editor& editor_;
    QVBoxLayout* recent_ = new QVBoxLayout;
    QLabel* notice_ = plainLabel({}, "warning"); ///< The status bar is covered.
};

} // namespace

void showWelcome(Editor& editor, QWidget* window) {
    auto* screen = dynamic_cast<WelcomeScreen*>(
        window->findChild<QWidget*>(screenName, Qt::FindDirectChildrenOnly));
    (screen ? screen : new WelcomeScreen(editor, window))->enter();
}

} // namespace gantry
