#include "runtime/player_window.h"

#include "runtime/menus/layout.h"
#include "runtime/soundtrack.h"
#include "shared/asset/game_icon.h"
#include "shared/asset/image_file.h"
#include "shared/window/key_labels.h"
#include "shared/window/startup.h"

#include <QKeyEvent>
#include <QScreen>

#include <utility>

namespace gantry {
namespace {

constexpr int bannerTicks = 2 * ticksPerSecond;
constexpr int promptTicks = 6 * ticksPerSecond;

} // namespace

PlayerWindow::PlayerWindow(Shell& shell, const PlayerOptions& options)
    : shell_(shell), options_(options), navigator_(shell), controls_(shell, navigator_),
      audio_(shell.game().project().paths()), assets_(shell.game().project().paths()) {
    setFormat(surfaceFormat());
    setTitle(QString::fromStdString(shell.game().project().file.name));
    if (const auto icon = gameIcon(isShipped() ? "" : shell.game().project().file.icon, assets_)) {
        setIcon(QPixmap::fromImage(*icon));
    }
    setMinimumSize({640, 360});
    const QSize usual(1280, 720);
    resize(usual.scaled(usual.boundedTo(screen()->availableSize()), Qt::KeepAspectRatio));
    navigator_.setLabels(layoutLabels());
    if (options.fullScreen) {
        navigator_.setFullScreen(true);
    }
    followFullScreen();

    // The timer keeps time while nothing is drawn. In play, each frame asks for the next.
    poller_.setTimerType(Qt::PreciseTimer);
    poller_.setInterval(1000 / ticksPerSecond);
    connect(&poller_, &QTimer::timeout, this, &PlayerWindow::poll);
    connect(this, &QOpenGLWindow::frameSwapped, this, &PlayerWindow::followFrame);
    // Otherwise Qt rests for 5 ms before every frame, however late it is.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
}

PlayerWindow::~PlayerWindow() {
    makeCurrent();
    picture_.reset();
}

void PlayerWindow::initializeGL() {
    verdict_ = Renderer::create(assets_).map(
        [this](std::unique_ptr<Renderer> renderer) { picture_.emplace(std::move(renderer)); });
}

void PlayerWindow::paintGL() {
    frameTime_.start();
    if (!picture_ || !verdict_) {
        return;
    }
    advance();
    if (const Menu* menu = shell_.menu()) {
        verdict_ = picture_->drawMenu(surface(), shell_, controls_.device());
        shownMenu_ = {*menu, shell_.notice(), controls_.device()};
    } else {
        picture_->drawPlay(surface(), shell_, clock_.blend(), extras());
        shownMenu_.reset();
    }
}

void PlayerWindow::followFrame() {
    if (!playTime_.isValid()) {
        playTime_.start();
    } else if (!poller_.isActive()) {
        return;
    }
    // Where swapping does not wait for the screen, this is all that limits the rate. There is
    // always some rest, since libmanette hands over its events only while nothing else is due.
    constexpr qint64 shortestFrame = 5;
    const auto rest = static_cast<int>(std::max<qint64>(shortestFrame - frameTime_.elapsed(), 1));
    poller_.start();
    QTimer::singleShot(rest, this, &PlayerWindow::poll);
}

void PlayerWindow::advance() {
    if (!playTime_.isValid()) {
        return;
    }
    for (const PadEvent event : gamepads_.takeEvents()) {
        // Unlike keys, a gamepad's events come whichever window they are meant for.
        if (!hasLostFocus_) {
            controls_.handle(event);
        }
    }
    const std::chrono::nanoseconds now(playTime_.nsecsElapsed());
    for (int due = clock_.advance(now - std::exchange(playedUntil_, now)); due > 0 && !isOver();
         --due) {
        shell_.step(controls_.sample());
        if (!shell_.menu()) {
            audio_.hear(shell_.game().session());
        }
    }
}

void PlayerWindow::poll() {
    if (!poller_.isActive()) {
        return;
    }
    advance();
    updateSoundtrack(audio_, shell_, navigator_.takeSound());
    followFullScreen();
    if (isOver()) {
        close();
    } else if (needsFrame()) {
        update();
    }
}

bool PlayerWindow::isOver() const {
    const Game& game = shell_.game();
    // Nobody may be there to leave a menu, so a run that stops by itself stops at one.
    const bool hasRunOut = game.session().hasEnded() ||
                           game.session().progress().tick >= game.run().end || shell_.menu();
    return !verdict_ || shell_.hasQuit() || (options_.stopsByItself() && hasRunOut);
}

bool PlayerWindow::needsFrame() const {
    return !shell_.menu() || !shownMenu_ ||
           *shownMenu_ !=
               std::forward_as_tuple(*shell_.menu(), shell_.notice(), controls_.device());
}

void PlayerWindow::followFullScreen() {
    const bool wanted = shell_.profile().preferences().fullScreen;
    if (std::exchange(isFullScreen_, wanted) != wanted) {
        setWindowStates(windowStates().setFlag(Qt::WindowFullScreen, wanted));
    }
    const Qt::CursorShape shape = wanted && !shell_.menu() ? Qt::BlankCursor : Qt::ArrowCursor;
    if (cursor().shape() != shape) {
        setCursor(shape);
    }
}

Surface PlayerWindow::surface() const {
    return {defaultFramebufferObject(), size(), devicePixelRatio()};
}

GamePicture::Extras PlayerWindow::extras() const {
    const Session& session = shell_.game().session();
    const int tick = session.progress().tick;
    const Device device = controls_.device();
    const auto nameControls = [this, device](std::string text) {
        return withControls(std::move(text), device, shell_.profile().preferences().bindings,
                            navigator_.labels());
    };
    if (options_.stopsByItself() || tick >= promptTicks || session.hasEnded()) {
        return {.nameControls = nameControls};
    }
    std::vector<Prompt> prompts =
        promptsFor(abilitiesIn(session.level().start), device,
                   shell_.profile().preferences().bindings, navigator_.labels());
    prompts.push_back({{device == Device::Gamepad ? "Start" : "Esc"}, "Pause"});
    return {tick < bannerTicks ? session.level().name : "", std::move(prompts), nameControls};
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    controls_.handle(*event);
}

void PlayerWindow::keyReleaseEvent(QKeyEvent* event) {
    controls_.handle(*event);
}

void PlayerWindow::mousePressEvent(QMouseEvent* event) {
    isSliding_ = false;
    if (event->button() == Qt::RightButton || navigator_.isWaiting()) {
        navigator_.command(MenuCommand::Back);
    } else if (shell_.menu() && event->button() == Qt::LeftButton) {
        if (const auto spot = MenuLayout(*shell_.menu(), {{}, size()}).spotAt(event->position())) {
            isSliding_ = spot->percent.has_value();
            navigator_.click(*spot);
        }
    }
}

void PlayerWindow::mouseMoveEvent(QMouseEvent* event) {
    const Menu* menu = shell_.menu();
    if (!menu) {
        return;
    }
    const MenuLayout layout(*menu, {{}, size()});
    if (isSliding_ && menu->chosen().percent && event->buttons().testFlag(Qt::LeftButton)) {
        const int row = menu->cursor.row;
        navigator_.click({.row = row, .percent = layout.percentAt(row, event->position())});
    } else if (const auto spot = layout.spotAt(event->position())) {
        navigator_.point(*spot);
    }
}

void PlayerWindow::wheelEvent(QWheelEvent* event) {
    wheelAngle_ -= event->angleDelta().y();
    navigator_.scroll(wheelAngle_ / QWheelEvent::DefaultDeltasPerStep);
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
}

void PlayerWindow::focusInEvent(QFocusEvent* /*event*/) {
    hasLostFocus_ = false;
    navigator_.setLabels(layoutLabels());
}

void PlayerWindow::focusOutEvent(QFocusEvent* /*event*/) {
    hasLostFocus_ = true;
    controls_.releaseAll();
    if (!options_.stopsByItself()) {
        shell_.pause();
    }
}

void PlayerWindow::closeEvent(QCloseEvent* /*event*/) {
    poller_.stop();
    if (options_.screenshot && picture_ && verdict_) {
        makeCurrent();
        picture_->drawPlay(surface(), shell_, std::nullopt, extras());
        verdict_ =
            writePng(*options_.screenshot, grabFramebuffer().convertToFormat(QImage::Format_RGB32));
    }
}

} // namespace gantry
