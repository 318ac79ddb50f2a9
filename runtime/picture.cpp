#include "runtime/picture.h"

#include "runtime/menus/painting.h"
#include "shared/components/player_controller.h"
#include "shared/hud/captions.h"
#include "shared/hud/hud.h"

#include <QOpenGLPaintDevice>
#include <QPainter>

namespace gantry {
namespace {

/// Closer than in play, with the player to the right of the menu.
View titleView(const Session& session, glm::vec2 size) {
    View view = session.view(size);
    const World& world = session.world();
    if (const auto* player = world.get<Transform>(world.first<PlayerController>())) {
        view.height *= 0.7F;
        const glm::vec2 extent(view.height * size.x / size.y, view.height);
        view.centre = toGlm(player->position.xy()) + extent * glm::vec2(-0.14F, 0.12F);
    }
    return view;
}

QImage blurred(const QImage& picture) {
    // Enlarging by steps hides the small picture's pixels.
    QImage image = picture;
    for (const int height : {48, 96, 192}) {
        image = image.scaledToHeight(height, Qt::SmoothTransformation);
    }
    return image.scaled(picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void paintFooter(QPainter& painter, const QRect& area, const std::string& notice,
                 std::span<const Prompt> prompts) {
    if (notice.empty()) {
        paintPrompts(painter, area, prompts);
    } else {
        paintCaption(painter, area, QString::fromStdString(notice), hud::energy);
    }
}

} // namespace

void GamePicture::drawPlay(const Surface& surface, const Shell& shell, std::optional<float> blend,
                           const Extras& extras) {
    still_ = {};
    const Session& session = shell.game().session();
    const QSize pixels = surface.pixels();
    renderer_->draw(session.drawList(blend.value_or(1)),
                    session.view({pixels.width(), pixels.height()}, blend.value_or(1)),
                    surface.framebuffer,
                    blend && renderer_->isSoftware() ? Quality::Fast : Quality::Full);

    QOpenGLPaintDevice device(pixels);
    device.setDevicePixelRatio(surface.ratio);
    QPainter painter(&device);
    const QRect area({}, surface.size);
    Status status = statusOf(session);
    status.sign = extras.nameControls(status.sign);
    const QRect aboveSign = paintHud(painter, area, status);
    if (session.hasEnded()) {
        paintOutcome(painter, area, status.outcome, {});
    } else if (!extras.banner.empty()) {
        paintBanner(painter, area, QString::fromStdString(extras.banner), {}, hud::accent);
    }
    paintFooter(painter, aboveSign, shell.notice(), extras.prompts);
}

Result<void> GamePicture::drawMenu(const Surface& surface, const Shell& shell, Device device) {
    return takeStill(surface, shell).map([&] {
        const Menu& menu = *shell.menu();
        const QRect area({}, surface.size);
        QImage frame = menu.screen == Screen::Title ? still_ : blurred_;
        frame.setDevicePixelRatio(surface.ratio);
        {
            QPainter painter(&frame);
            paintMenu(painter, area, menu);
            paintFooter(painter, area, shell.notice(), promptsFor(menu, device));
        }
        QOpenGLPaintDevice target(frame.size());
        QPainter painter(&target);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(frame.rect(), frame);
    });
}

Result<void> GamePicture::takeStill(const Surface& surface, const Shell& shell) {
    const bool isTitle = shell.isAt(Screen::Title);
    if (still_.size() == surface.pixels() && stillIsOfTitle_ == isTitle) {
        return {};
    }
    const Session& session = shell.game().session();
    const glm::vec2 size(surface.pixels().width(), surface.pixels().height());
    const View view = isTitle ? titleView(session, size) : session.view(size);
    return renderer_->capture(session.drawList(), view).map([&](const QImage& image) {
        still_ = image.convertToFormat(QImage::Format_RGB32);
        blurred_ = blurred(still_);
        stillIsOfTitle_ = isTitle;
    });
}

} // namespace gantry
