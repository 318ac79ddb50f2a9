#pragma once

#include "shared/replay/inputs.h"
#include "shared/scene/collect.h"
#include "shared/scene/happening.h"
#include "shared/scene/memory.h"
#include "shared/sim/simulation.h"

namespace gantry {

/// All that it takes to draw a tick again, and to play on from it.
struct Snapshot {
    std::shared_ptr<const Level> level;
    World world;
    Memory memory;
};

/// One run of one level. The editor, the player and the command line all play through this, so
/// they cannot disagree.
class Session {
public:
    explicit Session(const std::shared_ptr<const Level>& level, Carried carried = {});
    /// `inputs` led to the snapshot. Those after its tick are left out.
    Session(Snapshot snapshot, Inputs inputs);

    Snapshot snapshot() const { return {level_, world_, memory_}; }

    /// Plays one tick. Once the level has ended only the picture moves on, so that the last
    /// explosion plays out: the World, its tick and the inputs stay as they are.
    void step(Buttons buttons);
    /// Plays `inputs` from the current tick up to tick `end`, or until the level ends.
    void playUntil(int end, const Inputs& inputs);

    const Level& level() const { return *level_; }
    const World& world() const { return world_; }
    const Progress& progress() const { return world_.progress(); }
    bool hasEnded() const { return progress().outcome != Outcome::Playing; }
    /// The buttons of every tick so far, which are all it takes to play this run again.
    const Inputs& inputs() const { return inputs_; }

    /// What happened in the latest call of step(), each with how it should look and sound.
    std::span<const Happening> happenings() const { return happenings_; }

    /// The errors and the printed lines of the latest call of step().
    const ScriptOutput& scriptOutput() const { return simulation_.scriptOutput(); }
    /// Every script error since this Session was made, each line of a script once.
    const Problems& scriptErrors() const { return scriptErrors_; }
    /// The words that a script has put on the screen, or empty.
    std::string message() const { return memory_.message(); }

    /// Whether every burst and shake has played out. Looping clips and emitters never stop.
    bool hasSettled() const { return memory_.echoes().empty(); }

    /// `blend` runs from 0, the tick before the latest, to 1, the latest.
    DrawList drawList(float blend = 1) const { return collect(level(), moment(blend)); }
    View view(glm::vec2 size, float blend = 1) const {
        return cameraView(level(), moment(blend), size);
    }

private:
    Moment moment(float blend) const;

    std::shared_ptr<const Level> level_;
    Simulation simulation_;
    World world_;
    World previous_;
    Inputs inputs_;
    std::vector<Happening> happenings_;
    Memory memory_;
    Problems scriptErrors_;
};

} // namespace gantry
