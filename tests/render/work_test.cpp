#include "shared/render/backdrop/backdrop.h"
#include "shared/render/gl/texels.h"
#include "tests/asset/gltf_writer.h"
#include "tests/render/host.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <dlfcn.h>
#include <fmt/format.h>

namespace {

int mipmapsAskedFor = 0;
int depthTestedBatches = 0;
int mipmappedBatches = 0;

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
    GLint sampler = 0;
    glGetIntegerv(GL_SAMPLER_BINDING, &sampler);
    mipmappedBatches += sampler == 0 ? 1 : 0;
    driversOwn<decltype(glDrawArrays)>("glDrawArrays")(mode, first, count);
}

namespace gantry::test {
namespace {

/// Draws, and gives the driver's own count of the triangles that it was sent.
std::size_t trianglesOf(Host& host, const DrawList& list, const View& view = smallView) {
    const gl::Object<glGenQueries, glDeleteQueries> query;
    glBeginQuery(GL_PRIMITIVES_GENERATED, query.name());
    host.renderer().draw(list, view, host.framebuffer(), Quality::Fast);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    GLuint count = 0;
    glGetQueryObjectuiv(query.name(), GL_QUERY_RESULT, &count);
    return count;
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
        QCOMPARE(trianglesOf(host, list), 2000U);
        QCOMPARE(host.renderer().stats().drawCalls, 1);
    }

    void spritesAreTestedForDepthOnlyIfSomethingCouldHideThem() {
        Host host(studio_.assets(), smallView.size);
        const auto testsIn = [&](DrawList list) {
            list.sprites = {{"red.png"}};
            depthTestedBatches = 0;
            trianglesOf(host, list);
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
            mipmappedBatches = 0;
            trianglesOf(host, {.sprites = {{"checks.png", pose}}});
            return host.read();
        };
        for (const float roll : {0.0F, 33.0F}) {
            const QImage general = draw(roll, 1e-4F);
            QCOMPARE(mipmappedBatches, 1);
            const QImage enlarged = draw(roll, 0);
            QCOMPARE(mipmappedBatches, 0);
            for (int pixel = 0; pixel < 320 * 180; ++pixel) {
                const QPoint at(pixel % 320, pixel / 320);
                QVERIFY(isNear(enlarged.pixel(at), general.pixel(at)));
            }
        }
    }

    void aBackdropSendsFewerTrianglesThanOneCopyOfItHas() {
        Host host(studio_.assets(), smallView.size);
        for (const char* name : {"orbit", "space"}) {
            std::size_t whole = 0;
            for (const Sheet& sheet : findBackdrop(name).makeSheets()) {
                whole += sheet.geometry.indices.size() / 3;
            }
            for (const float x : {0.0F, 37.0F, -410.0F}) {
                const View view{.centre = {x, 5}, .size = smallView.size};
                const std::size_t sent =
                    trianglesOf(host, {.environment = {.backdrop = name}}, view);
                QVERIFY2(sent > whole / 10 && sent < whole,
                         fmt::format("{}: {} of {}", name, sent, whole).c_str());
            }
        }
    }

    void aShrunkenSpriteIsAveragedWithoutTheDriversHelp() {
        QImage stripes(64, 64, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 64 * 64; ++pixel) {
            stripes.setPixel(pixel % 64, pixel / 64, pixel % 4 == 0 ? 0xffffffff : 0xff000000);
        }
        studio_.project().write("stripes.png", pngOf(stripes));
        Host host(studio_.assets(), smallView.size);
        trianglesOf(host, {.models = {{"flag.glb", {.position = {3, 0, 0}}}},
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
