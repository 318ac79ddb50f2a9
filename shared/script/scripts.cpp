#include "shared/script/scripts.h"

#include "shared/components/scripted.h"
#include "shared/core/rules.h"
#include "shared/core/text.h"
#include "shared/document/displaced.h"
#include "shared/script/description.h"
#include "shared/script/hidden_state.h"
#include "shared/script/printable.h"
#include "shared/script/runner.h"
#include "shared/script/sandbox.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// The built-in components that are older than scripts. Never add to this: a project may have taken
/// any other name, and must go on working when a new component comes with the same one.
constexpr std::string_view reservedNames =
    " Aim Beam Bouncer Breakable Camera CameraZone Carrier Chase Checkpoint Collectible Collidable"
    " Conveyor Counter Cues Damage Door Dormant Emitter Facing Gate Goal Gravity Health Hitbox"
    " HorizontalVelocity Key Light Lock Model PathFollower Patrol Phases Pickupable"
    " PlayerController PowerUp PressurePlate Projectile Pushable Reward Scroller Ship Sign Signal"
    " Spawner Sprite Switch Team Teleporter Timer Transform Trigger Turret Walker Watcher Weapon ";

Problem brokenScript(const ScriptFile& file, int line, std::string message,
                     const std::string& component) {
    return {.message = std::move(message),
            .file = file.file,
            .line = std::max(line, 1),
            .component = component,
            .rule = rules::brokenScript};
}

void findAssets(Script& script, const ComponentType& type, const AssetTest& exists) {
    Record defaults;
    for (const Field& field : type.fields) {
        defaults.set(field.name, field.defaultValue);
    }
    visitReferences(type.fields, defaults, FieldKind::Asset,
                    [&](const Field& field, const std::string& reference) {
                        script.assets.emplace(reference, field.assetKind);
                    });
    for (const std::string& word : script.quoted) {
        for (const AssetKind kind : {AssetKind::Prefab, AssetKind::Sound, AssetKind::Model,
                                     AssetKind::Image, AssetKind::Level}) {
            if (exists && exists(word, kind)) {
                script.assets.emplace(word, kind);
            }
        }
    }
}

/// A sound that is not there would be missed in silence, and a prefab only once it is spawned.
void checkFilesNamed(const Script& script, const AssetTest& exists, Problems& problems) {
    const script::Source source(script.text);
    for (const auto& [method, kind, noun] : {std::tuple{"playSound", AssetKind::Sound, "sound"},
                                             {"spawn", AssetKind::Prefab, "prefab"}}) {
        for (const auto& [reference, line] : source.firstArguments(method)) {
            if (exists && !reference.empty() && !script.assets.contains({reference, kind})) {
                problems.push_back(
                    {.message =
                         fmt::format("There is no {} \"{}\".", noun, script::printable(reference)),
                     .remedy =
                         "Give its path from the project's folder, or \"builtin:\" and a name.",
                     .severity = Severity::Warning,
                     .file = script.file,
                     .line = line,
                     .rule = rules::brokenScript});
            }
        }
    }
}

/// What a file makes may stay for as long as the game does, so all of them share `bytesLeft`.
Result<ComponentType> describe(const ScriptFile& file, const AssetTest& exists,
                               std::int64_t& bytesLeft) {
    if (file.text.size() > maxScriptBytes) {
        return fail(brokenScript(file, 1, "A script may be at most 256 KB long.", {}));
    }
    const script::Source source(file.text);
    ComponentType type{.category = Category::Scripts, .switchable = true};
    Script made{.file = file.file,
                .text = file.text,
                .quoted = source.quoted(),
                .canWin = source.callsMethod("win"),
                .makeRunner = script::makeRunner};
    script::Sandbox sandbox;
    script::Allowance allowance{.bytes = bytesLeft};
    const auto failure = sandbox.protect(allowance, [&](lua_State* lua) {
        sandbox.runFile(source);
        readDescription(lua, source, type, made.callbacks);
        if (reservedNames.find(' ' + type.name + ' ') != std::string_view::npos) {
            script::raiseAt(lua, source.lineOfAssignment("name"),
                            type.name + " is a built-in component. Choose another name.");
        }
        script::forbidHiddenState(lua);
    });
    if (failure) {
        return fail(brokenScript(file, failure->line,
                                 "The script does not load: " + failure->message, type.name));
    }
    bytesLeft = allowance.bytes;
    findAssets(made, type, exists);
    type.script = std::make_shared<const Script>(std::move(made));
    return type;
}

/// A built-in component that is newer than a script gives its name up to it.
void makeWay(std::vector<ComponentType>& builtins, const std::string& name) {
    const std::string other = displacedName(name);
    for (ComponentType& type : builtins) {
        type.name = type.name == name ? other : type.name;
        std::ranges::replace(type.needs, name, other);
    }
}

/// Drops what a script needs and nobody has, which no designer could add.
void checkNeeds(std::vector<ComponentType>& types, Problems& problems) {
    std::vector<std::string> names;
    for (const ComponentType& type : types) {
        if (type.category != Category::Internal) {
            names.push_back(type.name);
        }
    }
    for (ComponentType& type : types) {
        std::erase_if(type.needs, [&](const std::string& needed) {
            if (!type.script || std::ranges::count(names, needed) > 0) {
                return false;
            }
            problems.push_back({.message = fmt::format("{} needs \"{}\", which is no component.",
                                                       type.name, needed),
                                .remedy = didYouMean(needed, names),
                                .severity = Severity::Warning,
                                .file = type.script->file,
                                .line = script::Source(type.script->text).lineOfAssignment("needs"),
                                .rule = rules::brokenScript});
            return true;
        });
    }
}

} // namespace

RegistryPtr registryWith(const std::vector<ScriptFile>& files, const AssetTest& exists,
                         Problems unreadable, std::vector<ComponentType> builtins) {
    Problems problems = std::move(unreadable);
    // In the order of their names, so that moving a file changes nothing in play.
    std::map<std::string, ComponentType> scripts;
    std::int64_t bytesLeft = script::maxBytes;
    for (const ScriptFile& file : files) {
        Result<ComponentType> type = describe(file, exists, bytesLeft);
        if (!type) {
            problems.push_back(type.error());
        } else if (const auto [known, isNew] = scripts.emplace(type->name, *type); !isNew) {
            problems.push_back(brokenScript(file,
                                            script::Source(file.text).lineOfAssignment("name"),
                                            fmt::format("{} is named {} too. Choose another name.",
                                                        known->second.script->file, type->name),
                                            type->name));
        }
    }
    std::vector<ComponentType> types = std::move(builtins);
    for (const auto& [name, type] : scripts) {
        makeWay(types, name);
        checkFilesNamed(*type.script, exists, problems);
    }
    for (auto& [name, type] : scripts) {
        types.push_back(std::move(type));
        types.push_back(describeScriptRun(name));
    }
    checkNeeds(types, problems);
    return std::make_shared<const Registry>(std::move(types), std::move(problems));
}

} // namespace gantry
