#pragma once

#include "shared/project/project.h"

#include <span>

// Each target gives bytes to one reader, and then uses what was read as Gantry would.

namespace gantry::fuzz {

using Texts = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Whether the reader took them. Throws if a promise is broken.
    bool (*run)(std::string_view bytes);
    /// Inputs that the reader takes.
    Texts (*seeds)();
    /// Files or folders of the repository whose quoted words make its dictionary. A binary format
    /// has none.
    std::vector<Path> wordSources;
};

std::span<const Target> targets();

// What the targets share.

void require(bool holds, std::string_view promise);
/// The content of a file of the repository, or of each in a folder whose name has `ending`.
Texts textsIn(const Path& place, std::string_view ending = {});
/// The project in tests/compatibility, which has a file of each kind for inputs to refer to.
const AssetPaths& fixturePaths();
/// Writing it and reading that back must give the same text.
void requireRoundTrip(const Document& document);

bool runLevel(std::string_view bytes);
bool runPrefab(std::string_view bytes);
bool runReplay(std::string_view bytes);
bool runInputs(std::string_view bytes);
bool runBaked(std::string_view bytes);
/// Imports `bytes` as a file called `name`.
bool runImport(std::string_view name, std::string_view bytes);

Texts levelSeeds();
Texts prefabSeeds();
Texts replaySeeds();
Texts inputsSeeds();
Texts bakedSeeds();

} // namespace gantry::fuzz
