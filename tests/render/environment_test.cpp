#include "shared/render/backdrop/backdrop.h"
#include "shared/render/terrain/chunk_mesher.h"
#include "shared/schema/field.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gantry::test {
namespace {

/// All that a level may name for `key`, except "none".
std::vector<std::string> choicesOf(std::string_view key) {
    std::vector<std::string> choices = findField(environmentFields(), key)->choices;
    std::erase(choices, "none");
    return choices;
}

QRgb meanOf(const QImage& image) {
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
}

/// The mean over all pixels of how far their greens differ.
double differenceOf(const QImage& one, const QImage& other) {
    double sum = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            sum += std::abs(qGreen(one.pixel(x, y)) - qGreen(other.pixel(x, y)));
        }
    }
    return sum / (one.width() * one.height());
}

class EnvironmentTest : public QObject {
    Q_OBJECT

    Studio studio_;

    QImage backdropAt(const std::string& name, glm::vec2 centre, float height = 14) {
        return studio_.render({.environment = {.backdrop = name}},
                              {.centre = centre, .height = height, .size = {160, 90}});
    }

private Q_SLOTS:
    void everyThemeAndBackdropThatALevelMayNameExists() {
        for (const std::string& name : choicesOf("theme")) {
            QVERIFY2(findTheme(name), name.c_str());
        }
        for (const std::string& name : choicesOf("backdrop")) {
            QCOMPARE(findBackdrop(name).name, name);
        }
    }

    void everyThemeShowsEachKindOfCellWhereItCollides() {
        constexpr View flat{.centre = {6, 0}, .height = 9, .fieldOfView = 0, .size = {320, 180}};
        const Terrain terrain = terrainOf({"#.R.L.-.H.^"});
        for (const std::string& theme : choicesOf("theme")) {
            const QImage picture = studio_.render(
                {.terrain = {{&terrain}}, .environment = {.theme = theme, .backdrop = "none"}},
                flat);
            const auto at = [&](float x, float y) { return colourAt(picture, flat, {x, y, 0}); };
            const auto filled = [&](float x, float y) { return at(x, y) != picture.pixel(0, 0); };
            QVERIFY(filled(0.1F, 0.1F) && filled(0.9F, 0.9F) && !filled(1.25F, 0.5F));
            QVERIFY(filled(2.8F, 0.6F) && !filled(2.3F, 0.6F));
            QVERIFY(filled(4.2F, 0.6F) && !filled(4.7F, 0.6F));
            QVERIFY(qGray(at(6.5F, 0.97F)) > 200 && !filled(6.5F, 0.5F) && !filled(6.5F, 1.1F));
            QVERIFY(qRed(at(8.5F, 0.5F)) > qBlue(at(8.5F, 0.5F)) + 40 && !filled(8.5F, 0.33F));
            QVERIFY(qRed(at(10.5F, 0.16F)) > 2 * qGreen(at(10.5F, 0.16F)) && !filled(10.5F, 0.6F));
        }
    }

    void noThemeReachesBeyondWhatIsCulledFor() {
        const Terrain terrain = solidBlock({0, 0}, {31, 31});
        for (const std::string& theme : choicesOf("theme")) {
            const Geometry geometry =
                meshChunk(Neighbourhood::around(terrain, {}), *findTheme(theme), Detail::Fine);
            QVERIFY(std::ranges::all_of(geometry.vertices, [](const Vertex& vertex) {
                const glm::vec2 out = glm::abs(glm::vec2(vertex.position) - 16.0F) - 16.0F;
                return std::max(out.x, out.y) <= cellOverhang;
            }));
        }
    }

    void rockHasNoCracksEvenBetweenChunks() {
        const Terrain terrain = solidBlock({-9, -6}, {9, 6});
        const ParticleDraw behind{.position = {0, 0, 0},
                                  .size = {30, 30},
                                  .colour = {0, 255, 0},
                                  .shape = ParticleShape::Chip};
        DrawList list{.terrain = {{&terrain}}, .environment = {.theme = "cavern"}};
        const QImage alone = studio_.render(list, smallView);
        list.particles = {behind};
        QCOMPARE(studio_.render(list, smallView), alone);
    }

