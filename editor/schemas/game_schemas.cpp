#include "editor/schemas/descriptions.h"
#include "shared/format/document_formats.h"
#include "shared/format/project_file.h"
#include "shared/input/bindings.h"
#include "shared/replay/inputs.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

Schema hashSchema() {
    return Schema::matching("^[0-9a-f]{16}$");
}

std::vector<SchemaKey> carriedKeys() {
    const Carried carried;
    return {
        {"lives", Schema::whole(1, Carried::maxLives), "With the one in use.", carried.lives},
        {"score", Schema::whole(0, Carried::maxScore), "In points.", carried.score},
        {"power", Schema::whole(0, Carried::maxPower), "Weapon power-ups.", carried.power},
    };
}

Schema controlsSchema(Button button) {
    const Bindings bindings;
    ValueList keys;
    for (int slot = 0; slot < Bindings::keysPerButton; ++slot) {
        keys.emplace_back(std::string(describe(bindings.key(button, slot)).name));
    }
    return Schema::object({
        {"keys", Schema::listOf(Schema::defined("a-key")),
         "Two places on the keyboard, by what a US one prints there.", keys},
        {"pad", Schema::defined("a-pad-button"), "As an Xbox pad names it.",
         std::string(nameOf(bindings.padButton(button)))},
    });
}

} // namespace

Schema projectSchema(const AssetPaths& paths) {
    const FileFormat format = formatOf(DocumentKind::Project);
    const Schema text = Schema::text().orNull();
    return fileSchema(
        format.name, format.version,
        {
            {"name", text, "The game's title."},
            {"id", hashSchema(),
             "Names the folder of the saved files. Change it in a copy that is another game."},
            {"levels", Schema::listOf(Schema::text().suggesting(paths.list(AssetKind::Level))),
             "In the order of play, as paths from this file's folder."},
            {"start", Schema::object(carriedKeys()), "What a new game begins with."},
            {"titleMusic", text.suggesting(paths.list(AssetKind::Music)),
             "Of the title screen and the ending. Empty is silence.", ProjectFile{}.titleMusic},
            {"ending", text, "Plain text, shown once the last level is won."},
            {"gameVersion", Schema::text(), "The game's own version, shown on its title screen."},
            {"icon", Schema::text().suggesting(paths.list(AssetKind::Image)),
             "The picture of the game's window and launcher. Without it, Gantry's own."},
            mergeConflictsKey(),
        });
}

Schema replaySchema(const AssetPaths& paths) {
    const Schema tick = Schema::whole(0, Inputs::maxTicks);
    const Schema place = Schema::number(-32'768, 32'768);
    return fileSchema(
        "gantry-replay", 1,
        {
            requiredKey("inputs", Schema::text().suggesting({"30 right, 12 right jump, 60"}),
                        fmt::format("Runs, between commas or line breaks: a number of ticks, then "
                                    "the buttons held, of {}.",
                                    fmt::join(buttonNames, " "))),
            {"level", Schema::text().suggesting(paths.list(AssetKind::Level)),
             "Its path from the project's root. Without it, the project's first."},
            {"carried", Schema::object(carriedKeys()), "What the player brought into the level."},
            {"outcome", Schema::choice(outcomeNames), "How the run should end."},
            {"fingerprint", hashSchema(),
             "Of the level as it was recorded. The hashes count only while it matches."},
            {"hashes", Schema::listOf(Schema::row({tick, hashSchema()})),
             "Rows of a tick and the state's hash then. The ticks rise."},
            {"path", Schema::listOf(Schema::row({tick, place, place})),
             "Rows of a tick and the player's x and y then. The ticks rise."},
        });
}

Schema progressSchema(const AssetPaths& /*paths*/) {
    std::vector<SchemaKey> arrival = carriedKeys();
    arrival.push_back({"number", Schema::whole(0, 1'000'000),
                       "Its place among the game's levels, or that of the one that led to it.", 0});
    return fileSchema(
        "gantry-progress", 1,
        {
            {"bestScore", Schema::whole(0, Carried::maxScore), "At the ending.", 0},
            {"continue", Schema::text().orNull(), "The level that Continue leads to.", ""},
            {"reached", Schema::mapOf(Schema::object(arrival)),
             "What was last brought into each level, by its path."},
        });
}

Schema optionsSchema(const AssetPaths& /*paths*/) {
    const Schema volume = Schema::whole(0, 100);
    std::vector<SchemaKey> keys{
        {"effectsVolume", volume, "In percent.", 100},
        {"musicVolume", volume, "In percent.", 80},
        {"fullScreen", Schema::flag(), "Otherwise the game is in a window.", false},
    };
    for (std::size_t button = 0; button < buttonNames.size(); ++button) {
        keys.push_back({std::string(buttonNames[button]),
                        controlsSchema(static_cast<Button>(button)), "What holds this button."});
    }
    std::vector<std::string_view> keyNames;
    std::ranges::transform(gameKeys(), std::back_inserter(keyNames), &KeyDescription::name);
    return fileSchema("gantry-options", 1, std::move(keys))
        .with("definitions", Record{{"a-key", Schema::choice(keyNames).keywords},
                                    {"a-pad-button", Schema::choice(padButtonNames).keywords}});
}

} // namespace gantry
