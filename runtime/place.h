#pragma once

#include "shared/project/project.h"

namespace gantry {

/// A level, and how far through the project's list it comes.
struct Place {
    std::string level; ///< Its path from the project's root.
    /// From 1. A level that is not listed has the number of the one that led to it, or zero.
    int number = 0;

    bool operator==(const Place&) const = default;
};

/// Empty past the end of the list.
std::optional<Place> listedPlace(const Project& project, int number);

/// Finds `level` in the list, however it is spelt. `number` tells apart a level that is listed
/// twice, and stands for one that is not listed.
Place placeOf(const Project& project, const std::string& level, int number);

Result<Path> fileOf(const Project& project, const Place& place);

/// The name in the level's file, or else one made from the file's own.
std::string nameOf(const Project& project, const Place& place);

} // namespace gantry
