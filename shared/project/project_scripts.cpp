#include "shared/core/rules.h"
#include "shared/project/file_walk.h"
#include "shared/project/project.h"
#include "shared/script/scripts.h"

#include <algorithm>
#include <fstream>
#include <mutex>

namespace gantry {
namespace {

constexpr const char* scriptsFolder = "scripts";
/// How the definitions for the Lua language server start.
constexpr std::string_view definitionsMark = "---@meta";

/// A file that is too long is cut one byte past the limit, which is enough to refuse it.
Result<ScriptFile> readScript(const Path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    std::string text(std::min<std::uintmax_t>(size, maxScriptBytes + 1), '\0');
    if (std::ifstream stream(file, std::ios::binary); !stream.read(text.data(), std::ssize(text))) {
        return fail({.message = "The script cannot be read.", .remedy = "Check its permissions."});
    }
    return ScriptFile{file.string(), std::move(text)};
}

bool leadsToFile(const AssetPaths& paths, const std::string& reference, AssetKind kind) {
    if (!reference.starts_with(builtinPrefix) && !isAssetOfKind(reference, kind)) {
        return false;
    }
    std::error_code error;
    const Result<Path> file = paths.pathOf(reference, kind);
    return file && std::filesystem::is_regular_file(*file, error);
}

/// A registry, and all that it was made from.
struct Reading {
    std::vector<ScriptFile> files;
    Problems unreadable;
    std::map<std::pair<std::string, AssetKind>, bool> answers;
    RegistryPtr registry;

    bool stillHolds(const Reading& now, const AssetPaths& paths) const {
        return files == now.files && unreadable == now.unreadable &&
               std::ranges::all_of(answers, [&](const auto& answer) {
                   return leadsToFile(paths, answer.first.first, answer.first.second) ==
                          answer.second;
               });
    }
};

FoundFiles findScripts(const AssetPaths& paths) {
    if (paths.projectRoot().empty()) {
        return {};
    }
    FoundFiles found = findFiles(paths.projectRoot(), scriptsFolder);
    const auto isOther = [](const std::string& file) {
        return file != scriptsFolder && !isAssetOfKind(file, AssetKind::Script);
    };
    std::erase_if(found.files, isOther);
    std::erase_if(found.linksOut, isOther);
    return found;
}

Reading readScripts(const AssetPaths& paths) {
    Reading reading;
    // A link that leads out is asked for like the rest, so that its refusal is reported.
    auto [references, linksOut] = findScripts(paths);
    references.insert(references.end(), linksOut.begin(), linksOut.end());
    for (const std::string& reference : references) {
        Result<ScriptFile> script = paths.find(reference, AssetKind::Script).and_then(readScript);
        if (!script) {
            Problem& problem = reading.unreadable.emplace_back(script.error());
            problem.file = (paths.projectRoot() / reference).string();
            problem.rule = rules::brokenScript;
        } else if (!script->text.starts_with(definitionsMark)) {
            reading.files.push_back(std::move(*script));
        }
    }
    return reading;
}

} // namespace

std::vector<std::string> scriptsAt(const AssetPaths& paths) {
    return findScripts(paths).files;
}

RegistryPtr registryAt(const AssetPaths& paths) {
    Reading now = readScripts(paths);
    if (now.files.empty() && now.unreadable.empty()) {
        return builtinRegistry();
    }
    // Each level that is loaded asks again, and running every script each time would add up.
    static std::mutex mutex;
    static std::map<Path, Reading> latest;
    const std::scoped_lock lock(mutex);
    Reading& known = latest[paths.projectRoot()];
    if (!known.stillHolds(now, paths)) {
        const auto exists = [&](const std::string& reference, AssetKind kind) {
            return now.answers[{reference, kind}] = leadsToFile(paths, reference, kind);
        };
        now.registry = registryWith(now.files, exists, now.unreadable);
        known = std::move(now);
    }
    return known.registry;
}

} // namespace gantry
