#include "editor/import/map/map_words.h"

#include "shared/core/text.h"
#include "shared/project/asset_paths.h"

#include <fmt/format.h>

#include <array>

namespace gantry {
namespace {

constexpr std::string_view collisionWords =
    "collision|collide|collider|collidable|solid|blocked|blocking|obstacle|hitbox|impassable";

/// The first row that fits holds, in both tables.
constexpr std::array<std::pair<std::string_view, Cell>, 7> terrainWords{{
    {"ladder|climb|climbable|rope|vine", Cell::Ladder},
    {"hazard|spike|lava|acid|death|deadly|kill|danger|damage|hurt|trap", Cell::Hazard},
    {"one way|oneway|jump through|jumpthrough|jump thru|pass through|passthrough|semisolid|"
     "semi solid",
     Cell::OneWay},
    {"no collision|non solid|nonsolid|not solid", Cell::Empty},
    {collisionWords, Cell::Solid},
    {"background|backdrop|bg|back|behind|deco|decor|decoration|detail|shadow|shading|sky|cloud|"
     "parallax|fringe|above|overlay|water|air|empty|coin|item|pickup|collectible|light",
     Cell::Empty},
    {"ground|floor|wall|platform|terrain|block|brick|dirt|stone|rock|grass|land|earth|ice|sand|"
     "metal|bound|boundary|slope|ramp",
     Cell::Solid},
}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 16> prefabWords{{
    {"moving platform|lift|elevator", "lift"},
    {"fly|flies|flying|flyer|bat|bird|bee|drone", "drone"},
    {"enemy|enemies|mob|monster|slime|crawler|zombie|skeleton|goblin|spider|snail", "crawler"},
    {"turret|cannon", "turret"},
    {"checkpoint|check point|save point|savepoint|respawn", "checkpoint"},
    {"goal|exit|finish|flag|level end|end point|endpoint|win", "goal"},
    {"heart|health|potion", "heart"},
    {"key", "key"},
    {"coin|gem|diamond|jewel|gold|treasure|cherry|collectible|collectable|pickup|item", "coin"},
    {"crate", "crate"},
    {"spring|bouncer|trampoline|jump pad", "bouncer"},
    {"teleporter|teleport", "teleporter"},
    {"switch|lever|button", "switch"},
    {"sign|signpost", "sign"},
    {"camera|light|npc", ""},
    {"player|hero|start|spawn|spawnpoint|playerstart|playerspawn", "player"},
}};

bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

} // namespace

NameWords::NameWords(std::string_view name) : words_(" ") {
    for (char before = 0; const char letter : name) {
        const bool isLetter =
            isLower(letter) || isUpper(letter) || static_cast<unsigned char>(letter) >= 0x80U;
        if ((!isLetter || (isUpper(letter) && isLower(before))) && !words_.ends_with(' ')) {
            words_ += ' ';
        }
        if (isLetter) {
            words_ += letter;
        }
        before = letter;
    }
    words_ = lowerCase(words_.ends_with(' ') ? words_ : words_ + ' ');
}

bool NameWords::has(std::string_view choices) const {
    while (!choices.empty()) {
        const std::string_view word = choices.substr(0, choices.find('|'));
        for (auto at = words_.find(word); at != std::string::npos; at = words_.find(word, at + 1)) {
            const std::string_view rest = std::string_view(words_).substr(at + word.size());
            if (at > 0 && words_[at - 1] == ' ' &&
                (rest.starts_with(' ') || rest.starts_with("s "))) {
                return true;
            }
        }
        choices.remove_prefix(std::min(word.size() + 1, choices.size()));
    }
    return false;
}

std::optional<Cell> terrainNamed(std::string_view name) {
    const NameWords words(name);
    if (words.has("slope|ramp") && words.has("left|right")) {
        return words.has("left") ? Cell::SlopeLeft : Cell::SlopeRight;
    }
    for (const auto& [choices, cell] : terrainWords) {
        if (words.has(choices)) {
            return cell;
        }
    }
    return std::nullopt;
}

std::optional<Cell> terrainInProperties(const Record& properties) {
    std::optional<Cell> found;
    for (const auto& [name, value] : properties) {
        std::optional<Cell> cell;
        if (value == Value(true) || value == "true") {
            cell = terrainNamed(name);
        } else if (const auto* text = value.as<std::string>();
                   text && NameWords(name).has("type|kind|collision")) {
            cell = *text == "static" ? Cell::Solid : terrainNamed(*text);
        }
        // What is both solid and one-way is one-way.
        if (cell.value_or(Cell::Empty) > found.value_or(Cell::Empty)) {
            found = cell;
        }
    }
    return found;
}

bool namesCollision(std::string_view name) {
    return NameWords(name).has(collisionWords) && terrainNamed(name) != Cell::Empty;
}

bool namesForeground(std::string_view name) {
    return NameWords(name).has("above|overlay|overhead");
}

std::string prefabNamed(std::string_view name) {
    const NameWords words(name);
    for (const auto& [choices, prefab] : prefabWords) {
        if (words.has(choices)) {
            return prefab.empty() ? "" : fmt::format("{}{}", builtinPrefix, prefab);
        }
    }
    return {};
}

} // namespace gantry
