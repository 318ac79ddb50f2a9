#include "shared/render/backdrop/hangar.h"

#include "shared/render/backdrop/sketch.h"
#include "shared/render/backdrop/sky.h"
#include "shared/scene/dice.h"

namespace gantry {
namespace {

using sketch::beam;
using sketch::block;
using sketch::gradient;
using sketch::overlap;
using sketch::shape;

constexpr glm::vec3 shadow = rgb(0x0a0f1c);
constexpr glm::vec3 steel = rgb(0x161f33);
constexpr glm::vec3 plating = rgb(0x1d2940);
constexpr glm::vec3 highlight = rgb(0x2e3f5e);
constexpr glm::vec3 coolLamp = rgb(0x4a98b8);
constexpr glm::vec3 warmLamp = rgb(0xb08c50);

// The wall is a row of bays, each with a window over a gallery over a door or machinery.
constexpr float bayWidth = 0.74F;
constexpr int wallBays = 4;
constexpr float storeyHeight = 1.2F;
constexpr float gallery = 0.4F;
constexpr Area window{{0.06F, 0.52F}, {bayWidth - 0.06F, 0.88F}};

Area moved(const Area& area, float x) {
    return {area.min + glm::vec2(x, 0), area.max + glm::vec2(x, 0)};
}

/// A round pipe that runs along `axis` and fills `area`.
void addPipe(Geometry& geometry, const Area& area, int axis, glm::vec3 colour) {
    const float top = axis == 0 ? 0.7F : 0.3F;
    const auto at = [&](float along, float across, glm::vec3 shade) {
        const glm::vec2 place = axis == 0 ? glm::vec2(along, across) : glm::vec2(across, along);
        return sketch::spot(glm::mix(area.min, area.max, place), shade);
    };
    for (const float side : {0.0F, 1.0F}) {
        geometry.addPolygon(
            {at(0, side, shadow), at(1, side, shadow), at(1, top, colour), at(0, top, colour)});
    }
}

void addPlates(Geometry& geometry, Dice& dice, const Area& area, glm::ivec2 count) {
    const glm::vec2 size = area.size() / glm::vec2(count);
    const auto corner = [&](int column, int row) {
        return area.min + size * glm::vec2(column, row);
    };
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            const glm::vec3 colour = plating * dice.between(0.9F, 1.06F);
            gradient(geometry, {corner(column, row), corner(column + 1, row + 1)}, colour * 0.93F,
                     colour);
        }
    }
    // Seams lie over the plates, which fills half as many pixels as a wall behind them would.
    constexpr float seam = 0.002F;
    for (int row = 0; row <= count.y; ++row) {
        block(geometry, {corner(0, row) - seam, corner(count.x, row) + seam}, steel);
    }
    for (int column = 0; column <= count.x; ++column) {
        block(geometry, {corner(column, 0) - seam, corner(column, count.y) + seam}, steel);
    }
}

/// The frame round an opening, which is left empty.
void addWindow(Geometry& geometry, const Area& pane) {
    constexpr float cut = 0.055F;
    constexpr float frame = 0.014F;
    for (const float share : {1.0F / 3, 2.0F / 3}) {
        const float x = glm::mix(pane.min.x, pane.max.x, share);
        beam(geometry, {x, pane.min.y}, {x, pane.max.y}, 0.009F, plating);
    }
    beam(geometry, {pane.min.x, pane.max.y - 0.09F}, {pane.max.x, pane.max.y - 0.09F}, 0.005F,
         plating);
    for (const float x : {-1.0F, 1.0F}) {
        for (const float y : {-1.0F, 1.0F}) {
            const glm::vec2 corner = pane.centre() + glm::vec2(x, y) * pane.size() / 2.0F;
            const glm::vec2 level = corner - glm::vec2(x * cut, 0);
            const glm::vec2 upright = corner - glm::vec2(0, y * cut);
            const glm::vec3 colour = highlight * (y < 0 ? 1.1F : 0.85F);
            shape(geometry, {corner, level, upright}, plating);
            beam(geometry, level, upright, frame, colour);
            beam(geometry, level + glm::vec2(x * 0.003F, 0), {pane.centre().x, corner.y}, frame,
                 colour);
            beam(geometry, upright + glm::vec2(0, y * 0.003F), {corner.x, pane.centre().y}, frame,
                 highlight * 0.95F);
        }
    }
}

