#include "editor/model/script_edits.h"

#include "editor/model/own_components.h"
#include "shared/core/text.h"
#include "shared/format/document_file.h"
#include "shared/schema/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <sstream>

namespace gantry {
namespace {

constexpr std::string_view nameInTemplate = "NewComponent";
constexpr std::size_t longestName = 64;

bool isOfName(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

Result<void> checkName(const Registry& registry, const std::string& name) {
    if (name.empty() || std::isalpha(static_cast<unsigned char>(name.front())) == 0 ||
        name.size() > longestName || !std::ranges::all_of(name, isOfName)) {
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

/// The word in the first `name = "word"`, which is found even in text that is not Lua.
std::string nameGivenIn(std::string text) {
    constexpr std::string_view opening = "name=\"";
    std::erase(text, ' ');
    std::ranges::replace(text, '\'', '"');
    const std::size_t at = text.find(opening);
    if (at == std::string::npos) {
        return {};
    }
    text.erase(0, at + opening.size());
    return {text.begin(), std::ranges::find_if_not(text, isOfName)};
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

/// Zero if they do not say.
int revisionOf(std::string_view definitions) {
    constexpr std::string_view opening = "\n-- Revision ";
    int revision = 0;
    if (const std::size_t at = definitions.find(opening); at != std::string_view::npos) {
        definitions.remove_prefix(at + opening.size());
        std::from_chars(definitions.data(), definitions.data() + definitions.size(), revision);
    }
    return revision;
}

bool hasLinesBeyond(const std::string& text, const std::string& other) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (other.find(line) == std::string::npos) {
            return true;
        }
    }
    return false;
}

/// Writing follows links, and those of a stranger's project could lead to any file.
Result<void> writeUnlessLinked(const Path& root, const Path& file, const std::string& text) {
    if (std::error_code error; is_symlink(file, error) || !isInside(file, root)) {
        return {};
    }
    return writeFileAtomically(file, text);
}

std::vector<ReferencePlace> placesOf(const std::string& component, const Document& document) {
    std::vector<ReferencePlace> places;
    if (document.kind == DocumentKind::Component &&
        document.settings.text("component") == component) {
        places.push_back({.part = component});
    }
    for (const auto& [id, record] : document.entities) {
        const std::string& label = record.name.empty() ? id : record.name;
        if (record.components.findRecord(component)) {
            places.push_back({.entity = id, .label = label, .part = component});
        }
        for (const Member& child : record.overrides) {
            if (const auto* set = child.value.as<Record>(); set && set->findRecord(component)) {
                places.push_back(
                    {.entity = id + "/" + child.name, .label = label, .part = component});
            }
        }
    }
    return places;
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

Result<void> refreshDefinitions(const AssetPaths& paths) {
    const Path& root = paths.projectRoot();
    const Path file = root / scriptDefinitions;
    if (std::error_code error; root.empty() || !is_regular_file(file, error)) {
        return {};
    }
    const auto old = readFile(file);
    const auto latest = readFile(paths.builtinRoot() / scriptDefinitions);
    if (!old || !latest) {
        return fail(old ? latest.error() : old.error());
    }
    if (!old->starts_with("---@meta") || revisionOf(*old) >= revisionOf(*latest)) {
        return {};
    }
    if (revisionOf(*old) == 0 && hasLinesBeyond(*old, *latest)) {
        if (auto kept = writeUnlessLinked(root, Path(file) += ".old", *old); !kept) {
            return kept;
        }
    }
    return writeUnlessLinked(root, file, *latest);
}

Result<void> provideDefinitions(const AssetPaths& paths) {
    const Path& root = paths.projectRoot();
    if (std::error_code error; root.empty() || exists(root / scriptDefinitions, error)) {
        return {};
    }
    return readFile(paths.builtinRoot() / scriptDefinitions).and_then([&](const std::string& text) {
        return writeUnlessLinked(root, root / scriptDefinitions, text);
    });
}

std::string componentOfScript(const Registry& registry, const Path& file) {
    for (const ComponentType& type : registry.types()) {
        if (std::error_code error; type.category == Category::Scripts && type.script &&
                                   equivalent(Path(type.script->file), file, error)) {
            return type.name;
        }
    }
    return nameGivenIn(readFile(file).value_or(""));
}

const Problem* faultOfScript(const Registry& registry, const std::string& component) {
    const auto found = std::ranges::find_if(registry.problems(), [&](const Problem& problem) {
        return problem.severity == Severity::Error &&
               componentOfScript(registry, problem.file) == component;
    });
    return found == registry.problems().end() ? nullptr : &*found;
}

Path scriptOfComponent(const Registry& registry, const std::string& component) {
    if (const ComponentType* type = registry.find(component)) {
        return type->script ? type->script->file : "";
    }
    const Problem* fault = faultOfScript(registry, component);
    return fault ? fault->file : "";
}

Usages findScriptUsages(OpenProject& project, const std::string& reference, bool asSaved) {
    Usages usages;
    const Path root = project.paths().projectRoot();
    const std::string component = componentOfScript(*project.registry(), root / reference);
    const auto search = [&](const Document& document, const std::string& file, OpenFile* open) {
        for (const ReferencePlace& place : placesOf(component, document)) {
            usages.found.push_back({file, open, place});
        }
    };
    for (OpenFile& open : project.files()) {
        if (!asSaved && (!open.path.empty() || open.isModified())) {
            search(open.level->document(), project.referenceOf(open), &open);
        }
    }
    for (const auto& [file, kind] : filesOf(*project.project())) {
        if (!isDocument(kind) || (!asSaved && project.find(root / file))) {
            continue;
        }
        const auto read = SourceText::read(root / file).and_then([](const SourceText& source) {
            return readDocument(source, kindOfFile(source.name()));
        });
        if (read) {
            search(read->document, file, nullptr);
        } else {
            usages.unreadable.push_back(read.error());
        }
    }
    return usages;
}

} // namespace gantry
