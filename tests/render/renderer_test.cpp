#include "shared/render/gl/context.h"
#include "tests/render/host.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

QImage draw(Host& host, const DrawList& list, Quality quality) {
    host.renderer().draw(list, smallView, host.framebuffer(), quality);
    return host.read();
}

GLuint boundFramebuffer() {
    return gl::integer(GL_FRAMEBUFFER_BINDING);
}

DrawList mixedScene() {
    return {.models = {{"flag.glb", {.position = {-3, 0, 0}}},
                       {"neon.gltf", {.position = {3, 0, 0}, .rotation = {0, 0, 20}}},
                       {"white.gltf", {.position = {0, 2, 0}}, {.alpha = 90}}},
            .sprites = {{.asset = "half.png", .smooth = true}}};
}

void dirtyTheState() {
    for (const GLenum feature : {GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_BLEND}) {
        glEnable(feature);
    }
    glScissor(0, 0, 1, 1);
    glStencilFunc(GL_NEVER, 0, 0);
    glBlendEquation(GL_MIN);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_FALSE);
    glCullFace(GL_FRONT);
    glActiveTexture(GL_TEXTURE2);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 1);
    glViewport(5, 5, 5, 5);
}

class RendererTest : public QObject {
    Q_OBJECT

    Studio studio_;

private Q_SLOTS:
    void withNoContextThereIsAProblemAndNoCrash() {
        QVERIFY(Renderer::create(studio_.assets())
                    .error()
                    .message.starts_with("Drawing needs OpenGL 3.3"));
    }

    void theHostsStateDoesNotChangeThePicture() {
        for (const Quality quality : {Quality::Full, Quality::Fast}) {
            const auto firstFrame = [&](void (*prepare)()) {
                Host host(studio_.assets(), smallView.size);
                prepare();
                return draw(host, mixedScene(), quality);
            };
            QCOMPARE(firstFrame(dirtyTheState), firstFrame([] {}));
        }
    }

    void drawingLeavesDefaultsAndAnOpaquePicture() {
        Host host(studio_.assets(), smallView.size);
        for (const Quality quality : {Quality::Full, Quality::Fast}) {
            const QImage picture = draw(host, mixedScene(), quality);
            QImage opaque(picture.size(), QImage::Format_Alpha8);
            opaque.fill(255);
            QCOMPARE(picture.convertToFormat(QImage::Format_Alpha8), opaque);
            QCOMPARE(boundFramebuffer(), host.framebuffer());
            for (const GLenum setting : {GL_DEPTH_TEST, GL_CULL_FACE, GL_BLEND, GL_CURRENT_PROGRAM,
                                         GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING}) {
                QCOMPARE(gl::integer(setting), 0);
            }
            QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
        }
    }

    void onlyFullQualityHasSoftEdges() {
        Host host(studio_.assets(), smallView.size);
        // Its right edge runs through the middle of the pixels in column 170.
        const DrawList list{.models = {{"neon.gltf", {.position = {0.026F, 0, 0}}}}};
        const int soft = qGreen(draw(host, list, Quality::Full).pixel(170, 90));
        QVERIFY(soft > 110 && soft < 180);
        QCOMPARE(qGreen(draw(host, list, Quality::Fast).pixel(170, 90)), 255);
    }

    void theBackdropIsDarkAndMovesWithTheView() {
        Host host(studio_.assets(), smallView.size);
        const QImage here = must(host.renderer().capture({}, smallView));
        View moved = smallView;
        moved.centre.x += 10;
        QVERIFY(must(host.renderer().capture({}, moved)) != here);
        const QRgb mean =
            here.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
        QVERIFY(qGray(mean) < 50 && qBlue(mean) > 2 * qRed(mean));
    }

    void aThumbnailFitsItsSubjectOnAClearBackground() {
        Host host(studio_.assets(), smallView.size);
        const Pose far{.position = {500, -70, -40}, .scale = {30, 10, 1}};
        const QImage picture =
            must(host.renderer().thumbnail({.models = {{"neon.gltf", far}}}, 64));
        QCOMPARE(picture.size(), QSize(64, 64));
        QVERIFY(qGreen(picture.pixel(5, 31)) > 128 && qGreen(picture.pixel(58, 33)) > 128);
        QCOMPARE(qAlpha(picture.pixel(0, 32)), 0);
        QCOMPARE(qAlpha(picture.pixel(32, 8)), 0);
        QCOMPARE(boundFramebuffer(), host.framebuffer());
        QCOMPARE(qAlpha(must(host.renderer().thumbnail({}, 8)).pixel(4, 4)), 0);
    }

    void anImpossibleSizeIsRefused() {
        Host host(studio_.assets(), smallView.size);
        QCOMPARE(host.renderer().capture({}, {.size = {100'000, 10}}).error().message,
                 "A picture cannot be 100000×10 pixels.");
        QVERIFY(!host.renderer().capture({}, {.size = {0, 10}}));
    }
};

const Registered<RendererTest> registered;

} // namespace
} // namespace gantry::test

#include "renderer_test.moc"
