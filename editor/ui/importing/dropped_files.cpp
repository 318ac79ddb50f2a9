#include "editor/ui/files/open_commands.h"
#include "editor/ui/importing/import_commands.h"
#include "editor/ui/replays/replay_commands.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

namespace gantry {
namespace {

std::vector<Path> filesIn(const QMimeData& payload) {
    std::vector<Path> files;
    for (const QUrl& url : payload.urls()) {
        if (url.isLocalFile()) {
            files.emplace_back(url.toLocalFile().toStdString());
        }
    }
    return files;
}

/// Opening comes first, so that files dropped together with a project go into it.
void take(Editor& editor, QWidget* window, const std::vector<Path>& files) {
    std::vector<Path> foreign;
    for (const Path& file : files) {
        if (isAssetOfKind(file, AssetKind::Replay)) {
            openReplayFile(editor, window, file);
        } else if (!namesProject(file) && !isAssetOfKind(file, AssetKind::Level) &&
                   !isAssetOfKind(file, AssetKind::Prefab)) {
            foreign.push_back(file);
        } else if (!openPath(editor, window, file)) {
            return;
        }
    }
    importFiles(editor, window, foreign);
}

/// It watches the whole application, because the scene, the trees and the text boxes each take
/// drops of their own, and would refuse a file or type its name.
class DropFilter final : public QObject {
public:
    DropFilter(Editor& editor, QWidget& window)
        : QObject(&window), editor_(editor), window_(window) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) ||
            !isInWindow(qobject_cast<QWidget*>(watched))) {
            return false;
        }
        auto& drop = static_cast<QDropEvent&>(*event);
        const std::vector<Path> files = filesIn(*drop.mimeData());
        if (files.empty() || QApplication::activeModalWidget()) {
            return false;
        }
        // Never a move, after which a file manager would delete the original.
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (type == QEvent::Drop) {
            // Later, since the program that they came from waits until this returns.
            QTimer::singleShot(0, this, [this, files] {
                window_.activateWindow();
                take(editor_, &window_, files);
            });
        }
        return true;
    }

private:
    bool isInWindow(const QWidget* widget) const {
        const QWidget* top = widget ? widget->window() : nullptr;
        return top == &window_ ||
               (qobject_cast<const QDockWidget*>(top) && top->parentWidget() == &window_);
    }

    Editor& editor_;
    QWidget& window_;
};

} // namespace

void takeDroppedFiles(Editor& editor, QWidget& window) {
    window.setAcceptDrops(true);
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->setAcceptDrops(true);
    }
    qApp->installEventFilter(new DropFilter(editor, window));
}

} // namespace gantry
