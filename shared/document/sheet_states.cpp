#include "shared/document/sheet_states.h"

#include "shared/core/text.h"

#include <algorithm>
#include <cctype>
#include <span>

namespace gantry {
namespace {

using Words = std::vector<std::string>;

/// `HeroWalk_Right2` gives hero, walk and right.
Words wordsOf(std::string_view name) {
    Words words;
    unsigned char last = 0;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::isalpha(byte) != 0) {
            if (std::isalpha(last) == 0 || (std::isupper(byte) != 0 && std::islower(last) != 0)) {
                words.emplace_back();
            }
            words.back() += letter;
        }
        last = byte;
    }
    std::ranges::transform(words, words.begin(), lowerCase);
    return words;
}

/// "walk" is also found in "walking", but a stem of two letters must stand alone.
bool has(const Words& words, std::string_view stem) {
    return std::ranges::any_of(words, [&](const std::string& word) {
        return stem.size() > 2 ? word.starts_with(stem) : word == stem;
    });
}

/// The likeliest first.
std::vector<std::string_view> stemsFor(std::string_view state) {
    static const std::map<std::string_view, std::vector<std::string_view>> stems{
        {"idle", {"idle", "stand", "default", "rest", "wait", "breath"}},
        {"run", {"run", "walk", "mov", "jog", "sprint"}},
        {"jump", {"jump", "leap", "hop", "rise"}},
        {"fall", {"fall", "drop", "descend"}},
        {"climb", {"climb", "ladder"}},
        {"dash", {"dash", "roll", "slid"}},
        {"shoot", {"shoot", "fire", "attack", "shot"}},
        {"on", {"on", "activ"}},
        {"off", {"off", "inactiv"}}};
    const auto found = stems.find(state);
    return found == stems.end() ? std::vector{state} : found->second;
}

/// Lower is better. The game is seen from the side, and mirrors what faces right.
int awkwardness(const Words& words) {
    if (has(words, "right") || has(words, "side") || has(words, "east")) {
        return 0;
    }
    const bool facesLeft = has(words, "left") || has(words, "west");
    return static_cast<int>(words.size()) + (facesLeft ? 0 : 1) - (words.size() == 1 ? 2 : 0);
}

const SheetClip* likeliest(std::span<const SheetClip> clips, std::string_view state) {
    constexpr std::string_view carrying = "carry-";
    const bool carries = state.starts_with(carrying);
    for (const std::string_view stem : stemsFor(state.substr(carries ? carrying.size() : 0))) {
        const SheetClip* best = nullptr;
        for (const SheetClip& clip : clips) {
            const Words words = wordsOf(clip.name);
            if (has(words, stem) && (has(words, "carry") || has(words, "hold")) == carries &&
                (!best || awkwardness(words) < awkwardness(wordsOf(best->name)))) {
                best = &clip;
            }
        }
        if (best) {
            return best;
        }
    }
    return nullptr;
}

} // namespace

void guessStates(SpriteSheet& sheet) {
    const auto offer = [&](std::string_view state, const SheetClip* clip) {
        if (clip && !sheet.clipFor(state)) {
            sheet.states.try_emplace(std::string(state), clip->name);
        }
    };
    for (const std::string_view state : sheetStates) {
        offer(state, likeliest(sheet.clips, state));
    }
    offer("idle", sheet.clips.empty() ? nullptr : &sheet.clips.front());
    offer("fall", sheet.clipFor("jump"));
    if (const SheetClip* run = sheet.clipFor("run"); run && has(wordsOf(run->name), "left")) {
        sheet.facesLeft = true;
    }
}

} // namespace gantry
