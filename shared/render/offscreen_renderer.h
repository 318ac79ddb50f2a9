#pragma once

#include "shared/render/renderer.h"

#include <memory>

namespace gantry {

namespace gl {
class HeadlessContext;
}

/// A Renderer with a context of its own, which needs no display and no QGuiApplication. It makes
/// that context current, so keep it away from a thread that draws in a window.
class OffscreenRenderer {
public:
    /// `assets` must outlive the renderer.
    static Result<std::unique_ptr<OffscreenRenderer>> create(AssetStore& assets);
    OffscreenRenderer(const OffscreenRenderer&) = delete;
    OffscreenRenderer& operator=(const OffscreenRenderer&) = delete;
    ~OffscreenRenderer();

    /// An opaque picture of `view.size` pixels, at full quality.
    Result<QImage> render(const DrawList& list, const View& view);

    /// Of the latest picture.
    const FrameStats& stats() const { return renderer_->stats(); }

private:
    OffscreenRenderer(std::unique_ptr<gl::HeadlessContext> context,
                      std::unique_ptr<Renderer> renderer);

    std::unique_ptr<gl::HeadlessContext> context_;
    std::unique_ptr<Renderer> renderer_;
};

} // namespace gantry