void addDoor(Geometry& geometry, float middle) {
    constexpr float half = 0.2F;
    constexpr float top = 0.3F;
    const auto arch = [&](float margin, glm::vec3 colour) {
        const float out = half + margin;
        shape(geometry,
              {{middle - out, 0},
               {middle + out, 0},
               {middle + out, top - 0.05F + margin / 2},
               {middle + out - 0.05F, top + margin},
               {middle - out + 0.05F, top + margin},
               {middle - out, top - 0.05F + margin / 2}},
              colour);
    };
    arch(0.018F, highlight * 0.9F);
    arch(0, steel * 0.85F);
    for (int slat = 0; slat < 6; ++slat) {
        const float y = 0.008F + 0.04F * static_cast<float>(slat);
        gradient(geometry, {{middle - half + 0.01F, y}, {middle + half - 0.01F, y + 0.034F}}, steel,
                 plating);
    }
    for (int stripe = 0; stripe < 8; ++stripe) {
        const float x = middle - 0.16F + 0.04F * static_cast<float>(stripe);
        shape(geometry,
              {{x, 0.256F}, {x + 0.02F, 0.256F}, {x + 0.036F, 0.276F}, {x + 0.016F, 0.276F}},
              rgb(0x4c4630));
    }
    beam(geometry, {middle, 0}, {middle, 0.25F}, 0.005F, shadow);
}

void addMachinery(Geometry& geometry, Dice& dice, float left) {
    for (const float x : {0.09F, 0.2F}) {
        const float top = dice.between(0.2F, 0.3F);
        addPipe(geometry, moved({{x + 0.036F, top}, {x + 0.054F, gallery}}, left), 1, highlight);
        addPipe(geometry, moved({{x, 0}, {x + 0.09F, top}}, left), 1, highlight);
        for (const float y : {0.08F, top - 0.035F}) {
            block(geometry, moved({{x - 0.003F, y}, {x + 0.093F, y + 0.009F}}, left), steel);
        }
    }
    block(geometry, moved({{0.38F, 0.1F}, {0.64F, 0.31F}}, left), highlight * 0.85F);
    block(geometry, moved({{0.387F, 0.107F}, {0.633F, 0.303F}}, left), steel * 0.8F);
    for (int row = 0; row < 7; ++row) {
        const float y = 0.125F + 0.024F * static_cast<float>(row);
        block(geometry, moved({{0.53F, y}, {0.62F, y + 0.012F}}, left), plating);
        block(geometry, moved({{0.402F, y}, {dice.between(0.42F, 0.51F), y + 0.006F}}, left),
              glm::mix(steel, dice.oneIn(4) ? warmLamp : coolLamp, 0.4F));
    }
}

void addGallery(Geometry& geometry, Geometry& glow, float left) {
    const float right = left + bayWidth + overlap;
    gradient(geometry, {{left, gallery - 0.05F}, {right, gallery}}, plating * 0.95F, shadow);
    block(geometry, {{left, gallery - 0.012F}, {right, gallery + 0.008F}}, highlight * 0.9F);
    block(geometry, {{left, gallery + 0.048F}, {right, gallery + 0.052F}}, highlight);
    constexpr int posts = 12;
    for (int post = 0; post < posts; ++post) {
        const float x = left + bayWidth * sketch::share(post, posts);
        beam(geometry, {x, gallery}, {x, gallery + 0.05F}, 0.003F, highlight);
        if (post % 6 == 3) {
            block(geometry, {{x - 0.018F, gallery - 0.019F}, {x + 0.018F, gallery - 0.012F}},
                  warmLamp);
            sketch::halo(glow, {x, gallery - 0.04F}, {0.12F, 0.085F}, warmLamp, 0.2F);
        }
    }
}

void addWall(std::vector<Sheet>& sheets) {
    Dice dice(5);
    Geometry wall;
    Geometry glow;
    std::vector<Area> plated;
    for (int bay = 0; bay < wallBays; ++bay) {
        const float left = bayWidth * static_cast<float>(bay);
        const auto plates = [&](const Area& area, glm::ivec2 count) {
            addPlates(wall, dice, moved(area, left), count);
            plated.push_back(moved({area.min - overlap, area.max + overlap}, left));
        };
        plates({{0, 0}, {bayWidth, window.min.y}}, {4, 4});
        plates({{0, window.max.y}, {bayWidth, storeyHeight}}, {4, 2});
        plates({{0, window.min.y}, {window.min.x, window.max.y}}, {1, 3});
        plates({{window.max.x, window.min.y}, {bayWidth, window.max.y}}, {1, 3});
        addWindow(wall, moved(window, left));
        addGallery(wall, glow, left);
        if (bay % 2 == 0) {
            addDoor(wall, left + bayWidth / 2);
        } else {
            addMachinery(wall, dice, left);
        }
    }
    const float width = bayWidth * wallBays;
    for (const float y : {0.93F, 0.962F}) {
        addPipe(wall, {{-0.01F, y}, {width + 0.01F, y + 0.022F}}, 0, highlight);
    }
    gradient(wall, {{-0.01F, storeyHeight - 0.03F}, {width + 0.01F, storeyHeight + overlap}},
             shadow, highlight * 0.8F);
    const Drift drift{
        .parallax = 1.0F / 52, .period = {width, storeyHeight}, .anchor = {0, -0.36F}};
    sheets.push_back({glow, drift, true});
    sheets.push_back({wall, drift, false, plated});
}

