#include "editor/ui/scene/scene_view.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/painting.h"

#include <QPainter>

namespace gantry {

SceneView::SceneView(Editor& editor) : editor_(editor), input_(editor, *this) {
    setObjectName("scene");
    setAccessibleName("Scene view");
    setMinimumSize(320, 200);
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    const auto repaint = [this] { update(); };
    const auto repaintForEdit = [this] {
        input_.isDragging() || input_.hover().ghost ? repaintInMotion() : update();
    };
    const CurrentLevel* current = &editor.current();
    connect(&settling_, &QTimer::timeout, this, repaint);
    connect(current, &CurrentLevel::replaced, this, repaint);
    connect(current, &CurrentLevel::selectionChanged, this, repaint);
    connect(current, &CurrentLevel::changed, this, repaintForEdit);
    connect(&input_, &SceneInput::hoverChanged, this, repaintForEdit);
    connect(&editor, &Editor::sceneFocusRequested, this, [this] { setFocus(); });
    connect(&editor, &Editor::settingsChanged, this, repaint);
    connect(&editor, &Editor::viewChanged, this, &SceneView::repaintInMotion);
    connect(&editor.play(), &PlayControl::advanced, this, &SceneView::repaintInMotion);
    connect(&editor.play(), &PlayControl::stateChanged, this, [this] {
        if (editor_.play().isActive()) {
            setFocus();
        }
        repaintInMotion();
    });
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
    const Session* session = editor_.play().session();
    if (renderer()) {
        const float blend = editor_.play().blend();
        const QSize pixels = size() * devicePixelRatioF();
        View view = session ? session->view({}, blend) : editor_.view();
        view.size = {pixels.width(), pixels.height()};
        const bool hurry = (*renderer_)->isSoftware() && settling_.isActive();
        std::shared_ptr<const void> borrowed;
        (*renderer_)
            ->draw(session ? session->drawList(blend) : editingDrawList(borrowed), view,
                   defaultFramebufferObject(), hurry ? Quality::Fast : Quality::Full);
    }
    QPainter painter(this);
    if (!renderer_) {
        painter.fillRect(rect(), palette().base());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         toQt(explain(renderer_.error())));
    } else if (session) {
        paintPlayOverlays(painter, rect(), editor_.play());
    } else {
        paintEditingOverlays(painter, editor_, input_.hover());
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

DrawList SceneView::editingDrawList(std::shared_ptr<const void>& borrowed) const {
    const OpenLevel& level = editor_.level();
    DrawList list{.environment = environmentOf(level.document())};
    for (const Layer& layer : level.document().layers) {
        list.terrain.push_back(
            {&level.document().cellsOf(layer.id), static_cast<float>(layer.depth)});
    }
    collectLooks({level.stage().world(), level.stage().world()}, list);
    if (const auto& ghost = input_.hover().ghost; ghost && editor_.settings().specimen) {
        constexpr std::uint8_t ghostOpacity = 170;
        editor_.settings().specimen->draw(*ghost, ghostOpacity, list);
    }
    if (const auto& cell = input_.hover().cell) {
        addPaintingPreview(editor_, *cell, list, borrowed);
    }
    return list;
}

void SceneView::repaintInMotion() {
    settling_.start();
    update();
}

} // namespace gantry
