#pragma once

#include "runtime/shell.h"
#include "shared/input/prompts.h"
#include "shared/render/renderer.h"

namespace gantry {

/// What a picture is drawn into.
struct Surface {
    unsigned framebuffer = 0;
    QSize size; ///< In the display's units, each of which is `ratio` pixels.
    qreal ratio = 1;

    QSize pixels() const { return size * ratio; }
};

/// Draws a game, or a menu over a still of it. Its OpenGL context must be current for every call.
class GamePicture {
public:
    explicit GamePicture(std::unique_ptr<Renderer> renderer) : renderer_(std::move(renderer)) {}

    struct Extras {
        std::string banner;
        std::vector<Prompt> prompts;
        /// Puts the names of the controls into a sign's text.
        std::function<std::string(std::string)> nameControls;
    };

    /// `blend` is how far into the next tick the time has come. Without it the picture is a still,
    /// which is worth full quality on any renderer.
    void drawPlay(const Surface& surface, const Shell& shell, std::optional<float> blend,
                  const Extras& extras);
    Result<void> drawMenu(const Surface& surface, const Shell& shell, Device device);

private:
    Result<void> takeStill(const Surface& surface, const Shell& shell);

    std::unique_ptr<Renderer> renderer_;
    // Behind the menus, so that moving through one does not draw the level again.
    QImage still_;
    QImage blurred_;
    bool stillIsOfTitle_ = false;
};

} // namespace gantry
