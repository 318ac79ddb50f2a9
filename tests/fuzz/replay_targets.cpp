#include "shared/play/level_file.h"
#include "shared/replay/player_path.h"
#include "shared/replay/verdict.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"

namespace gantry::fuzz {
namespace {

/// Just past the first hash. A replay may rightly take days to play.
constexpr int mostTicksPlayed = 62;

void verify(Replay replay) {
    static const std::shared_ptr<const Level> level =
        test::must(
            loadLevel(fixturePaths().projectRoot() / "levels/keys.level.json", fixturePaths()))
            .level;
    for (const Waypoint& corner : replay.path) {
        std::ignore = isOffPath(replay.path, {corner.tick - 1, corner.position});
    }
    replay.inputs.resize(std::min(replay.inputs.length(), mostTicksPlayed));
    if (const Verdict verdict = verifyReplay(level, replay); !verdict.passed()) {
        require(!faultOf(verdict).message.empty(), "a failure is explained");
    }
}

} // namespace

bool runReplay(std::string_view bytes) {
    const auto replay = readReplay({"a.replay.json", std::string(bytes)});
    if (replay) {
        require(test::must(readReplay({"saved", writeReplay(*replay)})) == *replay,
                "a saved replay reads back the same");
        verify(*replay);
    }
    return replay.has_value();
}

bool runInputs(std::string_view bytes) {
    const auto inputs = Inputs::parse(bytes);
    if (!inputs) {
        return false;
    }
    require(Inputs::parse(inputs->toText()) == *inputs, "inputs read back the same");
    require(inputs->length() <= Inputs::maxTicks, "inputs keep to their limit");
    const int half = inputs->length() / 2;
    Inputs cut = *inputs;
    cut.resize(half);
    require(cut.length() == half && cut.at(half) == Buttons() &&
                (half == 0 || cut.at(half - 1) == inputs->at(half - 1)),
            "cutting inputs keeps what comes before");
    return true;
}

Texts replaySeeds() {
    Texts seeds = textsIn(fixturePaths().projectRoot() / "replays/keys.replay.json");
    std::ranges::move(textsIn("levels", ".replay.json"), std::back_inserter(seeds));
    seeds.emplace_back(R"({"format": "gantry-replay", "version": 1, "inputs": "3 right", "a": [1],
        "carried": {"lives": 1, "b": 2}, "path": [[0, 1.5, 1.75], [3, -9, 2]]})");
    return seeds;
}

Texts inputsSeeds() {
    Texts seeds{"30 right, 12 right JUMP,\r\n60\n0 fire grab, 999999000 up down left"};
    for (const std::string& text : replaySeeds()) {
        seeds.push_back(test::must(readReplay({"seed", text})).inputs.toText());
    }
    return seeds;
}

} // namespace gantry::fuzz
