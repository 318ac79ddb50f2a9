#include "editor/ui/common/progress.h"

#include "editor/ui/common/user_text.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <memory>
#include <mutex>

namespace gantry {

bool runWithProgress(QWidget* window, const QString& title,
                     const std::function<void(const ProgressReport&, const std::stop_token&)>& work,
                     std::chrono::milliseconds patience) {
    // A modal dialog handles events while its value is set, so steps that were each posted to it
    // would nest. It looks at the latest one instead.
    std::mutex mutex;
    std::pair<QString, double> latest{"Getting ready…", 0};
    const ProgressReport progress = [&](std::string_view step, double done) {
        const std::lock_guard lock(mutex);
        latest = {toQt(step), done};
    };
    std::stop_source stop;
    const std::unique_ptr<QThread> worker(
        QThread::create([&] { work(progress, stop.get_token()); }));
    QEventLoop waiting;
    QObject::connect(worker.get(), &QThread::finished, &waiting, &QEventLoop::quit);
    worker->start();
    if (patience.count() > 0 && worker->wait(QDeadlineTimer(patience))) {
        return true;
    }

    constexpr int steps = 100;
    QProgressDialog dialog({}, "Cancel", 0, steps, window);
    dialog.setWindowTitle(title);
    dialog.setLabel(plainLabel("Getting ready…"));
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAutoReset(false);
    dialog.setMinimumWidth(380);
    const auto cancel = [&] {
        stop.request_stop();
        // Cancelling hides the dialog, but the window must stay blocked until the work has stopped.
        QTimer::singleShot(0, &dialog, [&dialog] {
            dialog.setLabelText("Cancelling…");
            dialog.show();
        });
    };
    QObject::connect(&dialog, &QProgressDialog::canceled, cancel);
    QObject::connect(&dialog, &QProgressDialog::rejected, cancel);
    QTimer refresh;
    refresh.callOnTimeout([&] {
        std::unique_lock lock(mutex);
        const auto [step, done] = latest;
        lock.unlock();
        if (!stop.stop_requested()) {
            dialog.setLabelText(step);
            dialog.setValue(static_cast<int>(done * steps));
        }
    });
    dialog.show();
    refresh.start(40);
    waiting.exec();
    worker->wait();
    return !stop.stop_requested();
}

} // namespace gantry
