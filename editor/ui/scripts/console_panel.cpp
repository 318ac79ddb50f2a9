#include "editor/ui/scripts/console_panel.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/scripts/script_commands.h"
#include "editor/ui/state/script_log.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace gantry {
namespace {

/// A script that prints in every tick must not cost the game its frames.
constexpr std::chrono::milliseconds timeBetweenUpdates{100};

QTextCharFormat inColour(QRgb colour) {
    QTextCharFormat format;
    format.setForeground(QColor(colour));
    return format;
}

class Console final : public QPlainTextEdit {
public:
    explicit Console(ScriptLog& log) : log_(log) {
        setObjectName("console");
        setAccessibleName("Console");
        setReadOnly(true);
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        setTabChangesFocus(true);
        setLineWrapMode(NoWrap);
        setMaximumBlockCount(ScriptLog::mostLines);
        setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        setPlaceholderText("What scripts print shows here while the level plays. To write one, "
                           "choose Entity ▸ Script ▸ New script component.");
        delay_.setSingleShot(true);
        delay_.setInterval(timeBetweenUpdates);
        connect(&delay_, &QTimer::timeout, this, &Console::catchUp);
        connect(&log, &ScriptLog::linesAdded, this, [this] {
            if (isVisible() && !delay_.isActive()) {
                delay_.start();
            }
        });
        connect(&log, &ScriptLog::linesCleared, this, &Console::startAgain);
        onThemeChanged(this, [this] { startAgain(); });
    }

protected:
    void showEvent(QShowEvent* event) override {
        QPlainTextEdit::showEvent(event);
        catchUp();
    }

private:
    void startAgain() {
        clear();
        shown_ = 0;
        catchUp();
    }

    void catchUp() {
        const auto& lines = log_.lines();
        const std::size_t fresh = std::min(log_.lineCount() - shown_, lines.size());
        shown_ = log_.lineCount();
        QScrollBar& bar = *verticalScrollBar();
        const bool follows = bar.value() == bar.maximum();
        QTextCursor end(document());
        end.movePosition(QTextCursor::End);
        end.beginEditBlock();
        for (std::size_t index = lines.size() - fresh; index < lines.size(); ++index) {
            write(end, lines[index]);
        }
        end.endEditBlock();
        if (follows) {
            bar.setValue(bar.maximum());
        }
    }

    static void write(QTextCursor& end, const ScriptLog::Line& line) {
        if (!end.atStart()) {
            end.insertBlock();
        }
        // Ticks count from 1 here, as the status bar does once that tick has been played.
        const QString source = placeInScript(line.file, line.line) + "  " + toQt(line.entityName);
        end.insertText("tick " + QString::number(line.tick + 1) + "  " + source.trimmed() + "  ",
                       inColour(colours::dimText));
        end.insertText(toQt(line.text), inColour(line.isError ? colours::error : colours::text));
    }

    ScriptLog& log_;
    std::size_t shown_ = 0; ///< The log's count of lines when it was last read.
    QTimer delay_;
};

} // namespace

QWidget* makeConsolePanel(Editor& editor) {
    ScriptLog& log = scriptLogOf(editor.play());
    auto* panel = new QWidget;
    QToolButton* clear = iconButton("delete", "Clear the console");
    clear->setObjectName("clear console");
    QObject::connect(clear, &QToolButton::clicked, &log, &ScriptLog::clearLines);
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(8, 4, 4, 6);
    row->setSpacing(4);
    row->addWidget(new Console(log), 1);
    row->addWidget(clear, 0, Qt::AlignTop);
    keepDeleteKeys(*panel);
    return panel;
}

} // namespace gantry
