#include "shared/render/renderer.h"

#include "shared/render/art/art_pass.h"
#include "shared/render/art/theme_tiles.h"
#include "shared/render/backdrop/backdrop_pass.h"
#include "shared/render/contact_shadows.h"
#include "shared/render/gl/context.h"
#include "shared/render/gl/target.h"
#include "shared/render/instance_pass.h"
#include "shared/render/lighting.h"
#include "shared/render/particle_pass.h"
#include "shared/render/point_lights.h"
#include "shared/render/terrain/terrain_pass.h"
#include "shared/scene/colours.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace gantry {
namespace {

/// Binds and clears `framebuffer`, and sets the state for opaque surfaces.
void beginPicture(GLuint framebuffer, glm::ivec2 size, glm::vec4 blank) {
    constexpr GLfloat farthest = 1;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
    glClearBufferfv(GL_COLOR, 0, glm::value_ptr(blank));
    // Stencil shares its words with depth, and to keep it would mean reading them all.
    glClearBufferfi(GL_DEPTH_STENCIL, 0, farthest, 0);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    // Of two surfaces too close for the depth buffer to tell apart, the later one shows.
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void beginTranslucent() {
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

/// The backdrop "none" has the level's own colour.
Backdrop colouredAs(Backdrop backdrop, const Environment& environment) {
    if (backdrop.name == "none") {
        backdrop.blank = fractionsOf(environment.backdropColour);
        backdrop.atmosphere.fog = backdrop.blank;
    }
    return backdrop;
}

/// An art layer, or terrain that is made of tiles or is not opaque.
struct Veil {
    float plane = 0;
    const TerrainDraw* terrain = nullptr;
    const ArtDraw* art = nullptr;
};

/// From the back to the front. At one depth, art lies on terrain.
std::vector<Veil> veilsOf(const DrawList& list) {
    std::vector<Veil> veils;
    for (const TerrainDraw& terrain : list.terrain) {
        if (namesThemeFile(list.environment.theme)) {
            // Behind what stands at its depth, so that a ladder does not cover its climber.
            veils.push_back({.plane = terrain.depth, .terrain = &terrain});
        } else if (terrain.opacity < 1) {
            veils.push_back({.plane = terrain.depth + cellFront, .terrain = &terrain});
        }
    }
    for (const ArtDraw& art : list.art) {
        veils.push_back({.plane = static_cast<float>(art.layer->depth) + cellFront, .art = &art});
    }
    std::ranges::stable_sort(veils, {}, &Veil::plane);
    return veils;
}

glm::ivec2 pixelSize(const View& view) {
    return glm::round(view.size);
}

} // namespace

/// Everything that the renderer holds in the driver, and the order in which it is drawn.
class Renderer::Passes {
public:
    Passes(AssetStore& assets, Problems& problems)
        : instances_(assets, problems), terrain_(problems), art_(assets, problems),
          themeTiles_(assets), backdrop_(problems), particles_(problems),
          shadow_("shadow.vert", "shadow.frag", problems),
          copy_("copy.vert", "copy.frag", problems) {}

    FrameStats drawScene(const DrawList& list, const View& view, GLuint framebuffer,
                         Snapping snapping = Snapping::Off) {
        FrameStats stats;
        const Viewpoint camera(view);
        const Backdrop& backdrop = findBackdrop(list.environment.backdrop);
        const Backdrop coloured = colouredAs(backdrop, list.environment);
        beginPicture(framebuffer, pixelSize(view), {coloured.blank, 1});
        handOver();
        const TerrainTheme* theme = findTheme(list.environment.theme);
        const bool fine = detailAt(view, {view.centre, 0}) == Detail::Fine;
        // Coarse terrain has too few vertices to show a pool of light.
        const auto lights = fine ? lightsFor(list.lights, view) : std::vector<LightDraw>();
        lighting_.use(coloured.atmosphere.tintedBy(list.environment), lights, camera.origin());
        stats.lightsUsed = static_cast<int>(lights.size());
        // The terrain hides most scenery and the backdrop, which then cost no shading.
        terrain_.draw(list.terrain, theme, view, camera, stats);
        handOver();
        instances_.prepare(list, camera, snapping, stats);
        instances_.drawOpaque(camera, stats);
        handOver();
        backdrop_.draw(backdrop, view, openingsOf(list, theme, view), stats);
        handOver();
        beginTranslucent();
        if (instances_.hasOnlySprites() && (!theme || list.terrain.empty())) {
            // Nothing can hide anything, and in software the test is a good part of a pixel's cost.
            glDisable(GL_DEPTH_TEST);
        }
        if (fine && theme && !list.environment.flat) {
            drawShadows(list, camera, stats);
        }
        drawTranslucent(list, theme, view, camera, stats);
        handOver();
        terrain_.finishFrame(stats);
        art_.finishFrame(stats);
        themeTiles_.finishFrame();
        gl::resetState();
        return stats;
    }

    /// Gives nothing if there is no memory for the samples.
    std::optional<FrameStats> drawSmoothScene(const DrawList& list, const View& view,
                                              GLuint framebuffer) {
        if (!screen_ || screen_->size() != pixelSize(view)) {
            screen_.reset();
            auto target = gl::Target::create(pixelSize(view));
            if (!target) {
                return std::nullopt;
            }
            screen_ = std::move(*target);
        }
        FrameStats stats = drawScene(list, view, screen_->framebuffer());
        // Drawn rather than blitted, since a blit needs the two formats to match.
        glBindTexture(GL_TEXTURE_2D, screen_->resolve().name());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        copy_.use();
        glBindVertexArray(noVertices_.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        ++stats.drawCalls;
        gl::resetState();
        return stats;
    }

    FrameStats drawPortrait(const DrawList& list, const gl::Target& target) {
        // Sprites are shown as they were painted.
        const Pose turn{.rotation = list.models.empty() ? glm::vec3(0) : glm::vec3(0, -22, 0)};
        const Pose tilt{.rotation = list.models.empty() ? glm::vec3(0) : glm::vec3(14, 0, 0)};
        const Viewpoint camera = Viewpoint::portrait(instances_.boundsOf(list).value_or(Bounds{}),
                                                     tilt.basis() * turn.basis());
        FrameStats stats;
        beginPicture(target.framebuffer(), target.size(), glm::vec4(0));
        lighting_.use({}, {}, camera.origin());
        instances_.prepare(list, camera, Snapping::Off, stats);
        instances_.drawOpaque(camera, stats);
        beginTranslucent();
        instances_.drawTranslucent(camera, stats);
        return stats;
    }

private:
    /// A software renderer's other threads then fill these pixels while this one prepares the next.
    void handOver() const {
        if (isSoftware_) {
            glFlush();
        }
    }

    Openings openingsOf(const DrawList& list, const TerrainTheme* theme, const View& view) {
        Openings openings(view.size);
        if (list.environment.backdrop == "none") {
            return openings;
        }
        for (const ArtDraw& art : list.art) {
            art_.cover(art, view, openings);
        }
        for (const TerrainDraw& terrain : list.terrain) {
            if (theme) {
                TerrainPass::cover(terrain, view, openings);
            }
        }
        return openings;
    }

    /// Layers take turns with the sprites and faded models between them. Particles belong to the
    /// plane of play, so only the layers in front of it cover them.
    void drawTranslucent(const DrawList& list, const TerrainTheme* theme, const View& view,
                         const Viewpoint& camera, FrameStats& stats) {
        float reached = -InstancePass::endless;
        const auto advanceTo = [&](float plane) {
            instances_.drawTranslucent(camera, stats, reached, plane);
            if (reached <= cellFront && plane > cellFront) {
                particles_.draw(list.particles, camera, stats);
            }
            reached = plane;
        };
        for (const Veil& veil : veilsOf(list)) {
            advanceTo(veil.plane);
            if (veil.art) {
                art_.draw(*veil.art, list.seconds, view, camera, stats);
            } else if (theme) {
                terrain_.drawFaded(*veil.terrain, *theme, view, camera, stats);
            } else if (namesThemeFile(list.environment.theme)) {
                const auto [layer, cells] =
                    themeTiles_.dress(*veil.terrain, list.environment.theme, camera);
                art_.draw({&layer, &cells}, list.seconds, view, camera, stats, 2 * cellFront);
            }
        }
        advanceTo(InstancePass::endless);
    }

    void drawShadows(const DrawList& list, const Viewpoint& camera, FrameStats& stats) const {
        const Geometry shadows =
            contactShadows(instances_.shadowCasters(), list.terrain, camera.origin());
        if (shadows.indices.empty()) {
            return;
        }
        camera.aim(shadow_);
        // They lie exactly on the ground, and must win the depth test against it.
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(-1, -4);
        gl::Mesh(shadows, GL_STREAM_DRAW).draw();
        glDisable(GL_POLYGON_OFFSET_FILL);
        ++stats.drawCalls;
    }

    InstancePass instances_;
    TerrainPass terrain_;
    ArtPass art_;
    ThemeTiles themeTiles_;
    BackdropPass backdrop_;
    ParticlePass particles_;
    Lighting lighting_;
    gl::Program shadow_;
    gl::Program copy_;
    gl::VertexArray noVertices_;
    std::optional<gl::Target> screen_;
    bool isSoftware_ = gl::isSoftware();
};

Result<std::unique_ptr<Renderer>> Renderer::create(AssetStore& assets) {
    if (!gl::isRecentEnough()) {
        return fail(gl::noOpenGl());
    }
    const gl::BorrowedState state;
    Problems problems;
    auto passes = std::make_unique<Passes>(assets, problems);
    if (!problems.empty()) {
        return fail(problems.front());
    }
    return std::unique_ptr<Renderer>(new Renderer(std::move(passes)));
}

Renderer::Renderer(std::unique_ptr<Passes> passes)
    : passes_(std::move(passes)), software_(gl::isSoftware()) {}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, const View& view, unsigned framebuffer, Quality quality) {
    if (glm::any(glm::lessThan(pixelSize(view), glm::ivec2(1)))) {
        return;
    }
    gl::resetState();
    const auto smooth =
        quality == Quality::Full ? passes_->drawSmoothScene(list, view, framebuffer) : std::nullopt;
    stats_ = smooth ? *smooth : passes_->drawScene(list, view, framebuffer, Snapping::On);
}

Result<QImage> Renderer::capture(const DrawList& list, const View& view) {
    const gl::BorrowedState state;
    return gl::Target::create(pixelSize(view)).map([&](const gl::Target& target) {
        stats_ = passes_->drawScene(list, view, target.framebuffer());
        return target.read().convertToFormat(QImage::Format_RGB32);
    });
}

Result<QImage> Renderer::thumbnail(const DrawList& list, int pixels) {
    const gl::BorrowedState state;
    return gl::Target::create({pixels, pixels}).map([&](const gl::Target& target) {
        stats_ = passes_->drawPortrait(list, target);
        return target.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
}

} // namespace gantry
