#include "shared/solve/moves.h"

#include "shared/components/beam.h"
#include "shared/components/ship.h"
#include "shared/components/switch.h"
#include "shared/components/teleporter.h"
#include "shared/components/weapon.h"
#include "shared/sim/power.h"
#include "shared/solve/measures.h"

namespace gantry::solver {
namespace {

constexpr Buttons left{Button::Left};
constexpr Buttons right{Button::Right};
constexpr Buttons up{Button::Up};
constexpr Buttons down{Button::Down};
constexpr Buttons jump{Button::Jump};
constexpr Buttons grab{Button::Grab};
constexpr Buttons fire{Button::Fire};
constexpr Buttons none;
constexpr std::array headings{right, left, none};

/// The ticks that it takes to go a little over a cell.
int ticksPerStride(Fixed speed) {
    return std::clamp((70_fx / std::max(speed, 1_fx)).floor(), 2, 8);
}

template <class Gun>
bool isArmedWith(const World& world, Entity player) {
    bool found = false;
    world.each<Gun>([&](Entity entity, const Gun& gun) {
        const auto lineage = lineageOf(world, entity);
        found = found || (!gun.automatic && std::ranges::count(lineage, player) > 0);
    });
    return found;
}

class Chooser {
public:
    Chooser(const Level& level, const World& world, const Features& features, bool isPrecise)
        : level_(level), world_(world), features_(features), isPrecise_(isPrecise),
          player_(world.first<PlayerController>()), box_(extentOf(world, player_)),
          before_(world.progress().previousButtons), flies_(isAirborne(world, player_)) {}

    std::vector<Move> choose() && {
        const auto* walker = world_.get<Walker>(player_);
        const auto* ship = world_.get<Ship>(player_);
        const Fixed speed = ship ? ship->speed : walker ? walker->runSpeed : Fixed{};
        stride_ = isPrecise_ ? std::max(ticksPerStride(speed) / 3, 1) : ticksPerStride(speed);
        // A gun is fired all the time, since a shot seldom does harm. Precise moves hold fire.
        const bool isArmed =
            isArmedWith<Weapon>(world_, player_) || isArmedWith<Beam>(world_, player_);
        always_ = isArmed && !isPrecise_ && !(walker && walker->dash) ? fire : none;
        if (ship) {
            addFlying();
        }
        if (walker) {
            addWalking(*walker);
        }
        addWaiting(walker);
        addHandling();
        return std::move(moves_);
    }

private:
    void add(Buttons first, Buttons held, int ticks, Until until) {
        const Step step{first | always_, held | always_, static_cast<std::uint16_t>(ticks)};
        moves_.push_back({step, until});
    }
    void hold(Buttons held) { add(held, held, stride_, isPrecise_ ? Until::Now : Until::Moved); }
    /// Holds `held` and `button`, letting go of that first if it is down already.
    void press(Button button, Buttons held) {
        const Buttons both = held | Buttons{button};
        const bool isDown = before_.has(button);
        add(isDown ? held : both, both, stride_ + (isDown ? 1 : 0), Until::Now);
    }

    bool touchesCell(const Box& area, Cell wanted) const {
        bool found = false;
        for (const TerrainLayer& layer : level_.terrain) {
            layer.cells.eachCell(cellAt(area.min), cellAt(area.max),
                                 [&](GridPoint, Cell cell) { found = found || cell == wanted; });
        }
        return found;
    }
    Buttons steering() const {
        return before_.has(Button::Right) ? right : before_.has(Button::Left) ? left : none;
    }

    void addFlying() {
        for (const Buttons across : headings) {
            for (const Buttons upwards : {none, up, down}) {
                if ((across | upwards) != none) {
                    hold(across | upwards);
                }
            }
        }
    }

    void addWalking(const Walker& walker) {
        const auto* gravity = world_.get<Gravity>(player_);
        const bool isInAir = flies_ && !walker.climbing;
        // A held jump rises further, and then floats over its top.
        const bool keepsJump = isInAir && before_.has(Button::Jump) && gravity->yVelocity > -5_fx;
        for (const Buttons heading : headings) {
            if (heading != none || isInAir) {
                hold(keepsJump ? heading | jump : heading);
            }
        }
        if (keepsJump && walker.holdLeft > 0) {
            hold(steering());
        }
        const bool canJump = gravity && (!isInAir || walker.coyoteLeft > 0 || walker.wallJump ||
                                         walker.airJumpsUsed < walker.airJumps);
        for (const Buttons heading : headings) {
            if (canJump) {
                press(Button::Jump, heading);
            }
            if (walker.dash && !walker.dashUsed && heading != none) {
                press(Button::Fire, heading);
            }
        }
        const Box underfoot{box_.min - Vec2{{}, 0.125_fx}, {box_.max.x, box_.min.y}};
        if (touchesCell(box_.united(underfoot), Cell::Ladder)) {
            hold(up);
            hold(down);
            if (!walker.climbing) {
                hold(up | left);
                hold(up | right);
            }
        }
        if (!flies_ && touchesCell(underfoot, Cell::OneWay)) {
            press(Button::Jump, down);
        }
    }

    void addWaiting(const Walker* walker) {
        if (flies_ && walker && !walker->climbing) {
            return;
        }
        add(none, none, stride_, isPrecise_ ? Until::Now : Until::Stirred);
        if (!isPrecise_ && (features_.hasMachinesNear || !player_)) {
            add(none, none, stride_, Until::Worked);
        }
    }

    void addHandling() {
        const auto isAt = [&](Entity entity) { return isTouching(world_, player_, entity); };
        bool canUse = false;
        world_.each<Switch>([&](Entity entity, const Switch&) { canUse = canUse || isAt(entity); });
        world_.each<Teleporter>([&](Entity entity, const Teleporter& teleporter) {
            canUse = canUse || (!teleporter.automatic && isAt(entity));
        });
        if (canUse && !isPrecise_) {
            add(before_.has(Button::Up) ? none : up, before_.has(Button::Up) ? up : none, 3,
                Until::Now);
        }
        if (const auto* carrier = world_.get<Carrier>(player_)) {
            addCarrying(*carrier);
        }
    }

    void addCarrying(const Carrier& carrier) {
        const bool isLaden = bool{loadOf(world_, player_)};
        const Box reach = box_.grown({carrier.reach, {}});
        const bool isAtCrate = std::ranges::any_of(features_.crates, [&](const Crate& crate) {
            return crate.isPickupable && crate.box.touches(reach);
        });
        const Buttons onwards = flies_ ? steering() : none;
        const auto* gravity = world_.get<Gravity>(player_);
        const bool isSteady = !flies_ || abs(gravity->yVelocity) < 7_fx;
        if (isLaden && (isSteady || isPrecise_)) {
            const Until until = isPrecise_ ? Until::Now : Until::Settled;
            add(grab | onwards, onwards, 2, until);
            add(grab | down, none, 2, until);
        } else if (isAtCrate && !isLaden && !isPrecise_) {
            add(grab | onwards, onwards, 2, Until::Now);
        }
        if ((isLaden || isAtCrate) && !flies_ && !isPrecise_ && steering() == none) {
            add(facingOf(world_, player_) > 0 ? left : right, none, 2, Until::Now);
        }
    }

    const Level& level_;
    const World& world_;
    const Features& features_;
    bool isPrecise_;
    Entity player_;
    Box box_;
    Buttons before_;
    bool flies_;
    int stride_ = 1;
    Buttons always_;
    std::vector<Move> moves_;
};

} // namespace

std::vector<Move> movesFrom(const Level& level, const World& world, const Features& features,
                            Repertoire repertoire) {
    return Chooser(level, world, features, repertoire == Repertoire::Precise).choose();
}

} // namespace gantry::solver