    void changingTheThemeChangesThePictureAtOnce() {
        const Terrain terrain = solidBlock({-3, -3}, {3, -1});
        const auto picture = [&](const std::string& theme) {
            return studio_.render({.terrain = {{&terrain}}, .environment = {.theme = theme}},
                                  smallView);
        };
        const QImage station = picture("station");
        QVERIFY(picture("cavern") != station);
        QCOMPARE(picture("none"), studio_.render({}, smallView));
        QCOMPARE(picture("station"), station);
    }

    void everyBackdropIsDarkAndDetailedAnywhereInTheWorld() {
        for (const std::string& name : choicesOf("backdrop")) {
            for (const glm::vec2& centre : {glm::vec2(0, 5), {1000, -300}, {-29'990, 29'990}}) {
                const QImage here = backdropAt(name, centre);
                QImage flat = here;
                flat.fill(meanOf(here));
                QVERIFY2(qGray(meanOf(here)) < 60, name.c_str());
                QVERIFY2(differenceOf(here, flat) > 2, name.c_str());
                QVERIFY2(backdropAt(name, centre + glm::vec2(5, 0)) != here, name.c_str());
            }
        }
    }

    void noBackdropJumpsAsItRepeats() {
        for (const std::string& name : choicesOf("backdrop")) {
            const QImage before = backdropAt(name, {-0.002F, -0.002F});
            QVERIFY2(differenceOf(before, backdropAt(name, {0.002F, 0.002F})) < 0.3, name.c_str());
        }
    }

    void aBackdropStaysCheapFromAnyDistance() {
        for (const std::string& name : choicesOf("backdrop")) {
            for (const float height : {1.0F, 90.0F, 550.0F, 3000.0F, 60'000.0F}) {
                backdropAt(name, {}, height);
                QVERIFY2(studio_.stats().drawCalls < 150, name.c_str());
            }
        }
    }

    void theBackdropNoneIsOneDarkColour() {
        QImage flat(160, 90, QImage::Format_RGB32);
        flat.fill(0xff10141e);
        QCOMPARE(backdropAt("none", {7, 3}), flat);
    }

    void farThingsTakeTheBackdropsFog() {
        const auto farBlack = [&](const std::string& name) {
            const Pose far{.position = {0, 0, -200}, .scale = {90, 90, 1}};
            const DrawList list{.models = {{"white.gltf", far, {0, 0, 0}}},
                                .environment = {.backdrop = name}};
            return colourAt(studio_.render(list, smallView), smallView, far.position);
        };
        // 87% of #122c3c and of #1a1838.
        QVERIFY(isNear(farBlack("cavern"), qRgb(16, 38, 52)));
        QVERIFY(isNear(farBlack("space"), qRgb(23, 21, 49)));
    }

    void aLevelTintsAndDimsTheLightButNotWhatGlows() {
        const auto colourOf = [&](const char* model, const Environment& environment) {
            const DrawList list{.models = {{model}}, .environment = environment};
            return colourAt(studio_.render(list, smallView), smallView, {});
        };
        QCOMPARE(colourOf("white.gltf", {.brightness = 0}), qRgb(0, 0, 0));
        QCOMPARE(colourOf("neon.gltf", {.brightness = 0}), qRgb(0, 255, 0));
        // Head on, the key gives 0.66 × 1.02 of red, and the fill (0.57 + 0.14) / 2 of blue.
        QVERIFY(isNear(
            colourOf("white.gltf", {.lightColour = {255, 0, 0}, .ambientColour = {0, 0, 255}}),
            qRgb(214, 0, 161)));
    }
};

const Registered<EnvironmentTest> registered;

} // namespace
} // namespace gantry::test

#include "environment_test.moc"
