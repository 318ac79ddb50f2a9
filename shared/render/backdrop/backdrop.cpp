#include "shared/render/backdrop/backdrop.h"

#include "shared/render/backdrop/cave.h"
#include "shared/render/backdrop/hangar.h"
#include "shared/render/backdrop/orbit.h"
#include "shared/render/backdrop/space.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

constexpr std::array backdrops{
    Backdrop{.name = "orbit", .blank = rgb(0x0f1b38), .makeSheets = orbitSheets},
    Backdrop{.name = "space",
             .atmosphere = {.fog = rgb(0x1a1838),
                            .key = {1.08F, 0.98F, 0.86F},
                            .sky = {0.34F, 0.37F, 0.58F},
                            .ground = {0.17F, 0.12F, 0.24F},
                            .rim = {0.52F, 0.42F, 0.92F}},
             .blank = rgb(0x080918),
             .makeSheets = spaceSheets},
    Backdrop{.name = "cavern",
             .atmosphere = {.fog = rgb(0x122c3c),
                            .key = {0.94F, 0.84F, 0.72F},
                            .sky = {0.28F, 0.42F, 0.50F},
                            .ground = {0.11F, 0.11F, 0.19F},
                            .rim = {0.20F, 0.66F, 0.72F}},
             .blank = rgb(0x14303f),
             .makeSheets = caveSheets},
    Backdrop{.name = "hangar",
             .atmosphere = {.fog = rgb(0x182236),
                            .key = {1.04F, 0.94F, 0.82F},
                            .sky = {0.38F, 0.43F, 0.54F},
                            .ground = {0.15F, 0.12F, 0.14F},
                            .rim = {0.34F, 0.54F, 0.85F}},
             .blank = rgb(0x080c1c),
             .makeSheets = hangarSheets},
    Backdrop{.name = "none",
             .atmosphere = {.fog = rgb(0x10141e)},
             .blank = rgb(0x10141e),
             .makeSheets = [] { return std::vector<Sheet>(); }},
};

} // namespace

const Backdrop& findBackdrop(std::string_view name) {
    const auto* backdrop = std::ranges::find(backdrops, name, &Backdrop::name);
    return backdrop == backdrops.end() ? backdrops.back() : *backdrop;
}

} // namespace gantry
