#include "shared/render/backdrop/cave.h"

#include "shared/render/backdrop/sketch.h"
#include "shared/scene/dice.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/noise.hpp>

#include <algorithm>
#include <vector>

namespace gantry {
namespace {

using sketch::spot;

constexpr glm::vec3 darkRock = rgb(0x080e1c);
constexpr glm::vec3 litRock = rgb(0x14243a);
constexpr glm::vec3 mist = rgb(0x1b4254);

/// One depth of the cave: a gallery between two beds of rock, which repeats both ways.
struct Gallery {
    std::uint64_t seed = 0;
    glm::vec2 period;
    float scale = 1; ///< Of its rocks.
    float haze = 0;  ///< From 0 for a dark silhouette to 1 for the colour of the mist.
    float parallax = 0;
};

/// Draws a bed along y = 0 with all that stands on it and hangs from it.
class Carver {
public:
    explicit Carver(const Gallery& gallery) : gallery_(gallery), dice_(gallery.seed) {
        const int steps = static_cast<int>(gallery.period.x / (0.085F * gallery.scale));
        const float pitch = gallery.period.x / static_cast<float>(steps);
        for (int step = 0; step < steps; ++step) {
            addFormation(step, pitch * static_cast<float>(step));
        }
        addBed(steps, pitch);
    }

    /// The glow of its crystals, and then its rock.
    void addTo(std::vector<Sheet>& sheets) {
        const Drift drift{.parallax = gallery_.parallax,
                          .period = gallery_.period,
                          // A floor at y = 0 then has a gallery open above it.
                          .anchor = {-0.7F, 5 * gallery_.parallax - gallery_.period.y / 2}};
        sheets.push_back({std::move(glow_), drift, true});
        sheets.push_back({std::move(rock_), drift});
    }

private:
    /// Rock is hazier the farther it reaches from a bed into the open.
    glm::vec3 shade(float y, float light) const {
        const float openness = std::abs(std::sin(y / gallery_.period.y * glm::pi<float>()));
        return glm::mix(glm::mix(darkRock, litRock, light), mist,
                        gallery_.haze + (1 - gallery_.haze) * 0.22F * openness);
    }

    void facet(std::initializer_list<glm::vec2> corners, float light) {
        const std::size_t first = rock_.vertices.size();
        for (const glm::vec2& corner : corners) {
            rock_.vertices.push_back(spot(corner, shade(corner.y, light)));
        }
        rock_.closePolygon(first);
    }

    /// The height of the bed's top, or with a `side` of -1 of its underside.
    float surface(float x, float side) const {
        const glm::vec2 place(x / gallery_.period.x * 7 + 0.5F, side + gallery_.period.y);
        return side * gallery_.scale * (0.13F + 0.11F * glm::perlin(place, glm::vec2(7, 64)));
    }

    /// Stacks uneven slices from `foot` to `end`. `girth` gives the half width from 0 to 1 along
    /// it.
    template <class Girth>
    void addStack(glm::vec2 foot, float end, int slices, Girth girth) {
        glm::vec3 below; // The x of the left side, the ridge and the right side.
        float belowY = foot.y;
        for (int slice = 0; slice <= slices; ++slice) {
            const float along = sketch::share(slice, slices);
            const float half = girth(along) * dice_.between(0.82F, 1.18F);
            const float middle = foot.x + dice_.between(-0.008F, 0.008F) * gallery_.scale;
            const glm::vec3 here = middle + glm::vec3(-1, dice_.between(-0.5F, 0.2F), 1) * half;
            const float y = glm::mix(foot.y, end, along);
            for (int face = 0; slice > 0 && face < 2; ++face) {
                const float light =
                    face == 0 ? dice_.between(0.6F, 1.0F) : dice_.between(0.0F, 0.25F);
                facet({{below[face], belowY}, {below[face + 1], belowY}, {here[face + 1], y}},
                      light);
                facet({{below[face], belowY}, {here[face + 1], y}, {here[face], y}}, light * 0.8F);
            }
            below = here;
            belowY = y;
        }
    }

    void addCone(float x, float side, float longest) {
        const float size = dice_.between(0.35F, 1.0F);
        const float length = longest * size * size * gallery_.scale;
        const float half = 0.026F * gallery_.scale + length * 0.13F;
        const float ground = surface(x, side);
        addStack({x, ground * 0.5F}, ground + side * length, 3,
                 [&](float along) { return half * std::pow(1 - along, 1.25F) * 1.3F; });
    }

