#include "runtime/player_window.h"

#include "shared/asset/image_file.h"
#include "shared/hud/hud.h"
#include "shared/window/startup.h"

#include <QKeyEvent>
#include <QOpenGLPaintDevice>
#include <QPainter>
#include <QScreen>

#include <utility>

namespace gantry {
namespace {

constexpr int controlsHintTicks = 5 * ticksPerSecond;

bool isRestartKey(const QKeyEvent& event) {
    // By position too, for the layouts that have no R.
    constexpr quint32 positionOfR = 27;
    return event.key() == Qt::Key_R || event.nativeScanCode() == positionOfR;
}

} // namespace

PlayerWindow::PlayerWindow(Game& game, const PlayerOptions& options)
    : game_(game), options_(options), assets_(game.run().project.paths()) {
    setFormat(surfaceFormat());
    setTitle(QString::fromStdString(game.run().project.file.name));
    setMinimumSize({320, 180});
    const QSize usual(1280, 720);
    resize(usual.scaled(usual.boundedTo(screen()->availableSize()), Qt::KeepAspectRatio));
    setFullScreen(options.fullScreen);

    // The timer keeps time while nothing is drawn. While things move, each frame asks for the next.
    poller_.setTimerType(Qt::PreciseTimer);
    poller_.setInterval(1000 / ticksPerSecond / 2);
    connect(&poller_, &QTimer::timeout, this, &PlayerWindow::poll);
    connect(this, &QOpenGLWindow::frameSwapped, this, [this] {
        if (!playTime_.isValid()) {
            playTime_.start();
            poller_.start();
        }
        if (!isPictureCurrent_) {
            update();
        }
    });
}

PlayerWindow::~PlayerWindow() {
    makeCurrent();
    renderer_.reset();
}

void PlayerWindow::initializeGL() {
    verdict_ = Renderer::create(assets_).map(
        [this](std::unique_ptr<Renderer> renderer) { renderer_ = std::move(renderer); });
}

void PlayerWindow::paintGL() {
    if (!renderer_) {
        return;
    }
    advance();
    const bool isStill = stillness_.isStill();
    drawFrame(isStill || !renderer_->isSoftware() ? Quality::Full : Quality::Fast, clock_.blend());
    isPictureCurrent_ = isStill;
}

void PlayerWindow::advance() {
    if (!playTime_.isValid()) {
        return;
    }
    const std::chrono::nanoseconds now(playTime_.nsecsElapsed());
    const int ticks = clock_.advance(now - std::exchange(playedUntil_, now));
    if (ticks == 0) {
        return;
    }
    const bool showedControls = showsControls();
    for (int tick = 0; tick < ticks && !isOver(); ++tick) {
        game_.step(keyboard_.sample());
    }
    ticksShown_ = std::min(ticksShown_ + ticks, controlsHintTicks);
    stillness_.observe(game_.session(), ticks);
    if (!stillness_.isStill() || showsControls() != showedControls) {
        isPictureCurrent_ = false;
    }
}

void PlayerWindow::poll() {
    advance();
    if (isOver()) {
        close();
    } else if (!isPictureCurrent_) {
        update();
    }
}

bool PlayerWindow::isOver() const {
    const Session& session = game_.session();
    const bool hasRunOut = session.hasEnded() || session.progress().tick >= game_.run().end;
    return !verdict_ || !game_.failure().empty() || (options_.stopsByItself() && hasRunOut);
}

bool PlayerWindow::showsControls() const {
    return ticksShown_ < controlsHintTicks && !options_.stopsByItself();
}

void PlayerWindow::drawFrame(Quality quality, float blend) {
    const Session& session = game_.session();
    const QSize pixels = size() * devicePixelRatio();
    renderer_->draw(session.drawList(blend), session.view({pixels.width(), pixels.height()}, blend),
                    defaultFramebufferObject(), quality);

    QOpenGLPaintDevice device(pixels);
    device.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&device);
    const QRect area({}, size());
    paintHud(painter, area, session.progress(), QString::fromStdString(game_.hint()));
    if (showsControls()) {
        paintCaption(painter, area, controlsHint());
    }
}

void PlayerWindow::setFullScreen(bool on) {
    setWindowStates(windowStates().setFlag(Qt::WindowFullScreen, on));
    setCursor(on ? Qt::BlankCursor : Qt::ArrowCursor);
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    if (keyboard_.handle(*event) || isRepeat(*event)) {
        return;
    }
    const bool isFullScreen = windowStates().testFlag(Qt::WindowFullScreen);
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_F11 || (isEnter && event->modifiers().testFlag(Qt::AltModifier))) {
        setFullScreen(!isFullScreen);
    } else if (event->key() == Qt::Key_Escape && isFullScreen) {
        setFullScreen(false);
    } else if (event->key() == Qt::Key_Escape) {
        close();
    } else if (isEnter) {
        game_.proceed();
    } else if (isRestartKey(*event)) {
        game_.restart();
    }
}

void PlayerWindow::keyReleaseEvent(QKeyEvent* event) {
    keyboard_.handle(*event);
    lastRelease_ = {event->key(), event->timestamp()};
}

bool PlayerWindow::isRepeat(const QKeyEvent& press) const {
    return press.isAutoRepeat() || lastRelease_ == std::pair(press.key(), press.timestamp());
}

void PlayerWindow::focusOutEvent(QFocusEvent* /*event*/) {
    keyboard_.releaseAll();
}

void PlayerWindow::closeEvent(QCloseEvent* /*event*/) {
    poller_.stop();
    if (options_.screenshot && renderer_) {
        makeCurrent();
        drawFrame(Quality::Full, 1);
        verdict_ =
            writePng(*options_.screenshot, grabFramebuffer().convertToFormat(QImage::Format_RGB32));
    }
}

} // namespace gantry
