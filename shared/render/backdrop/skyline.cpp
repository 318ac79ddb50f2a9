#include "shared/render/backdrop/skyline.h"

#include "shared/scene/dice.h"
#include "shared/scene/view.h"

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace gantry {
namespace {

constexpr glm::vec3 shadowSide = rgb(0x080f20);
constexpr glm::vec3 litSide = rgb(0x142340);
constexpr glm::vec3 warmWindow = rgb(0x8a7652);
constexpr glm::vec3 coolWindow = rgb(0x3a7494);
constexpr glm::vec3 beacon = rgb(0x6fb0d8);
/// Far enough below the ground to stay out of the picture, however the row is moved.
constexpr float footing = -2;

/// Draws structures one after another. Their shapes are given from their own foot, at a scale of 1.
class Builder {
public:
    Builder(const Skyline& skyline, float width) : skyline_(skyline), dice_(skyline.seed) {
        constexpr float plot = 0.27F;
        const float length = width / skyline.scale;
        const int plots = static_cast<int>(length / plot);
        const float pitch = length / static_cast<float>(plots);
        for (int index = 0; index < plots; ++index) {
            foot_ = pitch * (static_cast<float>(index) + 0.5F);
            addStructure(index);
            addHull(pitch / 2);
        }
    }

    Geometry take() { return std::move(geometry_); }

private:
    Vertex vertex(glm::vec2 point, glm::vec3 colour) const {
        const glm::vec3 at((foot_ + point.x) * skyline_.scale,
                           skyline_.ground + point.y * skyline_.scale, 0);
        return {at, {glm::mix(colour, skyColour(at.y), skyline_.haze)}};
    }

    void block(const Area& area, glm::vec3 colour = shadowSide) {
        geometry_.addPolygon({vertex(area.min, colour), vertex({area.max.x, area.min.y}, colour),
                              vertex(area.max, colour), vertex({area.min.x, area.max.y}, colour)});
    }

    void beam(glm::vec2 from, glm::vec2 to, float thickness) {
        const glm::vec2 along = glm::normalize(to - from) * thickness / 2.0F;
        const glm::vec2 side(-along.y, along.x);
        geometry_.addPolygon({vertex(from - side, shadowSide), vertex(to - side, shadowSide),
                              vertex(to + side, shadowSide), vertex(from + side, shadowSide)});
    }

    void truss(glm::vec2 from, glm::vec2 to, float width) {
        const glm::vec2 along = glm::normalize(to - from) * width / 2.0F;
        glm::vec2 side(-along.y, along.x);
        beam(from - side, to - side, 0.005F);
        beam(from + side, to + side, 0.005F);
        const int bays = static_cast<int>(glm::distance(from, to) / width);
        const glm::vec2 bay = (to - from) / static_cast<float>(bays);
        for (int index = 0; index < bays; ++index, from += bay, side = -side) {
            beam(from + side, from + bay - side, 0.003F);
        }
    }

    void disc(glm::vec2 centre, float radius) {
        constexpr int sides = 20;
        const std::size_t first = geometry_.vertices.size();
        for (int side = 0; side < sides; ++side) {
            const float angle = glm::two_pi<float>() * static_cast<float>(side) / sides;
            const glm::vec2 outwards(std::cos(angle), std::sin(angle));
            const float light = std::max(outwards.y - outwards.x, 0.0F) * 0.7F;
            geometry_.vertices.push_back(
                vertex(centre + outwards * radius, glm::mix(shadowSide, litSide, light)));
        }
        geometry_.closePolygon(first);
    }

    void windows(const Area& wall) {
        constexpr glm::vec2 pitch(0.013F, 0.02F);
        const glm::ivec2 count = wall.size() / pitch;
        for (int row = 0; row < count.y; ++row) {
            const bool awake = dice_.oneIn(3);
            const glm::vec3 light = dice_.oneIn(3) ? warmWindow : coolWindow;
            for (int column = 0; awake && column < count.x; ++column) {
                if (!dice_.oneIn(3)) {
                    const glm::vec2 low = wall.min + pitch * (glm::vec2(column, row) + 0.35F);
                    block({low, low + glm::vec2(0.007F, 0.004F)},
                          glm::mix(shadowSide, light, dice_.between(0.35F, 0.8F)));
                }
            }
        }
    }

    void mast(glm::vec2 base, float height) {
        const glm::vec2 top = base + glm::vec2(0, height);
        beam(base, top, 0.004F);
        beam(top - glm::vec2(0.012F, height * 0.35F), top - glm::vec2(-0.012F, height * 0.35F),
             0.003F);
        block({top - 0.002F, top + 0.002F}, beacon);
    }

    void addTower() {
        float half = dice_.between(0.045F, 0.075F);
        float bottom = 0;
        for (int storey = dice_.between(2, 4); storey > 0; --storey) {
            const float top = bottom + dice_.between(0.07F, 0.15F);
            block({{-half, bottom}, {half, top}});
            block({{-half, bottom}, {-half * 0.6F, top}}, litSide);
            windows({{-half * 0.55F, bottom}, {half * 0.95F, top - 0.01F}});
            block({{-half - 0.01F, top - 0.009F}, {half + 0.01F, top}});
            bottom = top;
            half *= dice_.between(0.6F, 0.85F);
        }
        mast({half / 2, bottom}, dice_.between(0.05F, 0.1F));
    }

    void addCrane() {
        const float height = dice_.between(0.25F, 0.4F);
        const float reach = dice_.oneIn(2) ? 0.22F : -0.22F;
        const glm::vec2 peak(0, height + 0.065F);
        const glm::vec2 load(reach * dice_.between(0.5F, 0.9F),
                             height - dice_.between(0.07F, 0.14F));
        truss({0, 0}, {0, height}, 0.03F);
        truss({-reach * 0.4F, height}, {reach, height}, 0.02F);
        mast({0, height}, peak.y - height);
        beam(peak, {reach * 0.8F, height + 0.01F}, 0.0025F);
        beam(peak, {-reach * 0.4F, height + 0.01F}, 0.0025F);
        block({{-reach * 0.35F - 0.016F, height - 0.035F}, {-reach * 0.35F + 0.016F, height}});
        beam({load.x, height}, load, 0.0025F);
        block({load - glm::vec2(0.03F, 0.028F), load + glm::vec2(0.03F, 0)});
    }

    void addTanks() {
        for (const float side : {-1.0F, 1.0F}) {
            const float radius = dice_.between(0.035F, 0.06F);
            const glm::vec2 centre(side * 0.06F, dice_.between(0.07F, 0.13F));
            beam({centre.x - radius, 0}, centre - glm::vec2(radius * 0.6F, 0), 0.007F);
            beam({centre.x + radius, 0}, centre + glm::vec2(radius * 0.6F, 0), 0.007F);
            disc(centre, radius);
            beam(centre - glm::vec2(radius + 0.006F, 0), centre + glm::vec2(radius + 0.006F, 0),
                 0.006F);
        }
    }

    void addSolarArray() {
        const int tiers = dice_.between(2, 4);
        mast({0, 0}, 0.17F + 0.05F * static_cast<float>(tiers));
        truss({0, 0}, {0, 0.1F}, 0.016F);
        for (int tier = 0; tier < tiers; ++tier) {
            const float y = 0.12F + 0.05F * static_cast<float>(tier);
            beam({-0.08F, y}, {0.08F, y}, 0.003F);
            for (const float x : {-0.085F, -0.047F, 0.012F, 0.05F}) {
                block({{x, y - 0.018F}, {x + 0.035F, y + 0.018F}},
                      glm::mix(shadowSide, litSide, dice_.between(0.3F, 0.9F)));
            }
        }
    }

    /// Tall and low structures take turns, which leaves the sky open between them.
    void addStructure(int index) {
        if (index % 2 == 0) {
            dice_.oneIn(3) ? addCrane() : addTower();
        } else if (dice_.oneIn(2)) {
            addTanks();
        } else if (dice_.oneIn(2)) {
            addSolarArray();
        }
    }

    void addHull(float half) {
        const float split = dice_.between(-0.6F, 0.6F) * half;
        truss({-half, 0.035F}, {half, 0.035F}, 0.018F);
        block({{split - 0.04F, 0}, {split + 0.04F, dice_.between(0.03F, 0.07F)}});
        // In two pieces, because the haze is only worked out at corners.
        block({{-half - 0.002F, -0.3F}, {half + 0.002F, 0.005F}});
        block({{-half - 0.002F, footing}, {half + 0.002F, -0.3F}});
        windows({{-half, -0.12F}, {split, -0.01F}});
    }

    Skyline skyline_;
    Dice dice_;
    Geometry geometry_;
    float foot_ = 0;
};

} // namespace

glm::vec3 skyColour(float y) {
    const glm::vec3 high = glm::mix(rgb(0x0f1b38), rgb(0x070b1b), glm::smoothstep(-0.1F, 0.55F, y));
    return glm::mix(rgb(0x1f3656), high, glm::smoothstep(-0.55F, 0.15F, y));
}

Geometry skylineGeometry(const Skyline& skyline, float width) {
    return Builder(skyline, width).take();
}

} // namespace gantry
