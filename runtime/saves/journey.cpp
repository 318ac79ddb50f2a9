#include "runtime/saves/journey.h"

#include "shared/format/carried.h"

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

constexpr FileFormat progressFormat{"gantry-progress", 1};
constexpr int highestNumber = 1'000'000;

Journey::Arrival readArrival(Shape& shape, const JsonNode& node) {
    const JsonNode* number = node.find("number");
    return {readCarried(shape, node), number ? shape.whole(*number, 0, highestNumber) : 0};
}

} // namespace

Journey merged(Journey ours, const Journey& theirs) {
    ours.reached.insert(theirs.reached.begin(), theirs.reached.end());
    ours.bestScore = std::max(ours.bestScore, theirs.bestScore);
    return ours;
}

Result<Journey> readJourney(const SourceText& source) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, progressFormat);
    Journey journey;
    for (JsonNode& member : root->children) {
        if (member.key == "bestScore") {
            journey.bestScore = shape.whole(member, 0, Carried::maxScore);
        } else if (member.key == "continue") {
            journey.current = shape.optionalText(member);
        } else if (member.key == "reached" && shape.isObject(member)) {
            for (const JsonNode& level : member.children) {
                journey.reached[level.key] = readArrival(shape, level);
            }
        } else {
            journey.unknown.set(member.key, member.takeValue());
        }
    }
    return shape.result(std::move(journey));
}

std::string writeJourney(const Journey& journey) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, progressFormat);
    writer.member("bestScore", journey.bestScore);
    writer.member("continue", journey.current);
    writer.members(journey.unknown);
    writer.openObject("reached");
    for (const auto& [level, arrival] : journey.reached) {
        writer.member(level, toRecord(arrival.carried, {{"number", arrival.number}}));
    }
    writer.close();
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry
