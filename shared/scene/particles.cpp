#include "shared/scene/particles.h"

#include "shared/core/hash.h"
#include "shared/scene/dice.h"
#include "shared/scene/moment.h"
#include "shared/scene/sprays.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// The share of a particle's life at which it has the middle one of its sizes and colours.
constexpr float prime = 0.25F;

/// Seconds.
constexpr float aftershockInterval = 0.14F;
/// Degrees. Steps of this never come back to the same place.
constexpr float goldenAngle = 137.5F;

/// How one particle sets out.
struct Launch {
    glm::vec3 position;
    glm::vec2 direction;
    float size = 1;
    Colour tint;
};

glm::vec4 channelsOf(std::uint32_t colour) {
    return {colour >> 24U, colour >> 16U & 255U, colour >> 8U & 255U, colour & 255U};
}

template <class T>
T alongLife(T birth, T middle, T death, float share) {
    return share < prime ? glm::mix(birth, middle, share / prime)
                         : glm::mix(middle, death, (share - prime) / (1 - prime));
}

Colour colourAt(const Spray& spray, float share, Colour tint) {
    const glm::vec4 own = alongLife(channelsOf(spray.colours[0]), channelsOf(spray.colours[1]),
                                    channelsOf(spray.colours[2]), share);
    const glm::vec4 dye = glm::vec4(tint.red, tint.green, tint.blue, tint.alpha) / 255.0F;
    // Blue times orange is mud, so a strong tint takes the particle's own hue away first.
    const float strength = std::max({dye.r, dye.g, dye.b}) - std::min({dye.r, dye.g, dye.b});
    const glm::vec4 plain(glm::vec3(std::max({own.r, own.g, own.b})), own.a);
    const glm::vec<4, std::uint8_t> dyed =
        glm::round(glm::mix(own, plain, std::min(2 * strength, 1.0F)) * dye);
    return {dyed.r, dyed.g, dyed.b, dyed.a};
}

void fly(const Spray& spray, const Launch& launch, float age, Dice& dice, DrawList& list) {
    const bool isAlone = spray.count == 1;
    const float share = age / (spray.life * dice.between(isAlone ? 1 : 0.5F, 1.0F));
    if (share < 0 || share >= 1) {
        return;
    }
    // Each throw is a statement of its own, since operands may be worked out in any order.
    const glm::vec2 scatterWay = directionAt(dice.between(0.0F, 360.0F));
    const glm::vec2 start = scatterWay * dice.between(0.0F, spray.scatter);
    const glm::vec2 velocity = launch.direction * spray.speed * dice.between(0.35F, 1.0F);
    const float spin = dice.between(-spray.spin, spray.spin);
    const float size = alongLife(spray.sizes[0], spray.sizes[1], spray.sizes[2], share) *
                       dice.between(isAlone ? 1 : 0.65F, 1.0F);

    const float kept = std::exp(-spray.drag * age);
    const glm::vec2 lift(0, spray.lift);
    const glm::vec2 place = start + velocity * (1 - kept) / spray.drag + lift * age * age / 2.0F;
    const glm::vec2 motion = velocity * kept + lift * age;
    // A chip tumbles, and so shows its edge.
    const float face = spray.shape == ParticleShape::Chip
                           ? 0.65F + 0.35F * std::cos(glm::radians(2 * spin) * (age + 1))
                           : 1;
    addParticle(
        {.position = launch.position + glm::vec3(place * launch.size, 0),
         .size = glm::vec2(size + glm::length(motion) * spray.streak, size * face) * launch.size,
         .rotation = spray.streak > 0 ? degreesOf(motion) : spin * (age + spray.life),
         .colour = colourAt(spray, share, launch.tint),
         .shape = spray.shape,
         .additive = spray.additive},
        list);
}

float burstSize(const Recipe& recipe, glm::vec2 extent) {
    return std::clamp(std::sqrt(std::abs(extent.x * extent.y)), recipe.smallest, recipe.largest);
}

/// Large things take longer to fly apart.
float slownessAt(float size) {
    return std::sqrt(size);
}

int aftershocksOf(const Recipe& recipe, float size) {
    return size >= recipe.largest ? recipe.aftershocks : 0;
}

