#pragma once

#include "shared/project/model_settings.h"
#include "shared/render/renderer.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace gantry {

/// A model on a floor beside the built-in player, as import settings would make it. Dragging turns
/// the view.
class ModelPreview final : public QOpenGLWidget {
public:
    /// `model` is as it was baked, with no settings applied.
    explicit ModelPreview(const BakedModel& model);
    ~ModelPreview() override;

    void showSettings(const ModelSettings& settings);
    /// Loops the model's clip of that name. Empty leaves it at rest.
    void play(std::string clip);

protected:
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void paintNotes(const View& view);

    AssetStore assets_;
    Result<std::unique_ptr<Renderer>> renderer_;
    Bounds bounds_; ///< Of the model as it was baked.
    Bounds shown_;  ///< Of the model on the floor.
    Pose pose_;
    glm::vec3 pivot_{0};
    Terrain floor_;
    std::string clip_;
    glm::vec2 orbit_{0};
    QPointF grabbed_;
    QElapsedTimer age_;
    QTimer nextFrame_;
};

} // namespace gantry
