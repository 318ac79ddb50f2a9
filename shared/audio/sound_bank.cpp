#include "shared/audio/sound_bank.h"

#include "shared/audio/sound_file.h"

namespace gantry {

const Sound* SoundBank::find(std::string_view reference) {
    const auto [entry, isNew] = sounds_.try_emplace(std::string(reference));
    std::optional<Sound>& sound = entry->second;
    if (isNew && !reference.empty()) {
        if (const Result<MonoSamples> effect = readEffect(paths_, reference)) {
            Sound& loaded = sound.emplace();
            loaded.buffer.fill(effect->samples, 1, effect->rate);
            loaded.seconds = static_cast<double>(effect->samples.size()) / effect->rate;
        } else {
            problems_.push_back(effect.error());
        }
    }
    return sound ? &*sound : nullptr;
}

} // namespace gantry