float longestLife(const Recipe& recipe) {
    float longest = 0;
    for (const Spray& spray : recipe.sprays) {
        longest = std::max(longest, spray.delay + spray.life);
    }
    return longest;
}

const Spray& chooseSpray(const Recipe& recipe, Dice& dice) {
    int total = 0;
    for (const Spray& spray : recipe.sprays) {
        total += spray.count;
    }
    int lot = dice.between(0, std::max(total - 1, 0));
    for (const Spray& spray : recipe.sprays) {
        lot -= spray.count;
        if (lot < 0) {
            return spray;
        }
    }
    return recipe.sprays.back();
}

void addOneBurst(const Burst& burst, float age, DrawList& list) {
    const Recipe& recipe = recipeOf(burst.effect);
    const float size = burstSize(recipe, burst.extent);
    age /= slownessAt(size);
    std::uint64_t particle = 0;
    for (const Spray& spray : recipe.sprays) {
        for (int index = 0; index < spray.count; ++index) {
            Dice dice = Dice::of(burst.seed, particle++);
            // Each has a slice of the fan to itself, so that a burst is never lopsided.
            const float slice = (static_cast<float>(index) + dice.between(0.0F, 1.0F)) /
                                static_cast<float>(spray.count);
            const glm::vec2 direction = directionAt(90 + spray.fan * (2 * slice - 1));
            const float delay = dice.between(0.0F, spray.delay);
            fly(spray, {burst.position, direction * glm::vec2(1, spray.rise), size, burst.tint},
                age - delay, dice, list);
        }
    }
    if (age >= 0 && age < recipe.lightLife) {
        const float left = 1 - age / recipe.lightLife;
        list.lights.push_back(
            {burst.position, recipe.light * left, recipe.lightRange * slownessAt(size)});
    }
}

} // namespace

void addParticle(const ParticleDraw& particle, DrawList& list) {
    if (list.particles.size() < maxParticles) {
        list.particles.push_back(particle);
    }
}

float burstDuration(Effect effect, glm::vec2 extent) {
    const Recipe& recipe = recipeOf(effect);
    const float size = burstSize(recipe, extent);
    return longestLife(recipe) * slownessAt(size) +
           static_cast<float>(aftershocksOf(recipe, size)) * aftershockInterval;
}

void addBurst(const Burst& burst, float age, DrawList& list) {
    const Recipe& recipe = recipeOf(burst.effect);
    const float size = burstSize(recipe, burst.extent);
    addOneBurst(burst, age, list);
    for (int index = 1; index <= aftershocksOf(recipe, size); ++index) {
        Dice dice = Dice::of(~burst.seed, index);
        const glm::vec2 way = directionAt(static_cast<float>(index) * goldenAngle);
        Burst small = burst;
        small.position += glm::vec3(way * burst.extent * dice.between(0.25F, 0.5F), 0);
        small.extent = glm::vec2(size * dice.between(0.35F, 0.55F));
        small.seed += index;
        addOneBurst(small, age - static_cast<float>(index) * aftershockInterval, list);
    }
}

void addStream(const Stream& stream, double seconds, DrawList& list) {
    const Recipe& recipe = recipeOf(stream.effect);
    if (recipe.sprays.empty() || stream.rate <= 0 || stream.size <= 0) {
        return;
    }
    // Particle n is born at a time of its own between n / rate and (n + 1) / rate.
    const auto numberAt = [&](double time) {
        return static_cast<std::int64_t>(std::floor(time * stream.rate));
    };
    const std::int64_t newest = numberAt(seconds);
    for (std::int64_t number = numberAt(seconds - longestLife(recipe));
         number <= newest && list.particles.size() < maxParticles; ++number) {
        Dice dice = Dice::of(stream.seed, number);
        const double birth = (static_cast<double>(number) + dice.between(0.0F, 1.0F)) / stream.rate;
        if (birth >= stream.start && birth <= stream.end) {
            const Spray& spray = chooseSpray(recipe, dice);
            const glm::vec2 direction =
                directionAt(stream.angle + dice.between(-stream.fan, stream.fan));
            fly(spray, {stream.position, direction, stream.size, stream.tint},
                static_cast<float>(seconds - birth), dice, list);
        }
    }
}

} // namespace gantry