    void addColumn(float x) {
        const float waist = dice_.between(0.022F, 0.05F) * gallery_.scale;
        addStack({x, 0}, gallery_.period.y, 11, [&](float along) {
            const float out = std::abs(along * 2 - 1);
            return waist + 0.15F * gallery_.scale * out * out * out;
        });
    }

    void addCrystals(float x, float side) {
        const glm::vec2 foot(x, surface(x, side) * 0.9F);
        const glm::vec3 colour = dice_.oneIn(3) ? rgb(0x6858c0) : rgb(0x30a0b0);
        const float size = dice_.between(0.06F, 0.11F) * gallery_.scale;
        for (const float lean : {-0.75F, 0.7F, 0.3F, -0.15F}) {
            const glm::vec2 along = sketch::direction(side * glm::half_pi<float>() + lean) * size *
                                    (1.1F - std::abs(lean) * dice_.between(0.4F, 0.8F));
            for (const float face : {-1.0F, 1.0F}) {
                const glm::vec2 out = glm::vec2(along.y, -along.x) * face * 0.14F;
                const glm::vec3 root = shade(foot.y, 1);
                const glm::vec3 tip =
                    glm::mix(root, colour, (face < 0 ? 0.8F : 0.5F) * (1 - gallery_.haze * 0.7F));
                rock_.addPolygon({spot(foot, root), spot(foot + out * 0.7F, root),
                                  spot(foot + out + along * 0.78F, tip), spot(foot + along, tip)});
            }
        }
        sketch::halo(glow_, foot + glm::vec2(0, side * size * 0.5F), glm::vec2(size * 1.9F), colour,
                     0.26F);
    }

    void addFormation(int step, float x) {
        if (step % 13 == 4) {
            addColumn(x + dice_.between(-0.1F, 0.1F));
        }
        if (!dice_.oneIn(4)) {
            addCone(x, -1, 0.34F);
        }
        if (step % 13 == 8 || step % 17 == 1) {
            addCrystals(x, dice_.oneIn(4) ? -1 : 1);
        } else if (dice_.oneIn(2)) {
            addCone(x + 0.02F, 1, 0.22F);
        }
    }

    void addBed(int steps, float pitch) {
        for (int step = 0; step < steps; ++step) {
            const float left = pitch * static_cast<float>(step);
            const float right = left + pitch + sketch::overlap;
            const glm::vec2 hub(left + pitch * dice_.between(0.2F, 0.8F),
                                surface(left, 1) * dice_.between(-0.5F, 0.5F));
            const auto edge = [&](float x, float side) { return glm::vec2(x, surface(x, side)); };
            facet({edge(left, 1), edge(right, 1), hub}, dice_.between(0.35F, 0.7F));
            facet({edge(left, -1), edge(right, -1), hub}, 0);
            facet({edge(left, -1), edge(left, 1), hub}, dice_.between(0.1F, 0.3F));
            facet({edge(right, -1), edge(right, 1), hub}, dice_.between(0.1F, 0.3F));
        }
    }

    Gallery gallery_;
    Dice dice_;
    Geometry rock_;
    Geometry glow_;
};

/// Brightest a little above the middle, as if an opening lay far off.
Sheet depths() {
    Geometry geometry;
    sketch::grid(geometry, 16, 10, [](float across, float up) {
        const glm::vec2 point = glm::vec2(across, up) - 0.5F;
        const float away = glm::length((point - glm::vec2(-0.08F, 0.06F)) * glm::vec2(1.2F, 1));
        return spot(point,
                    glm::mix(rgb(0x275a6a), rgb(0x18384e), glm::smoothstep(0.0F, 0.7F, away)));
    });
    return {geometry, {.stretched = true}};
}

} // namespace

std::vector<Sheet> caveSheets() {
    std::vector<Sheet> sheets;
    for (const Gallery& gallery : {
             Gallery{.seed = 3,
                     .period = {4.45F, 1.2F},
                     .scale = 1,
                     .haze = 0.1F,
                     .parallax = 1.0F / 48},
             Gallery{.seed = 7,
                     .period = {3.1F, 0.82F},
                     .scale = 0.7F,
                     .haze = 0.48F,
                     .parallax = 1.0F / 95},
             Gallery{.seed = 9,
                     .period = {2.3F, 0.5F},
                     .scale = 0.42F,
                     .haze = 0.82F,
                     .parallax = 1.0F / 210},
         }) {
        Carver(gallery).addTo(sheets);
    }
    sheets.push_back(depths());
    return sheets;
}

} // namespace gantry
