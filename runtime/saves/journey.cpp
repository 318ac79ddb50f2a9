#include "runtime/saves/journey.h"

#include "shared/format/carried.h"

#include <utility>

namespace gantry {
namespace {

constexpr FileFormat progressFormat{"gantry-progress", 1};
constexpr int highestNumber = 1'000'000;

Place readPlace(Shape& shape, const JsonNode& node) {
    const JsonNode* level = node.find("level");
    const JsonNode* number = node.find("number");
    if (!level) {
        shape.refuse(node.offset, R"("continue" has no "level".)");
        return {};
    }
    return {shape.text(*level), number ? shape.whole(*number, 0, highestNumber) : 0};
}

} // namespace

Result<Journey> readJourney(const SourceText& source) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, progressFormat);
    Journey journey;
    for (const JsonNode& member : root->children) {
        if (member.key == "bestScore") {
            journey.bestScore = shape.whole(member, 0, Carried::maxScore);
        } else if (member.key == "continue" && shape.isObject(member)) {
            journey.current = readPlace(shape, member);
        } else if (member.key == "reached" && shape.isObject(member)) {
            for (const JsonNode& level : member.children) {
                journey.reached[level.key] = readCarried(shape, level);
            }
        }
    }
    return shape.result(std::move(journey));
}

std::string writeJourney(const Journey& journey) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, progressFormat);
    writer.member("bestScore", journey.bestScore);
    if (journey.current) {
        writer.member("continue", Record{{"level", journey.current->level},
                                         {"number", journey.current->number}});
    }
    writer.openObject("reached");
    for (const auto& [level, carried] : journey.reached) {
        writer.member(level, toRecord(carried));
    }
    writer.close();
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry
