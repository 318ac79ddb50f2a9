#include "shared/render/gl/context.h"
#include "shared/render/gl/texels.h"
#include "tests/asset/gltf_writer.h"
#include "tests/render/host.h"
#include "tests/render/pure_colours.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <dlfcn.h>

#include <algorithm>

namespace {

int mipmapsAskedFor = 0;
int depthTestedBatches = 0;
constexpr GLint mipmapped = 0;
/// How each batch of sprites or tiles read its texture.
std::vector<GLint> filters;
std::vector<std::string> calls;

template <class Function>
Function* driversOwn(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// The renderer is linked into this program, so its calls come here on their way to the driver.

void glGenerateMipmap(GLenum target) {
    ++mipmapsAskedFor;
    driversOwn<decltype(glGenerateMipmap)>("glGenerateMipmap")(target);
}

void glDrawArrays(GLenum mode, GLint first, GLsizei count) {
    depthTestedBatches += glIsEnabled(GL_DEPTH_TEST);
    GLint& filter = filters.emplace_back(mipmapped);
    if (const GLuint sampler = gantry::gl::integer(GL_SAMPLER_BINDING); sampler != 0) {
        glGetSamplerParameteriv(sampler, GL_TEXTURE_MIN_FILTER, &filter);
    }
    calls.emplace_back("arrays");
    driversOwn<decltype(glDrawArrays)>("glDrawArrays")(mode, first, count);
}

void glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* indices) {
    calls.emplace_back("mesh");
    driversOwn<decltype(glDrawElements)>("glDrawElements")(mode, count, type, indices);
}

void glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void* indices,
                             GLsizei instancecount) {
    calls.emplace_back("instances");
    driversOwn<decltype(glDrawElementsInstanced)>("glDrawElementsInstanced")(
        mode, count, type, indices, instancecount);
}

void glFlush() {
    calls.emplace_back("flush");
    driversOwn<decltype(glFlush)>("glFlush")();
}

namespace gantry::test {
namespace {

void drawFast(Host& host, const DrawList& list, const View& view = smallView) {
    host.renderer().draw(list, view, host.framebuffer(), Quality::Fast);
}

class RenderWorkTest : public QObject {
    Q_OBJECT

    Studio studio_;

private Q_SLOTS:
    void spritesThatFaceEitherWayAreOneCallOfTwoTrianglesEach() {
        Host host(studio_.assets(), smallView.size);
        DrawList list{.environment = {.backdrop = "none"}};
        for (int index = 0; index < 1000; ++index) {
            list.sprites.push_back(
                {"red.png", {.position = {index % 7, 0, 0}, .scale = {index % 2 * 2 - 1, 1, 1}}});
        }
        QCOMPARE(host.triangles(list, smallView), 2000U);
        QCOMPARE(host.renderer().stats().drawCalls, 1);
    }

    void spritesAreTestedForDepthOnlyIfSomethingCouldHideThem() {
        Host host(studio_.assets(), smallView.size);
        const auto testsIn = [&](DrawList list) {
            list.sprites = {{"red.png"}};
            depthTestedBatches = 0;
            drawFast(host, list);
            return depthTestedBatches;
        };
        const Terrain floor = terrainOf({"###"});
        QCOMPARE(testsIn({}), 0);
        QCOMPARE(testsIn({.terrain = {{&floor}}, .environment = {.theme = "none"}}), 0);
        QCOMPARE(testsIn({.terrain = {{&floor}}}), 1);
        QCOMPARE(testsIn({.models = {{"white.gltf"}}}), 1);
    }

    void anEnlargedSpriteLooksTheSameWithoutMipmaps() {
        Host host(studio_.assets(), smallView.size);
        studio_.project().write(
            "checks.png", pngOf(imageOf(3, {~0U, 0xff000000, ~0U, 0xff000000, ~0U, 0xff000000})));
        const auto draw = [&](float roll, float tilt) {
            const Pose pose{{0.33F, 0.21F, -2}, {0, tilt, roll}, {-3.1F, 1.7F, 1}};
            filters.clear();
            drawFast(host, {.sprites = {{"checks.png", pose}}});
            return host.read();
        };
        for (const float roll : {0.0F, 33.0F}) {
            const QImage general = draw(roll, 1e-4F);
            QCOMPARE(filters, std::vector<GLint>{mipmapped});
            const QImage enlarged = draw(roll, 0);
            QCOMPARE(filters, std::vector<GLint>{GL_LINEAR});
            for (int pixel = 0; pixel < 320 * 180; ++pixel) {
                const QPoint at(pixel % 320, pixel / 320);
                QVERIFY(isNear(enlarged.pixel(at), general.pixel(at)));
            }
        }
    }

    void pixelArtAtAWholeZoomIsCopiedTexelByTexelWhileItMoves() {
        Host host(studio_.assets(), flatView.size);
        const QImage art = imageOf(2, {red, green, blue, white});
        studio_.project().write("quarters.png", pngOf(art));
        // Its 20 pixels start 0.4 to the right of column 150, and 0.7 below row 80.
        SpriteDraw sprite{"quarters.png", {.position = {0.02F, -0.035F, 0}}};
        const auto filterOf = [&](Quality quality) {
            filters.clear();
            host.renderer().draw({.sprites = {sprite}}, flatView, host.framebuffer(), quality);
            return filters.at(0);
        };
        QCOMPARE(filterOf(Quality::Fast), GL_NEAREST);
        QCOMPARE(host.read().copy(150, 81, 20, 20).convertToFormat(QImage::Format_RGB32),
                 art.scaled(20, 20).convertToFormat(QImage::Format_RGB32));
        QCOMPARE(filterOf(Quality::Full), GL_LINEAR);
        sprite.pose.scale.x = 1.05F;
        QCOMPARE(filterOf(Quality::Fast), GL_LINEAR);
        sprite = {.asset = sprite.asset, .smooth = true};
        QCOMPARE(filterOf(Quality::Fast), GL_LINEAR);
    }

    void artHasMipmapsOnlyOnceItIsSmallEnoughToUseThem() {
        Host host(studio_.assets(), smallView.size);
        // Its tiles are 64 pixels a side, and the first mipmap is used below 38 on the screen.
        const Layer layer{.kind = "art", .art = {.tilesets = {"builtin:station"}}};
        ArtGrid cells;
        cells.set({0, 0}, TileStack{{1, 0}});
        for (const auto& [pixels, filter] : {std::pair(39.0F, GL_LINEAR), {37.0F, mipmapped}}) {
            filters.clear();
            drawFast(host, {.art = {{&layer, &cells}}},
                     {.height = 180 / pixels, .fieldOfView = 0, .size = smallView.size});
            QCOMPARE(filters, std::vector<GLint>{filter});
        }
    }

    void eachPassIsHandedToASoftwareRendererBeforeTheNextIsPrepared() {
        Host host(studio_.assets(), smallView.size);
        if (!host.renderer().isSoftware()) {
            QSKIP("A graphics card is not hurried.");
        }
        const Terrain floor = terrainOf({"###"}, {2, 2});
        calls.clear();
        drawFast(host, {.terrain = {{&floor}},
                        .models = {{"white.gltf", {.position = {-4, 0, 0}}}},
                        .sprites = {{"red.png"}}});
        calls.erase(std::ranges::unique(calls).begin(), calls.end());
        // The clear, the terrain, the models, the backdrop and the sprites.
        QCOMPARE(calls, (std::vector<std::string>{"flush", "mesh", "flush", "instances", "flush",
                                                  "mesh", "flush", "arrays", "flush"}));
    }

    void stencilIsClearedWithDepthSoThatNeitherIsRead() {
        Host host(studio_.assets(), smallView.size);
        constexpr GLint stale = 7;
        glBindFramebuffer(GL_FRAMEBUFFER, host.framebuffer());
        glClearBufferiv(GL_STENCIL, 0, &stale);
        glStencilMask(1);
        drawFast(host, {});
        GLuint stencil = stale;
        glReadPixels(5, 5, 1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_INT, &stencil);
        QCOMPARE(stencil, 0U);
    }

    void aShrunkenSpriteIsAveragedWithoutTheDriversHelp() {
        QImage stripes(64, 64, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 64 * 64; ++pixel) {
            stripes.setPixel(pixel % 64, pixel / 64, pixel % 4 == 0 ? 0xffffffff : 0xff000000);
        }
        studio_.project().write("stripes.png", pngOf(stripes));
        Host host(studio_.assets(), smallView.size);
        drawFast(host, {.models = {{"flag.glb", {.position = {3, 0, 0}}}},
                        .sprites = {{"stripes.png", {.scale = {0.4F, 0.4F, 1}}}}});
        QVERIFY(isNear(colourAt(host.read(), smallView, {0, 0, 0}), qRgb(64, 64, 64)));
        QCOMPARE(mipmapsAskedFor, 0);
    }

    void aMipmapLosesNoEdgeAndAveragesLight() {
        const gl::Texels odd{{5, 1}, {{30, 0, 0, 0}, {}, {60, 0, 0, 0}, {}, {90, 0, 0, 255}}};
        QVERIFY(
            (gl::halved(odd).values == std::vector<glm::u8vec4>{{30, 0, 0, 0}, {50, 0, 0, 85}}));
        // Half of full light is 188 in sRGB, and alpha is no light.
        const gl::Texels pair{{1, 2}, {{0, 77, 255, 0}, {255, 77, 255, 255}}};
        QVERIFY(gl::halved(pair, true).values.at(0) == glm::u8vec4(188, 77, 255, 128));
    }
};

const Registered<RenderWorkTest> registered;

} // namespace
} // namespace gantry::test

#include "work_test.moc"
