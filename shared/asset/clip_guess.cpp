#include "shared/asset/clip_guess.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <array>

namespace gantry {
namespace {

QString toText(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// `Armature|Hero_RunFast2` gives hero, run and fast. Exporters put the rig's name first.
QStringList wordsOf(std::string_view name) {
    static const QRegularExpression gap("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    const std::size_t bar = name.find('|');
    const QString own = toText(name.substr(bar == std::string_view::npos ? 0 : bar + 1));
    return own.split(gap, Qt::SkipEmptyParts);
}

/// Of the clips that have all of `wanted` in their names, the one that has least else.
std::optional<std::uint32_t> plainestWith(std::span<const BakedClip> clips,
                                          const QStringList& wanted) {
    std::optional<std::uint32_t> best;
    qsizetype fewest = 0;
    for (std::uint32_t index = 0; index < clips.size(); ++index) {
        const QStringList words = wordsOf(clips[index].name);
        const auto has = [&](const QString& word) {
            return words.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(wanted, has) && (!best || words.size() < fewest)) {
            best = index;
            fewest = words.size();
        }
    }
    return best;
}

} // namespace

std::span<const MovementState> movementStates() {
    static constexpr std::array<MovementState, 10> states{{
        {"idle", "Loops while nothing else applies.",
         "idle,idling,breathe,breathing,survey,stand,standing,wait,hover"},
        {"run", "Moving on the ground. One cycle covers 3 cells.",
         "run,running,sprint,jog,gallop,walk,walking,walkcycle,trot,move,moving"},
        {"jump", "Rising. Plays once, and holds.", "jump start,jump,jumping,leap,hop"},
        {"fall", "Falling. Loops.", "fall,falling,jump idle,jump loop,airborne,air"},
        {"climb", "On a ladder. One cycle covers 2 cells.", "climb,climbing,ladder"},
        {"dash", "Dashing. Loops.", "dash,dashing,roll,slide,dodge"},
        {"carry-idle", "Standing with a load.", "carry idle,hold idle,holding both"},
        {"carry-run", "Running with a load.", "carry run,hold run,carry walk,hold walk"},
        {"carry-jump", "Jumping with a load.", "carry jump,hold jump"},
        {"shoot", "Plays once for each shot, over the other clip.", "shoot,shooting"},
    }};
    return states;
}

std::optional<std::uint32_t> guessClip(std::span<const BakedClip> clips, std::string_view state) {
    if (const auto same = std::ranges::find(clips, state, &BakedClip::name); same != clips.end()) {
        return static_cast<std::uint32_t>(same - clips.begin());
    }
    const auto known = std::ranges::find(movementStates(), state, &MovementState::name);
    const QString synonyms = toText(known == movementStates().end() ? state : known->synonyms);
    for (const QString& synonym : synonyms.split(',')) {
        if (const auto clip = plainestWith(clips, synonym.split(' '))) {
            return clip;
        }
    }
    return std::nullopt;
}

} // namespace gantry
