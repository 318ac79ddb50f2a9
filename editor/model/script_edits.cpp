#include "editor/model/script_edits.h"

#include "editor/model/own_components.h"
#include "editor/model/script_components.h"
#include "editor/model/script_definitions.h"
#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace gantry {
namespace {

constexpr std::string_view nameInTemplate = "NewComponent";
constexpr std::size_t longestName = 64;

Result<void> checkName(const Registry& registry, const std::string& name) {
    if (name.empty() || std::isalpha(static_cast<unsigned char>(name.front())) == 0 ||
        name.size() > longestName || !std::ranges::all_of(name, isOfComponentName)) {
        return fail({.message = fmt::format("A name starts with a letter from A to Z, and has up "
                                            "to {} letters and digits.",
                                            longestName)});
    }
    if (registry.indexOf(name) || faultOfScript(registry, name)) {
        return fail({.message = fmt::format("There is a component called {}.", name),
                     .remedy = "Choose another name."});
    }
    return {};
}

Result<FileContents> filesFor(const AssetPaths& paths, const std::string& name,
                              const std::string& reference) {
    auto script = readFile(paths.builtinRoot() / "scripts/template.lua");
    const auto definitions = readFile(paths.builtinRoot() / scriptDefinitions);
    if (!script || !definitions) {
        return fail(script ? definitions.error() : script.error());
    }
    if (const std::size_t at = script->find(nameInTemplate); at != std::string::npos) {
        script->replace(at, nameInTemplate.size(), name);
    }
    FileContents files{{reference, *script}};
    if (std::error_code error; !exists(paths.projectRoot() / scriptDefinitions, error)) {
        files[scriptDefinitions] = *definitions;
    }
    return files;
}

} // namespace

std::string componentNameFor(std::string_view typed) {
    std::string name;
    bool startsWord = true;
    for (const char letter : typed) {
        const bool isGap = letter == ' ' || letter == '-';
        if (!isGap) {
            const auto capital = std::toupper(static_cast<unsigned char>(letter));
            name += startsWord ? static_cast<char>(capital) : letter;
        }
        startsWord = isGap;
    }
    return name;
}

Result<std::string> addScript(Transaction& edit, OpenProject& project, const std::string& name,
                              std::span<const EntityId> entities, DiskWatcher watcher) {
    const std::string reference = "scripts/" + fileStemFor(toWords(name)) + ".lua";
    const AssetPaths paths = project.paths();
    if (const auto named = checkName(*project.registry(), name); !named) {
        return fail(named.error());
    }
    if (std::error_code error; exists(paths.projectRoot() / reference, error)) {
        return fail({.message = fmt::format("There is a file called \"{}\".", reference),
                     .remedy = "Choose another name."});
    }
    return filesFor(paths, name, reference)
        .and_then([&](const FileContents& files) {
            return addFiles(edit, project, files, std::move(watcher));
        })
        .map([&] {
            // By name, since the registry learns of the script only once the step is made.
            editOwnComponents(edit, entities, [&](const ResolvedEntity& entity, Record& own) {
                if (!entity.components.contains(name)) {
                    own.set(name, Record());
                }
            });
            return std::string(reference);
        });
}

} // namespace gantry
