#pragma once

#include "shared/asset/asset_store.h"
#include "shared/render/frame_stats.h"
#include "shared/scene/draw_list.h"
#include "shared/scene/view.h"

#include <QImage>

#include <cstdint>
#include <memory>

namespace gantry {

enum class Quality : std::uint8_t {
    Full, ///< Anti-aliased.
    Fast, ///< For a software renderer while things move. The framebuffer must have depth.
};

/// Draws levels with OpenGL 3.3 or ES 3.0.
///
/// The context that it was created in must be current for every call, and when it is destroyed. It
/// sets all the state that it relies on, and leaves OpenGL's defaults behind.
class Renderer {
public:
    /// `assets` must outlive the renderer.
    static Result<std::unique_ptr<Renderer>> create(AssetStore& assets);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Fills `framebuffer`, which is `view.size` device pixels, opaquely, and leaves it bound.
    void draw(const DrawList& list, const View& view, unsigned framebuffer, Quality quality);
    /// The same picture at full quality, as an image. Keeps the bound framebuffer and viewport.
    Result<QImage> capture(const DrawList& list, const View& view);
    /// The list's models and sprites, framed to fit a transparent square, with models slightly
    /// turned. Keeps the bound framebuffer and viewport.
    Result<QImage> thumbnail(const DrawList& list, int pixels);

    /// Whether the processor does the drawing, so that Quality::Fast is worth its looks.
    bool isSoftware() const { return software_; }
    /// Of the latest picture.
    const FrameStats& stats() const { return stats_; }

private:
    class Passes;

    explicit Renderer(std::unique_ptr<Passes> passes);

    std::unique_ptr<Passes> passes_;
    FrameStats stats_;
    bool software_;
};

} // namespace gantry
