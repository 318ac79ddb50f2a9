#include "runtime/soundtrack.h"

#include "shared/play/answer.h"

namespace gantry {
namespace {

/// The ear hears ratios, so a straight line would put all the change at the quiet end.
float gainOf(int volume) {
    const float share = static_cast<float>(volume) / PlayerPreferences::fullVolume;
    return share * share;
}

} // namespace

void updateSoundtrack(Audio& audio, const Shell& shell, std::optional<MenuSound> sound) {
    const PlayerPreferences& preferences = shell.profile().preferences();
    audio.setVolumes(gainOf(preferences.effectsVolume), gainOf(preferences.musicVolume));
    // In Options the music is heard as it will be in play.
    audio.setPaused(shell.isAt(Screen::Paused) && shell.menu()->screen != Screen::Options);
    audio.playMusic(shell.music());
    if (sound) {
        audio.playSound(*sound == MenuSound::Move ? menuMoveSound : menuSelectSound);
    }
    audio.update();
    printProblems(audio.takeProblems());
}

} // namespace gantry
