#pragma once

#include "shared/play/session.h"

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace gantry {

enum class MarkKind : std::uint8_t { Death, Pickup, Checkpoint, Win, Edit };

/// Something worth going back to.
struct Mark {
    int tick = 0;
    MarkKind kind{};

    bool operator==(const Mark&) const = default;
};

/// Where an entity's centre was at each tick, from `firstTick` until it was gone.
struct Trail {
    EntityId id;
    int firstTick = 0;
    std::vector<Vec2> points;
};

/// A recorded run that can be shown at any tick, played on from there, and edited on the way.
///
/// It keeps the inputs and a snapshot every so often, and plays what lies between them again.
/// Copies share their snapshots, so one is cheap, and another thread may work on it.
class Timeline {
public:
    Timeline(const std::shared_ptr<const Level>& level, Carried carried, Inputs inputs = {});

    /// The game at the tick that is shown.
    const Session& session() const { return session_; }
    int tick() const { return session_.progress().tick; }
    /// Of the whole run, the part ahead included.
    const Inputs& inputs() const { return inputs_; }
    Carried carried() const { return carried_; }
    /// How far it has been played so far. Marks reach up to here.
    int known() const { return known_; }
    /// The tick at which the level was won or lost, if that is known.
    std::optional<int> end() const { return end_; }
    /// Where the recording or the level ends, whichever is first.
    int length() const { return std::min(inputs_.length(), end_.value_or(Inputs::maxTicks)); }
    /// In the order of their ticks.
    const std::vector<Mark>& marks() const { return marks_; }
    /// Grows whenever the run becomes a different one.
    int revision() const { return revision_; }

    /// Plays one tick as it was recorded. Past the recording nothing is held.
    void advance();
    /// Plays one tick with `buttons`, in place of all that lay ahead.
    void record(Buttons buttons);
    /// Drops all that lies ahead.
    void cut();
    /// Goes to a tick, or to the level's end if that comes sooner.
    void seek(int tick, const std::stop_token& stop = {});

    /// Has the game go on from this tick in an edited level. See adopt().
    void editHere(const std::shared_ptr<const Level>& edited);
    /// Plays the inputs again in an edited level, up to the tick that was last asked for. They
    /// start `lookBack` ticks before it, but never before an editHere(), which they relied on.
    /// From the start, that gives the very run that a fresh load would. Says whether it went as far
    /// back as it can.
    bool playAgain(const std::shared_ptr<const Level>& edited, int lookBack = Inputs::maxTicks,
                   const std::stop_token& stop = {});
    /// Takes the past and future of a copy that has been played further, and keeps its own place.
    void replaceHistory(Timeline other);

    /// The paths of some of the level's entities between two ticks, both included.
    std::vector<Trail> trails(std::span<const EntityId> ids, int first, int last) const;
    /// The same for the player, and far quicker where the run is known. It has no id.
    Trail playerTrail(int first, int last) const;

private:
    struct Keyframe {
        int tick = 0;
        std::shared_ptr<const Snapshot> snapshot;
        /// Set where the level changes: the game at this tick before it did.
        std::shared_ptr<const Snapshot> beforeEdit;
        bool wasPlayed = false; ///< Whether the designer played on through that change.
    };

    /// The latest one that is not after `tick`.
    std::vector<Keyframe>::const_iterator keyframeAt(int tick) const;
    /// Calls `visit` with the game at each tick from `first` to `last`, or to the level's end.
    void visitTicks(int first, int last,
                    const std::function<void(const Level&, const World&)>& visit) const;
    void restore(const Keyframe& keyframe);
    void note();
    void thinOut();
    void forgetAhead();
    void changeLevel(const std::shared_ptr<const Level>& edited, bool wasPlayed);

    std::shared_ptr<const Level> latest_;
    Carried carried_;
    Inputs inputs_;
    Session session_;
    std::vector<Keyframe> keyframes_;
    std::vector<Mark> marks_;
    std::vector<std::optional<Vec2>> path_; ///< Of the player, at each tick that is known.
    int interval_;                          ///< Ticks between keyframes.
    int wanted_ = 0; ///< Past tick() while an edit has made the level end early.
    int known_ = 0;
    std::optional<int> end_;
    int revision_ = 0;
};

} // namespace gantry
