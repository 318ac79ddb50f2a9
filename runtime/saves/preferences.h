#pragma once

#include "shared/format/source_text.h"
#include "shared/input/bindings.h"
#include "shared/schema/value.h"

namespace gantry {

/// What the Options screen sets, as `options.json` holds it.
struct PlayerPreferences {
    static constexpr int fullVolume = 100;

    int effectsVolume = fullVolume;
    int musicVolume = 80;
    bool fullScreen = false;
    Bindings bindings;
    Record unknown;

    bool operator==(const PlayerPreferences&) const = default;
};

Result<PlayerPreferences> readPreferences(const SourceText& source);
std::string writePreferences(const PlayerPreferences& preferences);

} // namespace gantry
