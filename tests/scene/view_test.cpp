#include "shared/scene/view.h"
#include "tests/support/suite.h"

#include <array>
#include <cmath>

namespace gantry::test {
namespace {

constexpr std::array views{View{.centre = {3, -2}, .fieldOfView = 0},
                           View{.centre = {3, -2}},
                           View{.centre = {3, -2}, .orbit = {32, 16}},
                           View{.centre = {3, -2}, .height = 300, .orbit = {-70, 65}},
                           View{.centre = {3, -2}, .fieldOfView = 0, .orbit = {20, -40}},
                           View{.centre = {3, -2}, .fieldOfView = 60, .orbit = {55, -50}}};
constexpr std::array points{glm::vec3(3, -2, 0), glm::vec3(5.5, 1, 0.5), glm::vec3(-1, -4, -6)};

class ViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuarterTurnRightLooksAlongTheLevel() {
        const View view{.height = 10, .fieldOfView = 0, .size = {200, 100}, .orbit = {90, 0}};
        // From the right, what is nearer the front is further left, and x is lost.
        QVERIFY(glm::distance(view.toPixel({7, 1, 2}), glm::vec2(80, 40)) < 1e-3F);
        QVERIFY(glm::distance(view.eye(), glm::vec3(1000, 0, 0)) < 1e-3F);
    }

    void fromAboveWhatIsBehindIsHigherInThePicture() {
        const View view{.height = 10, .fieldOfView = 0, .size = {200, 100}, .orbit = {0, 30}};
        QVERIFY(glm::distance(view.toPixel({0, 0, -4}), glm::vec2(100, 30)) < 1e-3F);
    }

    void pixelsAgreeWithTheRenderersMatrix() {
        for (const View& view : views) {
            for (const glm::vec3& point : points) {
                const glm::vec4 clip =
                    view.projection() * glm::vec4(point - glm::vec3(view.centre, 0), 1);
                const glm::vec2 drawn =
                    (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * view.size / 2.0F;
                QVERIFY(glm::distance(view.toPixel(point), drawn) < 0.01F);
                QVERIFY(view.seesPoint(point) && std::abs(clip.z) < clip.w);
            }
        }
    }

    void aPointsPixelLeadsBackToIt() {
        for (const View& view : views) {
            for (const glm::vec3& point : points) {
                const glm::vec2 pixel = view.toPixel(point);
                QVERIFY(glm::distance(view.toPlane(pixel, point.z), glm::vec2(point)) < 0.005F);
                const SightLine sight = view.through(pixel);
                const glm::dvec3 towards = glm::dvec3(point) - sight.origin;
                QVERIFY(glm::length(glm::cross(towards, sight.direction)) < 0.005);
                QVERIFY(glm::dot(towards, sight.direction) > 0);
            }
        }
    }

    void theVisibleAreaHoldsEveryPointThatShows() {
        for (const View& view : views) {
            const Area area = view.visibleArea(-1.5F);
            int shown = 0;
            for (int x = -400; x <= 400; x += 3) {
                for (int y = -400; y <= 400; y += 3) {
                    const glm::vec3 point(x, y, -1.5F);
                    const glm::vec2 pixel = view.toPixel(point);
                    if (view.seesPoint(point) && Area{{0, 0}, view.size}.touches({pixel, pixel})) {
                        ++shown;
                        QVERIFY(area.touches({point, point}));
                    }
                }
            }
            QVERIFY(shown > 0);
        }
        QVERIFY(views[2].visibleArea(0).size().x < 40);
    }

    void nothingBehindTheEyeIsSeenAndTheSkyStillGivesAPlace() {
        const View view{.fieldOfView = 60, .orbit = {70, 0}};
        QVERIFY(!view.seesPoint({30, 0, 0}));
        QVERIFY(view.seesPoint({-30, 0, 0}));
        // The level runs off to the left, and this pixel is past its horizon.
        const float beyond = view.toPlane({0, 360}, 0).x;
        QVERIFY(beyond < -500 && beyond > -2000);
    }
};

const Registered<ViewTest> registered;

} // namespace
} // namespace gantry::test

#include "view_test.moc"
