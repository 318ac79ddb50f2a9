#include "editor/ui/assets/model_preview.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "shared/asset/adjusted_model.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace gantry {
namespace {

constexpr const char* subject = "preview";
constexpr float playerHeight = 1.5F;

/// `placement` scales evenly, and turns by right angles.
Pose poseFor(const glm::mat4& placement) {
    const float scale = glm::length(glm::vec3(placement[0]));
    const glm::mat3 turn = glm::mat3(placement) / scale;
    const bool isLocked = std::abs(turn[0].z) > 0.5F;
    const glm::vec3 angles(
        isLocked ? 0 : std::atan2(turn[1].z, turn[2].z), std::asin(-std::round(turn[0].z)),
        isLocked ? std::atan2(-turn[1].x, turn[1].y) : std::atan2(turn[0].y, turn[0].x));
    return {placement[3], glm::degrees(angles), glm::vec3(scale)};
}

} // namespace

ModelPreview::ModelPreview(const BakedModel& model)
    : assets_(AssetPaths({})), bounds_(model.bounds) {
    setAccessibleName("Preview of the model");
    setToolTip("Drag to look from another side.");
    setMinimumSize(440, 380);
    assets_.provide(subject, model);
    constexpr int floorReach = 12;
    for (int x = -floorReach; x < floorReach; ++x) {
        floor_.set({x, -1}, Cell::Solid);
    }
    age_.start();
    nextFrame_.setSingleShot(true);
    nextFrame_.setInterval(33);
    connect(&nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

ModelPreview::~ModelPreview() {
    makeCurrent();
    renderer_ = nullptr;
    doneCurrent();
}

void ModelPreview::showSettings(const ModelSettings& settings) {
    pose_ = poseFor(placementFor(bounds_, settings));
    const Bounds turned = bounds_.transformed(pose_.basis(), pose_.position);
    pivot_ = -glm::vec3(turned.centre().x, turned.min.y, turned.centre().z);
    pose_.position += pivot_;
    shown_ = bounds_.transformed(pose_.basis(), pose_.position);
    update();
}

void ModelPreview::play(std::string clip) {
    clip_ = std::move(clip);
    age_.restart();
    update();
}

void ModelPreview::initializeGL() {
    renderer_ = Renderer::create(assets_);
}

void ModelPreview::paintGL() {
    if (!renderer_) {
        QPainter(this).drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                                toQt(explain(renderer_.error())));
        return;
    }
    const glm::vec3 beside(shown_.min.x - 1, playerHeight / 2, 0);
    const float seconds = static_cast<float>(age_.elapsed()) / 1000;
    DrawList list{.terrain = {{&floor_}}};
    list.models.push_back({.asset = "builtin:player", .pose = {beside}});
    list.models.push_back({.asset = subject,
                           .pose = pose_,
                           .animation = {.layers = {{.clip = clip_, .time = seconds}}}});
    const Area both = shown_.area().united({{beside.x - 0.5F, 0}, {beside.x, playerHeight}});
    const float side = std::max(both.size().y, both.size().x * static_cast<float>(height()) /
                                                   static_cast<float>(width()));
    const View view{.centre = (both.min + both.max) / 2.0F,
                    .height = side * 1.3F + shown_.size().z / 2,
                    .size = glm::vec2(width(), height()),
                    .orbit = orbit_};
    View sharp = view;
    sharp.size *= static_cast<float>(devicePixelRatioF());
    (*renderer_)->draw(list, sharp, defaultFramebufferObject(), Quality::Full);
    paintNotes(view);
    if (!clip_.empty()) {
        nextFrame_.start();
    }
}

void ModelPreview::paintNotes(const View& view) {
    constexpr double arm = 6;
    QPainter painter(this);
    painter.setPen(QPen(QColor(sceneColours::accent), 2));
    const glm::vec2 pixel = view.toPixel(pivot_);
    const QPointF pivot(pixel.x, pixel.y);
    painter.drawLine(pivot - QPointF(arm, 0), pivot + QPointF(arm, 0));
    painter.drawLine(pivot - QPointF(0, arm), pivot + QPointF(0, arm));
    painter.setPen(QColor(sceneColours::text));
    painter.drawText(rect().adjusted(10, 8, -10, -8), Qt::AlignTop | Qt::TextWordWrap,
                     "It should face the same way as the player. The cross is its pivot.");
}

void ModelPreview::mousePressEvent(QMouseEvent* event) {
    grabbed_ = event->position();
}

void ModelPreview::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(grabbed_, event->position());
    orbit_ += glm::vec2(-moved.x(), moved.y()) / 2.0F;
    orbit_.y = std::clamp(orbit_.y, -20.0F, 70.0F);
    update();
}

} // namespace gantry
