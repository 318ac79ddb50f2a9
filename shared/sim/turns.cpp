#include "shared/sim/turns.h"

#include <numeric>

namespace gantry {
namespace {

/// Sorts turns that are already in entity order. Many are sorted by one byte of the rank at a time.
void sortTurns(std::vector<BodyTurn>& turns, std::vector<BodyTurn>& spare) {
    constexpr std::size_t few = 64;
    if (turns.size() <= few) {
        std::ranges::sort(turns);
        return;
    }
    std::uint64_t differing = 0;
    for (const BodyTurn& turn : turns) {
        differing |= turn.rank ^ turns.front().rank;
    }
    spare.resize(turns.size());
    while (differing != 0) {
        const int shift = std::countr_zero(differing);
        const auto byteOf = [&](const BodyTurn& turn) { return turn.rank >> shift & 0xffU; };
        std::array<std::uint32_t, 256> starts{};
        for (const BodyTurn& turn : turns) {
            ++starts[byteOf(turn)];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const BodyTurn& turn : turns) {
            spare[starts[byteOf(turn)]++] = turn;
        }
        turns.swap(spare);
        differing &= ~(std::uint64_t{0xff} << shift);
    }
}

} // namespace

void Turns::sort() {
    sortTurns(turns_, space_.memory().spareTurns);
}

bool Turns::isWaiting(Entity entity) {
    admitWoken();
    const auto turn = laterTurnOf(entity);
    return turn && (space_.world().isResting(entity) || woken_.contains(*turn) ||
                    std::ranges::binary_search(turns_, *turn));
}

std::optional<BodyTurn> Turns::laterTurnOf(Entity entity) const {
    const auto* gravity = std::as_const(space_.world()).get<Gravity>(entity);
    const auto rank = gravity ? rankOf_(space_, entity, *gravity) : std::nullopt;
    return rank && BodyTurn{*rank, entity} > now_ ? std::optional(BodyTurn{*rank, entity})
                                                  : std::nullopt;
}

void Turns::admitEachWoken() {
    std::vector<std::uint32_t>& woken = space_.memory().log.woken;
    for (const std::uint32_t index : woken) {
        if (const auto turn = laterTurnOf(space_.world().entityAt(index))) {
            woken_.insert(*turn);
        }
    }
    woken.clear();
}

} // namespace gantry
