#include "shared/solve/estimates.h"

#include "shared/components/scroller.h"
#include "shared/solve/measures.h"

#include <bit>

namespace gantry::solver {
namespace {

// What things are worth, as a distance that the player would go for them.
constexpr int worthOfLandmark = 200 * perCell;
constexpr int worthOfKeepingIt = 30 * perCell; ///< That it is still done.
constexpr int worthOfPart = 30 * perCell;
constexpr int worthOfHealth = 8 * perCell;
constexpr int worthOfFetching = 12 * perCell;
/// A cell that a crate comes nearer counts for this many of the player's.
constexpr int crateFactor = 3;
/// Crates that are within this of each other are together.
constexpr int pileWidth = 4 * perCell;
/// Only the nearest crates count, which also keeps sums far from the limit of an int.
constexpr std::size_t mostHauls = 32;

struct Haul {
    int distance; ///< From the landmark.
    const Crate* crate;
};

class Estimator {
public:
    Estimator(const Survey& survey, const Coverage& coverage, const World& world,
              const Features& features)
        : survey_(survey), coverage_(coverage), world_(world), features_(features) {}

    Estimate estimateFor(const Landmark& landmark) const {
        const int walk = survey_.distance(world_, landmark, features_.feet);
        std::vector<Haul> hauls;
        for (const Crate& crate : features_.crates) {
            const int distance = survey_.distance(world_, landmark, placeOf(crate));
            hauls.push_back({distance + (crate.isHeld ? perCell : 0), &crate});
        }
        std::ranges::stable_sort(hauls, {}, &Haul::distance);
        hauls.resize(std::min(hauls.size(), mostHauls));
        if (landmark.task == Task::Weigh) {
            const int delivery = deliver(landmark, std::move(hauls));
            return {walk, delivery, delivery};
        }
        // A crate that is far behind the start is as good as none.
        const World& start = survey_.level.start;
        const Vec2 outset = feetOf(start, start.first<PlayerController>());
        const int useless = survey_.distance(world_, landmark, outset) + 60 * perCell;
        int send = walk;
        for (const Haul& haul : hauls) {
            send += crateFactor * (std::min(haul.distance, useless) - useless);
        }
        return {walk, gather(hauls, walk, useless), send};
    }

private:
    Vec2 placeOf(const Crate& crate) const {
        return crate.isHeld ? features_.feet : feetOf(world_, crate.entity);
    }

    int wayTo(const Crate& crate) const { return directDistance(features_.feet, placeOf(crate)); }

    bool isWithinReach(const Crate& crate) const {
        const GridPoint cell = cellAt(placeOf(crate));
        return coverage_.hasReached(cell) || coverage_.hasReached({cell.x, cell.y + 1});
    }

    bool isInUse(const Crate& crate, const Landmark& except) const {
        return std::ranges::any_of(survey_.landmarks, [&](const Landmark& other) {
            return other.task == Task::Weigh && other.entity != except.entity &&
                   restsOn(crate, hitboxOf(world_, other.entity));
        });
    }

    /// The nearest crates that weigh enough go to the sensor, and the player to the first of them.
    int deliver(const Landmark& landmark, std::vector<Haul> hauls) const {
        const Fixed wanted = weightWanted(world_, landmark.entity);
        for (Haul& haul : hauls) {
            haul.distance += isInUse(*haul.crate, landmark) ? worthOfKeepingIt : 0;
        }
        std::ranges::stable_sort(hauls, {}, &Haul::distance);
        const Box sensor = hitboxOf(world_, landmark.entity);
        Fixed weight;
        int piled = 0;
        std::optional<int> way;
        std::optional<int> atOnce;
        for (const auto& [distance, crate] : hauls) {
            if (crate->weight >= wanted) {
                const int alone = crateFactor * distance + wayTo(*crate);
                atOnce = std::min(atOnce.value_or(alone), alone);
            }
            if (weight < wanted) {
                weight += crate->weight;
                piled += crateFactor * distance;
                way = way || restsOn(*crate, sensor) ? way : wayTo(*crate);
            }
        }
        piled += way.value_or(0) + (weight < wanted ? worthOfLandmark : 0);
        return std::min(piled, atOnce.value_or(piled));
    }

    /// The crates within reach come to the foremost of them, and the player goes back for each.
    int gather(std::span<const Haul> hauls, int walk, int useless) const {
        int foremost = useless;
        for (const Haul& haul : hauls) {
            foremost = isWithinReach(*haul.crate) ? std::min(foremost, haul.distance) : foremost;
        }
        int total = 0;
        std::optional<int> way;
        for (const auto& [distance, crate] : hauls) {
            if (distance >= useless || !isWithinReach(*crate)) {
                continue;
            }
            total += crateFactor * (distance - useless);
            if (distance > foremost + pileWidth) {
                total += worthOfFetching;
                way = std::min(way.value_or(wayTo(*crate)), wayTo(*crate));
            }
        }
        return total + way.value_or(std::clamp(walk - foremost, -worthOfFetching, useless));
    }

    const Survey& survey_;
    const Coverage& coverage_;
    const World& world_;
    const Features& features_;
};

} // namespace

Estimates estimate(const Survey& survey, const Coverage& coverage, const World& world,
                   const Features& features, std::uint64_t everDone) {
    int credit = worthOfLandmark * std::popcount(everDone) + worthOfPart * features.parts -
                 worthOfHealth * features.healthLost;
    for (std::size_t index = 0; index < survey.landmarks.size(); ++index) {
        const bool isKept =
            survey.landmarks[index].task == Task::Weigh && (features.done >> index & 1U) != 0;
        credit += isKept ? worthOfKeepingIt : 0;
    }
    // Where the camera sets the pace, lasting matters more than being ahead.
    world.each<Scroller>([&](Entity, const Scroller& scroller) {
        credit += 3 * directDistance({}, scroller.travelled);
    });
    const Estimator estimator(survey, coverage, world, features);
    Estimates estimates(survey.landmarks.size());
    for (std::size_t index = 0; index < estimates.size(); ++index) {
        const Landmark& landmark = survey.landmarks[index];
        const bool isOpen = landmark.task == Task::Climb
                                ? coverage.hasReached(landmark.ledge.foot) &&
                                      !coverage.hasReached(landmark.ledge.top)
                                : (features.done >> index & 1U) == 0;
        if (isOpen) {
            const Estimate plain = estimator.estimateFor(landmark);
            estimates[index] = {plain.walk - credit, plain.gather - credit, plain.send - credit};
        }
    }
    return estimates;
}

} // namespace gantry::solver
