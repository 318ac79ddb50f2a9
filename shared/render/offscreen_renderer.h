#pragma once

#include "shared/render/renderer.h"

#include <memory>

namespace gantry {

class HeadlessContext;

/// A Renderer with a context of its own, which needs no display and no QGuiApplication. No other
/// context may be current on the calling thread.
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
    OffscreenRenderer(std::unique_ptr<HeadlessContext> context, std::unique_ptr<Renderer> renderer);

    std::unique_ptr<HeadlessContext> context_;
    std::unique_ptr<Renderer> renderer_;
};

} // namespace gantry
