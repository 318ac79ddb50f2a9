#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gantry {

/// What the simulation tells the eye and the ear about.
enum class EventKind : std::uint8_t {
    Step,
    Jump,
    Land,
    Dash,
    Grab,
    Throw,
    PutDown,
    Bounce,
    Shoot,
    Impact,
    Hurt,
    Stomp,
    Break,
    Destroy,
    LoseLife,
    Respawn,
    Collect,
    PowerUp,
    Checkpoint,
    Teleport,
    TurnOn,
    TurnOff,
    Door,
    Unlock,
    Spawn,
    Warn,
    Charge,
    Beam,
    Win,
    Lose
};

/// In the order of EventKind's values.
constexpr std::array<std::string_view, 30> eventNames{
    "step",    "jump",     "land",       "dash",     "grab",    "throw",    "put-down",  "bounce",
    "shoot",   "impact",   "hurt",       "stomp",    "break",   "destroy",  "lose-life", "respawn",
    "collect", "power-up", "checkpoint", "teleport", "turn-on", "turn-off", "door",      "unlock",
    "spawn",   "warn",     "charge",     "beam",     "win",     "lose"};

/// A look for particles.
enum class Effect : std::uint8_t {
    None,
    Dust,
    Sparks,
    Flash,
    Smoke,
    Fire,
    Sparkle,
    Debris,
    Explosion,
    Ring
};

/// In the order of Effect's values.
constexpr std::array<std::string_view, 10> effectNames{
    "none", "dust", "sparks", "flash", "smoke", "fire", "sparkle", "debris", "explosion", "ring"};

} // namespace gantry
