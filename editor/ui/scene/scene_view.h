#pragma once

#include "editor/ui/scene/scene_input.h"
#include "shared/render/renderer.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QOpenGLWidget>

namespace gantry {

/// Draws the level being edited, or the game being played, with the game's own renderer.
class SceneView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit SceneView(Editor& editor);
    ~SceneView() override;

    const SceneInput& input() const { return input_; }

    /// Null until the view has been shown, and for a list with nothing in it.
    QImage thumbnail(const DrawList& list, int pixels);

Q_SIGNALS:
    /// thumbnail() can now be used.
    void rendererReady();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

private:
    /// Made again whenever the project's assets are other ones. The context must be current.
    const Result<std::unique_ptr<Renderer>>& renderer();
    void showBanner();
    void repaintInMotion();

    Editor& editor_;
    SceneInput input_;
    QLabel* banner_;
    std::shared_ptr<AssetStore> assets_; ///< What the renderer draws from, kept alive for it.
    Result<std::unique_ptr<Renderer>> renderer_;
    QElapsedTimer age_;
    QTimer nextFrame_; ///< Runs while animated tiles are in view.
    QTimer settling_;  ///< Runs while things move; then the picture is drawn at full quality.
};

} // namespace gantry
