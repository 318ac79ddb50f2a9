#include "shared/scene/sprays.h"

namespace gantry {
namespace {

using enum ParticleShape;

// clang-format off
constexpr Spray dust{
    .count = 9, .shape = Puff, .additive = false, .life = 0.5F, .scatter = 0.15F, .speed = 6,
    .fan = 90, .rise = 0.25F, .drag = 6, .lift = 1.5F,
    .sizes = {0.2F, 0.42F, 0.3F}, .colours = {0xdfe8f2c0, 0xc4d2e2a0, 0x9db0c800}};
constexpr Spray spark{
    .count = 9, .shape = Ray, .life = 0.35F, .speed = 13, .drag = 6, .lift = -10, .streak = 0.04F,
    .sizes = {0.14F, 0.11F, 0.03F}, .colours = {0xffe9a8ff, 0xffb43cff, 0xff5a1e80}};
constexpr Spray glint{
    .life = 0.16F,
    .sizes = {1.2F, 1.7F, 0.8F}, .colours = {0xfff6dcff, 0xffcf7ad0, 0xff8a3000}};
constexpr Spray flare{
    .count = 2, .life = 0.11F,
    .sizes = {1.3F, 1.4F, 0.5F}, .colours = {0xffffffff, 0xffe2a0e0, 0xff9a4000}};
constexpr Spray flareSpike{
    .count = 4, .shape = Ray, .life = 0.1F, .speed = 8, .drag = 8, .streak = 0.06F,
    .sizes = {0.12F, 0.1F, 0.03F}, .colours = {0xfff2c8ff, 0xffd070ff, 0xff9a4000}};
constexpr Spray smoke{
    .count = 8, .shape = Puff, .additive = false, .life = 1.5F, .delay = 0.1F, .scatter = 0.15F,
    .speed = 2.4F, .fan = 60, .drag = 1, .lift = 0.5F,
    .sizes = {0.2F, 0.6F, 1.2F}, .colours = {0x9aa6b840, 0x7c889c80, 0x4a546800}};
constexpr Spray flame{
    .count = 12, .life = 0.55F, .delay = 0.12F, .scatter = 0.12F, .speed = 3.6F, .fan = 40,
    .drag = 1.5F, .lift = 1.5F,
    .sizes = {0.7F, 0.95F, 0.25F}, .colours = {0xffeeb0ff, 0xff9a30f0, 0xe0301800}};
constexpr Spray twinkle{
    .count = 10, .shape = Chip, .life = 0.6F, .scatter = 0.2F, .speed = 6, .drag = 5, .lift = 2,
    .spin = 500,
    .sizes = {0.1F, 0.16F, 0}, .colours = {0xffffffff, 0xffdc6eff, 0xffb43cc0}};
constexpr Spray mote{
    .count = 6, .life = 0.7F, .delay = 0.1F, .scatter = 0.4F, .speed = 3, .drag = 3, .lift = 3,
    .sizes = {0.15F, 0.5F, 0.1F}, .colours = {0xffffffff, 0xffe9a0ff, 0xffc85000}};
constexpr Spray shard{
    .count = 12, .shape = Chip, .additive = false, .life = 0.8F, .scatter = 0.4F, .speed = 10,
    .fan = 80, .drag = 1, .lift = -32, .spin = 700,
    .sizes = {0.26F, 0.24F, 0.04F}, .colours = {0xd8e0ecff, 0x8c9ab0ff, 0x56627aff}};
constexpr Spray rubbleDust{
    .count = 6, .shape = Puff, .additive = false, .life = 0.6F, .scatter = 0.35F, .speed = 3,
    .drag = 4, .lift = 0.6F,
    .sizes = {0.5F, 0.8F, 0.9F}, .colours = {0xc4d2e2b0, 0xa0b0c680, 0x7c889c00}};
constexpr Spray ring{
    .shape = Ring, .life = 0.5F,
    .sizes = {0.5F, 1.9F, 2.8F}, .colours = {0xffffffff, 0x8ce6ffe0, 0x3ca0ff00}};
constexpr Spray soot{
    .count = 9, .shape = Puff, .additive = false, .life = 1.1F, .delay = 0.08F, .scatter = 0.35F,
    .speed = 4.5F, .drag = 4, .lift = 1.3F,
    .sizes = {0.4F, 1.05F, 1.15F}, .colours = {0x70403400, 0x403c4ad0, 0x2c324400}};
constexpr Spray fireball{
    .count = 11, .shape = Puff, .additive = false, .life = 0.5F, .delay = 0.06F, .scatter = 0.3F,
    .speed = 5.5F, .drag = 6, .lift = 2,
    .sizes = {0.6F, 1.05F, 0.1F}, .colours = {0xfff6c8ff, 0xffa62eff, 0xd8301cc0}};
constexpr Spray blast{
    .count = 2, .life = 0.4F,
    .sizes = {2.6F, 4, 3}, .colours = {0xfff4dcff, 0xff902c90, 0xff401000}};
constexpr Spray shockwave{
    .shape = Ring, .life = 0.35F,
    .sizes = {0.8F, 2.6F, 4.2F}, .colours = {0xffffffd0, 0xffc88090, 0xff803000}};
constexpr Spray ember{
    .count = 12, .shape = Ray, .life = 0.65F, .speed = 15, .drag = 4, .lift = -9, .streak = 0.035F,
    .sizes = {0.13F, 0.1F, 0.02F}, .colours = {0xffe9a8ff, 0xffa030ff, 0xff4a1ea0}};
// clang-format on

constexpr std::array sparks{glint, spark};
constexpr std::array flash{flare, flareSpike};
constexpr std::array sparkle{mote, twinkle};
constexpr std::array debris{rubbleDust, shard};
constexpr std::array explosion{soot, fireball, blast, shockwave, ember};

/// In the order of Effect's values.
constexpr std::array<Recipe, effectNames.size()> recipes{{
    {},
    {{&dust, 1}, 0.7F, 3},
    {sparks, 0.7F, 1.4F, {1.2F, 0.8F, 0.4F}, 3, 0.12F},
    {flash, 0.8F, 1.3F, {1.6F, 1.2F, 0.7F}, 4, 0.1F},
    {{&smoke, 1}, 0.5F, 5},
    {{&flame, 1}, 0.5F, 5, {1.6F, 0.7F, 0.2F}, 4, 0.5F},
    {sparkle, 0.8F, 2.5F, {1, 0.8F, 0.35F}, 3.5F, 0.3F},
    {debris, 0.5F, 3},
    {explosion, 0.6F, 4, {4, 2, 0.7F}, 6.5F, 0.45F},
    {{&ring, 1}, 0.7F, 3},
}};

} // namespace

const Recipe& recipeOf(Effect effect) {
    return recipes[static_cast<std::size_t>(effect)];
}

} // namespace gantry
