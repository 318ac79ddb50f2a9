#include "shared/scene/sprays.h"

namespace gantry {
namespace {

using enum ParticleShape;

// clang-format off
constexpr Spray dust{
    .count = 9, .shape = Puff, .additive = false, .life = 0.5F, .scatter = 0.15F, .speed = 9,
    .fan = 90, .rise = 0.3F, .drag = 7, .lift = 3,
    .sizes = {0.25F, 0.52F, 0.36F}, .colours = {0xdfe8f2c0, 0xc4d2e2a0, 0x9db0c800}};
constexpr Spray spark{
    .count = 10, .life = 0.32F, .speed = 12, .drag = 7, .lift = -10, .streak = 0.08F,
    .sizes = {0.3F, 0.26F, 0.12F}, .colours = {0xfff4d0ff, 0xffd070ff, 0xff7020c0}};
constexpr Spray glint{
    .life = 0.16F,
    .sizes = {1.2F, 1.7F, 0.8F}, .colours = {0xfff6dcff, 0xffcf7ad0, 0xff8a3000}};
constexpr Spray flare{
    .count = 2, .life = 0.11F,
    .sizes = {1.3F, 1.4F, 0.5F}, .colours = {0xffffffff, 0xffe2a0e0, 0xff9a4000}};
constexpr Spray flareSpike{
    .count = 4, .life = 0.11F, .speed = 8, .drag = 8, .streak = 0.14F,
    .sizes = {0.28F, 0.24F, 0.1F}, .colours = {0xfff2c8ff, 0xffd070ff, 0xff9a4000}};
constexpr Spray smoke{
    .count = 8, .shape = Puff, .additive = false, .life = 2.2F, .delay = 0.1F, .scatter = 0.15F,
    .speed = 2.6F, .fan = 60, .drag = 0.8F, .lift = 0.5F,
    .sizes = {0.25F, 0.8F, 1.6F}, .colours = {0x9aa6b838, 0x7c889c68, 0x4a546800}};
constexpr Spray flame{
    .count = 12, .life = 0.5F, .delay = 0.12F, .scatter = 0.08F, .speed = 6.5F, .fan = 40,
    .drag = 1.2F, .lift = 1,
    .sizes = {0.95F, 1.05F, 0.3F}, .colours = {0xffc870e0, 0xff8020d0, 0xe0281000}};
constexpr Spray twinkle{
    .count = 10, .shape = Chip, .additive = false, .life = 0.6F, .scatter = 0.2F, .speed = 6,
    .drag = 5, .lift = 2, .spin = 500,
    .sizes = {0.1F, 0.15F, 0}, .colours = {0xfff8d8ff, 0xffd84aff, 0xffa828ff}};
constexpr Spray mote{
    .count = 6, .life = 0.7F, .delay = 0.1F, .scatter = 0.4F, .speed = 3, .drag = 3, .lift = 3,
    .sizes = {0.15F, 0.5F, 0.1F}, .colours = {0xffffffff, 0xffe9a0ff, 0xffc85000}};
constexpr Spray shard{
    .count = 7, .shape = Chip, .additive = false, .life = 0.7F, .scatter = 0.45F, .speed = 11,
    .fan = 80, .drag = 1, .lift = -30, .spin = 700,
    .sizes = {0.24F, 0.22F, 0.04F}, .colours = {0xb8c4d8ff, 0x8c9ab0ff, 0x56627aff}};
constexpr Spray splinter{
    .count = 8, .shape = Chip, .additive = false, .life = 0.7F, .scatter = 0.45F, .speed = 9,
    .fan = 110, .drag = 1, .lift = -30, .spin = 500,
    .sizes = {0.26F, 0.28F, 0.04F}, .colours = {0xe6cca4ff, 0xc4a278ff, 0x86684aff}};
constexpr Spray rubbleDust{
    .count = 6, .shape = Puff, .additive = false, .life = 0.6F, .scatter = 0.35F, .speed = 3,
    .drag = 4, .lift = 0.6F,
    .sizes = {0.5F, 0.8F, 0.9F}, .colours = {0xc4d2e2b0, 0xa0b0c680, 0x7c889c00}};
constexpr Spray ring{
    .shape = Ring, .life = 0.5F,
    .sizes = {0.5F, 1.9F, 2.8F}, .colours = {0xffffffff, 0x8ce6ffe0, 0x3ca0ff00}};
constexpr Spray soot{
    .count = 10, .shape = Puff, .additive = false, .life = 1.2F, .delay = 0.08F, .scatter = 0.5F,
    .speed = 6, .drag = 4, .lift = 1.3F,
    .sizes = {0.7F, 1.4F, 1.5F}, .colours = {0x90382000, 0x5a5464c0, 0x3a405400}};
constexpr Spray outerFire{
    .count = 10, .shape = Puff, .additive = false, .life = 0.62F, .delay = 0.05F, .scatter = 0.4F,
    .speed = 8, .drag = 7, .lift = 2,
    .sizes = {0.8F, 1.35F, 0.3F}, .colours = {0xffb040ff, 0xf0581cf0, 0x90201c00}};
constexpr Spray innerFire{
    .count = 8, .shape = Puff, .additive = false, .life = 0.48F, .delay = 0.07F, .scatter = 0.35F,
    .speed = 5, .drag = 7, .lift = 2,
    .sizes = {0.7F, 1.05F, 0.1F}, .colours = {0xfffae0ff, 0xffc440ff, 0xff6a1c80}};
constexpr Spray blast{
    .life = 0.4F,
    .sizes = {4, 5.5F, 4}, .colours = {0xfff0d0ff, 0xff903cc0, 0xff401000}};
constexpr Spray shockwave{
    .shape = Ring, .life = 0.24F,
    .sizes = {1, 3, 5}, .colours = {0xfff0d0b0, 0xffb05060, 0xff702000}};
constexpr Spray ember{
    .count = 14, .life = 0.8F, .delay = 0.05F, .speed = 17, .drag = 4, .lift = -9, .streak = 0.08F,
    .sizes = {0.34F, 0.3F, 0.12F}, .colours = {0xfff4d0ff, 0xffc860ff, 0xff6020c0}};
// clang-format on

constexpr std::array sparks{glint, spark};
constexpr std::array flash{flare, flareSpike};
constexpr std::array sparkle{mote, twinkle};
constexpr std::array debris{rubbleDust, shard, splinter};
constexpr std::array explosion{soot, outerFire, innerFire, blast, shockwave, ember};

/// In the order of Effect's values.
constexpr std::array<Recipe, effectNames.size()> recipes{{
    {},
    {{&dust, 1}, 0.7F, 3},
    {sparks, 0.7F, 1.4F, {1.2F, 0.8F, 0.4F}, 3, 0.12F},
    {flash, 0.8F, 1.3F, {1.6F, 1.2F, 0.7F}, 4, 0.1F},
    {{&smoke, 1}, 0.5F, 5},
    {{&flame, 1}, 0.5F, 5, {1.6F, 0.7F, 0.2F}, 4, 0.5F},
    {sparkle, 0.8F, 2.5F, {1, 0.8F, 0.35F}, 3.5F, 0.3F},
    {debris, 0.5F, 1.6F},
    {explosion, 0.6F, 2.6F, {4, 2, 0.7F}, 6.5F, 0.45F, 6},
    {{&ring, 1}, 0.7F, 3},
}};

} // namespace

const Recipe& recipeOf(Effect effect) {
    return recipes[static_cast<std::size_t>(effect)];
}

} // namespace gantry
