#pragma once

// The values of Problem::rule. Each comment says what Problem::suggestion then holds.

namespace gantry::rules {

constexpr auto noPlayer = "no-player";
constexpr auto noGoal = "no-goal";
constexpr auto insideWall = "inside-wall";
constexpr auto missingCompanion = "missing-companion"; ///< The component to add.
constexpr auto brokenLink = "broken-link";             ///< The id that it leads to.
constexpr auto idleLink = "idle-link";                 ///< The id that it leads to.
constexpr auto unlinked = "unlinked";
constexpr auto noAsset = "no-asset";
constexpr auto missingFile = "missing-file";           ///< A file with a near name, or nothing.
constexpr auto wrongCase = "wrong-case";               ///< The file's true name.
constexpr auto prefabCycle = "prefab-cycle";           ///< The prefab that closes the loop.
constexpr auto orphanedOverride = "orphaned-override"; ///< The path of the child that has gone.
constexpr auto badParent = "bad-parent";               ///< The parent's id.
constexpr auto unknownComponent = "unknown-component"; ///< A near name, or nothing.
constexpr auto unknownField = "unknown-field";         ///< A near name, or nothing.
constexpr auto badValue = "bad-value";
constexpr auto brokenScript = "broken-script"; ///< It does not load.
constexpr auto scriptError = "script-error";   ///< It failed in play.

} // namespace gantry::rules
