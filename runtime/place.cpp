#include "runtime/place.h"

#include "shared/core/text.h"
#include "shared/format/json_reader.h"

#include <utility>

namespace gantry {

std::optional<Place> listedPlace(const Project& project, int number) {
    if (number < 1 || std::cmp_greater(number, project.file.levels.size())) {
        return std::nullopt;
    }
    return Place{project.file.levels[number - 1], number};
}

Place placeOf(const Project& project, const std::string& level, int number) {
    Place given{level, number};
    if (listedPlace(project, number) == given) {
        return given;
    }
    const auto file = fileOf(project, given);
    const auto listed = file ? project.numberOf(*file) : std::nullopt;
    return listed ? *listedPlace(project, *listed) : given;
}

Result<Path> fileOf(const Project& project, const Place& place) {
    return listedPlace(project, place.number) == place
               ? project.levelFile(place.number)
               : project.paths().find(place.level, AssetKind::Level);
}

std::string nameOf(const Project& project, const Place& place) {
    const auto root =
        fileOf(project, place).and_then(SourceText::read).and_then([](const SourceText& source) {
            return readJson(source, [](std::string_view, JsonNode&) { return true; });
        });
    const JsonNode* member = root ? root->find("name") : nullptr;
    const auto* name = member ? member->value.as<std::string>() : nullptr;
    return name && !name->empty() ? *name : toWords(levelStem(place.level));
}

} // namespace gantry
