#include "editor/ui/scene/scene_view.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/replays/proofs.h"
#include "editor/ui/scene/picture.h"
#include "editor/ui/scene/strokes.h"

#include <QPainter>
#include <QVBoxLayout>

namespace gantry {
namespace {

/// Lies over the top of the scene, and lets the mouse through.
QLabel* makeBanner(QWidget& scene) {
    QLabel* banner = plainLabel({}, "banner");
    banner->setObjectName("prefab banner");
    banner->setAttribute(Qt::WA_TransparentForMouseEvents);
    banner->setStyleSheet("background: rgba(31, 62, 94, 215); color: #d9dee7; padding: 6px 12px; "
                          "border-radius: 5px;");
    auto* layout = new QVBoxLayout(&scene);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(banner, 0, Qt::AlignTop | Qt::AlignLeft);
    return banner;
}

} // namespace

SceneView::SceneView(Editor& editor)
    : editor_(editor), input_(editor, *this), banner_(makeBanner(*this)) {
    setObjectName("scene");
    setAccessibleName("Scene view");
    setMinimumSize(320, 200);
    age_.start();
    nextFrame_.setSingleShot(true);
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    const auto repaint = [this] { update(); };
    const auto repaintForEdit = [this] {
        input_.isDragging() || input_.hover().ghost ? repaintInMotion() : update();
    };
    const CurrentLevel* current = &editor.current();
    connect(&nextFrame_, &QTimer::timeout, this, repaint);
    connect(&settling_, &QTimer::timeout, this, repaint);
    connect(current, &CurrentLevel::replaced, this, repaint);
    connect(current, &CurrentLevel::assetsSwapped, this, repaint);
    connect(current, &CurrentLevel::selectionChanged, this, repaint);
    connect(current, &CurrentLevel::changed, this, repaintForEdit);
    connect(&input_, &SceneInput::hoverChanged, this, repaintForEdit);
    connect(&editor, &Editor::sceneFocusRequested, this, [this] { setFocus(); });
    connect(&editor, &Editor::settingsChanged, this, repaint);
    connect(&proofsOf(editor), &Proofs::changed, this, [this] {
        if (editor_.play().isPaused()) {
            update();
        }
    });
    connect(&editor, &Editor::viewChanged, this, &SceneView::repaintInMotion);
    connect(&editor.play(), &PlayControl::advanced, this, &SceneView::repaintInMotion);
    connect(&editor.play(), &PlayControl::stateChanged, this, [this] {
        if (editor_.play().isRunning()) {
            setFocus();
        }
        repaintInMotion();
    });
    connect(&editor.play(), &PlayControl::opened, this, [this] { setFocus(); });
    connect(&editor, &Editor::pointerMoved, this, [this] {
        if (editor_.settings().showReach) {
            repaintInMotion();
        }
    });
    connect(current, &CurrentLevel::replaced, this, &SceneView::showBanner);
    connect(current, &CurrentLevel::projectChanged, this, &SceneView::showBanner);
    showBanner();
}

SceneView::~SceneView() {
    makeCurrent();
    renderer_ = nullptr;
    doneCurrent();
}

QImage SceneView::thumbnail(const DrawList& list, int pixels) {
    if (!isValid() || (list.models.empty() && list.sprites.empty())) {
        return {};
    }
    makeCurrent();
    QImage image = renderer() ? (*renderer_)->thumbnail(list, pixels).value_or(QImage()) : QImage();
    doneCurrent();
    return image;
}

void SceneView::initializeGL() {
    QTimer::singleShot(0, this, &SceneView::rendererReady);
}

void SceneView::resizeGL(int width, int height) {
    editor_.changeView([&](View& view) { view.size = glm::max(glm::vec2(width, height), 1.0F); });
}

void SceneView::paintGL() {
    if (!renderer()) {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         toQt(explain(renderer_.error())));
        return;
    }
    const qint64 began = age_.elapsed();
    const Picture picture = pictureOf(editor_, input_.hover(), static_cast<double>(began) / 1000);
    const QSize pixels = size() * devicePixelRatioF();
    View view = picture.view;
    view.size = {pixels.width(), pixels.height()};
    const bool hurry = (*renderer_)->isSoftware() && settling_.isActive();
    (*renderer_)
        ->draw(picture.list, view, defaultFramebufferObject(),
               hurry ? Quality::Fast : Quality::Full);
    QPainter painter(this);
    if (settling_.isActive() || input_.isDragging()) {
        picture.paintOverlays(painter);
    } else {
        paintThroughImage(painter, {{0, 0}, picture.view.size}, picture.paintOverlays);
    }
    if ((*renderer_)->stats().hasAnimatedTiles && !editor_.play().isActive() && isActiveWindow()) {
        // However slow a picture is, most of the time is left for the designer.
        constexpr qint64 shortestWait = 50;
        nextFrame_.start(static_cast<int>(std::max(shortestWait, 4 * (age_.elapsed() - began))));
    }
}

const Result<std::unique_ptr<Renderer>>& SceneView::renderer() {
    if (assets_ != editor_.current().assets()) {
        renderer_ = nullptr;
        assets_ = editor_.current().assets();
        renderer_ = Renderer::create(*assets_);
    }
    return renderer_;
}

void SceneView::showBanner() {
    const CurrentLevel& current = editor_.current();
    banner_->setText("Prefab “" + toQt(current.title()) +
                     "”: every instance follows your changes.");
    banner_->setVisible(current.isPrefab());
}

void SceneView::repaintInMotion() {
    settling_.start();
    update();
}

} // namespace gantry
