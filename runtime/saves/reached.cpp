#include "runtime/saves/reached.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace gantry {
namespace {

std::optional<Place> listedByKey(const Project& project, const std::string& key) {
    for (int number = 1; auto place = listedPlace(project, number); ++number) {
        if (key.starts_with(place->level) && keyOf(project, *place) == key) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace

std::string keyOf(const Project& project, const Place& place) {
    if (listedPlace(project, place.number) != place) {
        return place.level;
    }
    const auto times =
        std::ranges::count(std::span(project.file.levels).first(place.number), place.level);
    return times == 1 ? place.level : fmt::format("{}#{}", place.level, times);
}

bool isUnlocked(const Project& project, const Journey& journey, const Place& place) {
    return place == listedPlace(project, 1) || journey.reached.contains(keyOf(project, place));
}

Carried broughtInto(const Project& project, const Journey& journey, const Place& place) {
    const auto known = journey.reached.find(keyOf(project, place));
    return known == journey.reached.end() ? project.file.start : known->second.carried;
}

std::vector<Place> levelsToChoose(const Project& project, const Journey& journey) {
    std::vector<Place> places;
    for (int number = 1; const auto place = listedPlace(project, number); ++number) {
        places.push_back(*place);
    }
    for (const auto& [key, arrival] : journey.reached) {
        if (!listedByKey(project, key) && fileOf(project, {key})) {
            places.push_back({key, arrival.number});
        }
    }
    return places;
}

std::optional<Place> placeToContinue(const Project& project, const Journey& journey) {
    const auto arrival = journey.reached.find(journey.current);
    if (arrival == journey.reached.end()) {
        return std::nullopt;
    }
    // Even without its file, so that the person is told what is wrong.
    if (auto listed = listedByKey(project, journey.current)) {
        return listed;
    }
    if (Place place = placeOf(project, journey.current, arrival->second.number);
        fileOf(project, place)) {
        return place;
    }
    const auto before = listedPlace(project, arrival->second.number);
    return before && isUnlocked(project, journey, *before) ? before : std::nullopt;
}

} // namespace gantry
