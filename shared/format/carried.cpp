#include "shared/format/carried.h"

#include "shared/core/text.h"

#include <fmt/format.h>

namespace gantry {

Carried readCarried(Shape& shape, const JsonNode& node) {
    Carried carried;
    if (!shape.isObject(node)) {
        return carried;
    }
    for (const JsonNode& member : node.children) {
        if (member.key == "lives") {
            carried.lives = shape.whole(member, 1, Carried::maxLives);
        } else if (member.key == "score") {
            carried.score = shape.whole(member, 0, Carried::maxScore);
        } else if (member.key == "power") {
            carried.power = shape.whole(member, 0, Carried::maxPower);
        } else {
            const std::string guess =
                didYouMean(member.key, std::array<std::string, 3>{"lives", "score", "power"});
            shape.warn(
                member.keyOffset,
                fmt::format(R"("{}" has no key "{}"; it does nothing.)", node.key, member.key),
                guess.empty() ? R"(Its keys are "lives", "score" and "power".)" : guess);
        }
    }
    return carried;
}

Record toRecord(const Carried& carried, Record others) {
    others.set("lives", carried.lives);
    others.set("score", carried.score);
    others.set("power", carried.power);
    return others;
}

} // namespace gantry
