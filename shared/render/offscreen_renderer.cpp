#include "shared/render/offscreen_renderer.h"

#include "shared/render/gl/context.h"
#include "shared/render/gl/headless_context.h"

namespace gantry {

Result<std::unique_ptr<OffscreenRenderer>> OffscreenRenderer::create(AssetStore& assets) {
    auto context = gl::HeadlessContext::create();
    if (!context) {
        return fail(context.error());
    }
    auto renderer = Renderer::create(assets);
    if (!renderer) {
        return fail(renderer.error());
    }
    return std::unique_ptr<OffscreenRenderer>(
        new OffscreenRenderer(std::move(*context), std::move(*renderer)));
}

OffscreenRenderer::OffscreenRenderer(std::unique_ptr<gl::HeadlessContext> context,
                                     std::unique_ptr<Renderer> renderer)
    : context_(std::move(context)), renderer_(std::move(renderer)) {}

OffscreenRenderer::~OffscreenRenderer() {
    // The renderer goes next, and must delete its objects from this context and no other.
    context_->makeCurrent();
}

Result<QImage> OffscreenRenderer::render(const DrawList& list, const View& view) {
    if (!context_->makeCurrent()) {
        return fail(gl::noOpenGl());
    }
    return renderer_->capture(list, view);
}

} // namespace gantry
