#pragma once

// The values of Problem::rule. A comment beside one says what Problem::suggestion then holds.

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
constexpr auto tooLarge = "too-large";
constexpr auto layerKey = "layer-key"; ///< The key at fault, as `layer/key`.

// A script that does not load, and one that fails in play.
constexpr auto brokenScript = "broken-script";
constexpr auto scriptError = "script-error";

} // namespace gantry::rules