/// Columns that flare out into a roof truss, with a duct slung beneath it.
Sheet ribs() {
    constexpr glm::vec2 period(1.16F, 1.7F);
    constexpr float middle = period.x / 2;
    constexpr float half = 0.042F;
    constexpr float eaves = 1.12F;
    constexpr float roof = 1.22F;
    Geometry geometry;
    addPipe(geometry, {{0, eaves - 0.06F}, {period.x + overlap, eaves - 0.018F}}, 0,
            plating * 1.15F);
    constexpr int braces = 8;
    for (int brace = 0; brace < braces; ++brace) {
        const float x = period.x * sketch::share(brace, braces);
        const float pitch = period.x / braces;
        beam(geometry, {x, eaves}, {x + pitch / 2, roof}, 0.012F, shadow);
        beam(geometry, {x + pitch / 2, roof}, {x + pitch, eaves}, 0.012F, shadow);
        if (brace % 2 == 0) {
            block(geometry, {{x - 0.007F, eaves - 0.064F}, {x + 0.007F, eaves}}, shadow);
        }
    }
    for (const float y : {eaves, roof}) {
        gradient(geometry, {{0, y - 0.012F}, {period.x + overlap, y + 0.012F}}, shadow, steel);
    }
    for (const float side : {-1.0F, 1.0F}) {
        beam(geometry, {middle, eaves - 0.22F}, {middle + side * 0.2F, eaves}, 0.034F,
             shadow * 1.2F);
    }
    addPipe(geometry, {{middle + half + 0.006F, 0}, {middle + half + 0.028F, period.y + overlap}},
            1, plating * 1.15F);
    block(geometry, {{middle - half, 0}, {middle + half, period.y + overlap}}, shadow * 1.2F);
    block(geometry, {{middle - half, 0}, {middle - half + 0.012F, period.y + overlap}}, plating);
    block(geometry, {{middle + half - 0.012F, 0}, {middle + half, period.y + overlap}}, steel);
    constexpr int collars = 5;
    for (int collar = 0; collar < collars; ++collar) {
        const float y = period.y * sketch::share(collar, collars) + 0.1F;
        gradient(geometry, {{middle - half - 0.005F, y}, {middle + half + 0.032F, y + 0.022F}},
                 shadow, plating);
        block(geometry, {{middle - 0.004F, y + 0.14F}, {middle + 0.004F, y + 0.22F}},
              glm::mix(shadow, coolLamp, collar % 2 == 0 ? 0.75F : 0.15F));
    }
    return {geometry, {.parallax = 1.0F / 34, .period = period, .anchor = {0, -0.46F}}};
}

Sheet outside() {
    Geometry geometry;
    // In pieces, so that those behind the wall can be left out.
    sketch::grid(geometry, 4, 8, [](float across, float up) {
        return sketch::spot(glm::vec2(across, up) - 0.5F,
                            glm::mix(rgb(0x10224a), rgb(0x050816), up));
    });
    return {geometry, {.stretched = true}};
}

} // namespace

std::vector<Sheet> hangarSheets() {
    const Planet planet{.radius = 0.4F,
                        .low = rgb(0x24467a),
                        .high = rgb(0x4478a4),
                        .air = rgb(0x62a4d8),
                        .night = rgb(0x0b1429),
                        .clouds = {2, 7}};
    const StarField stars{.seed = 6, .size = {2, 1.2F}, .density = 330};
    std::vector<Sheet> sheets{ribs()};
    addWall(sheets);
    sheets.push_back({planetGeometry(planet),
                      {.parallax = 1.0F / 900, .travel = {0.3F, 0.1F}, .anchor = {0.24F, -0.1F}},
                      true});
    sheets.push_back({starGeometry(stars), {.parallax = 1.0F / 1500, .period = stars.size}, true});
    sheets.push_back(outside());
    return sheets;
}

} // namespace gantry
