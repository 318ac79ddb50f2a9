#include "editor/import/map/map_import.h"

#include "editor/import/ldtk/ldtk_reader.h"
#include "editor/import/map/level_update.h"
#include "editor/import/map/map_level.h"
#include "editor/import/map/map_losses.h"
#include "editor/import/map/map_words.h"
#include "editor/import/map/record_search.h"
#include "editor/import/tiled/tiled.h"
#include "shared/format/document_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

bool isThere(const Project& project, const std::string& path) {
    std::error_code error;
    return !path.empty() && exists(project.root / path, error);
}

Result<Document> readLevel(const SourceText& source) {
    return readDocument(source, DocumentKind::Level).map([](ReadDocument read) {
        return std::move(read.document);
    });
}

/// A prefab of the project's own that is named as a kind is, is a better guess than any other.
void preferOwnPrefabs(const Project& project, MapMapping& mapping) {
    std::vector<std::pair<NameWords, std::string>> own;
    for (const std::string& prefab : project.paths().list(AssetKind::Prefab)) {
        const NameWords name(Path(prefab).stem().stem().string());
        if (!prefab.starts_with(builtinPrefix) && name != NameWords("")) {
            own.emplace_back(name, prefab);
        }
    }
    for (ObjectRule& rule : mapping.objects) {
        const NameWords kind(rule.kind);
        for (const auto& [name, prefab] : own) {
            rule.prefab = name == kind ? prefab : rule.prefab;
        }
    }
}

/// Gives each of `rules` the `choice` of the saved one with the same key.
template <class Rule, class Key, class Choice>
void keepChoices(const std::vector<Rule>& saved, std::vector<Rule>& rules, Key keyOf,
                 Choice Rule::* choice) {
    std::map<std::invoke_result_t<Key, Rule>, Choice> choices;
    for (const Rule& rule : saved) {
        choices.try_emplace(keyOf(rule), rule.*choice);
    }
    for (Rule& rule : rules) {
        if (const auto found = choices.find(keyOf(rule)); found != choices.end()) {
            rule.*choice = found->second;
        }
    }
}

void applySaved(const MapMapping& saved, MapMapping& mapping) {
    mapping.pixelsPerUnit = saved.pixelsPerUnit;
    keepChoices(
        saved.terrain, mapping.terrain,
        [](const TerrainRule& rule) { return std::tuple(rule.source, rule.layer, rule.name); },
        &TerrainRule::cell);
    keepChoices(
        saved.objects, mapping.objects, [](const ObjectRule& rule) { return rule.kind; },
        &ObjectRule::prefab);
}

/// Adds the level that `text` holds, or brings the one that `entry` names up to date with it.
Result<void> addLevel(const Project& project, const std::string& name, const std::string& text,
                      RecordedLevel& entry, Import& import) {
    // What is compared with files must itself have been through one.
    const auto fresh = readLevel(SourceText(name, text));
    if (!fresh) {
        return fail(fresh.error());
    }
    const bool hasBase = isThere(project, entry.base);
    if (hasBase && isThere(project, entry.path)) {
        const auto base = SourceText::read(project.root / entry.base).and_then(readLevel);
        const auto saved = SourceText::read(project.root / entry.path);
        const auto ours = saved.and_then(readLevel);
        if (!base || !ours) {
            return fail(base ? ours.error() : base.error());
        }
        const UpdatedLevel updated = updateLevel(*base, *ours, *fresh);
        for (const std::string& clash : updated.clashes) {
            import.warn(project.root / entry.path,
                        fmt::format("Both the map and the level have changed {}. The level's "
                                    "change is kept.",
                                    clash));
        }
        const std::string written = writeDocument(updated.document);
        if (!saved->firstComment()) {
            import.add(project, {entry.path, written, {}, true});
        } else if (written != writeDocument(*ours)) {
            return fail({.message = "The level has comments, which importing again would drop.",
                         .remedy = "Take them out, or save the level in the editor.",
                         .file = saved->name()});
        }
    } else {
        const std::string wanted = "levels/" + safeFileName(name) + ".level.json";
        entry.path = wanted;
        // Even an equal level is another map's, and must not follow this one.
        for (int number = 2;
             isThere(project, entry.path) || std::ranges::count(import.levels, entry.path) > 0;
             ++number) {
            entry.path = numbered(wanted, number);
        }
        entry.path = import.add(project, {entry.path, text});
    }
    entry.base = import.add(
        project, {hasBase ? entry.base : "imports/" + levelStem(entry.path) + ".base.json",
                  text,
                  {},
                  hasBase});
    import.levels.push_back(entry.path);
    return {};
}

} // namespace

Result<SourceMap> readMap(const ImportRequest& request) {
    return isLdtkFile(request.source) ? readLdtk(request) : readTiled(request);
}

Result<ProposedMapping> proposeMapping(const ImportRequest& request, const SourceMap& map) {
    const auto record = findRecord(request, map);
    if (!record) {
        return fail(record.error());
    }
    ProposedMapping proposed{.mapping = guessMapping(map)};
    preferOwnPrefabs(request.project, proposed.mapping);
    if (!record->path.empty()) {
        applySaved(record->mapping, proposed.mapping);
    }
    for (const auto& [id, level] : record->levels) {
        if (isThere(request.project, level.path)) {
            proposed.earlierLevels.push_back(level.path);
        }
    }
    return proposed;
}

Result<Import> convertMap(const ImportRequest& request, const SourceMap& map,
                          const MapMapping& mapping) {
    const Project& project = request.project;
    auto record = findRecord(request, map);
    if (!record) {
        return fail(record.error());
    }
    Import import{.warnings = map.warnings};
    std::ranges::copy(record->guesses, std::back_inserter(import.warnings));
    MapFiles files(request, map, *record, import);
    NamedFiles namedFiles(request, files, import);
    Prefabs prefabs = prefabsAt(project.paths());
    const double unit = mapping.pixelsPerUnit;
    const bool keepsScale = record->mapping.pixelsPerUnit == unit;
    for (double done = 0; const MapLevel& level : map.levels) {
        if (const auto going = request.reach("Converting " + level.name, done); !going) {
            return fail(going.error());
        }
        done += 1 / static_cast<double>(map.levels.size());
        RecordedLevel& entry = record->levels[level.id];
        if (!keepsScale || !isThere(project, entry.path)) {
            entry.floor = std::ceil(level.size.y / unit) * unit;
        }
        const auto added =
            convertLevel({map, mapping, files, namedFiles, prefabs, import}, level,
                         {unit, entry.floor})
                .and_then([&](const Document& made) {
                    return addLevel(project, level.name, writeDocument(made), entry, import);
                });
        if (!added) {
            return fail(added.error());
        }
    }
    // The unused ones too, to paint with.
    for (std::size_t place = 1; place <= map.tilesets.size(); ++place) {
        if (!files.hasTileset(place)) {
            import.assets.push_back(files.tileset(place, map.grid));
        }
    }
    if (!map.levels.empty()) {
        import.assets.clear();
    }
    if (const auto& failure = files.failure()) {
        return fail(*failure);
    }
    for (const auto& [id, level] : record->levels) {
        if (std::ranges::count(import.levels, level.path) == 0 && isThere(project, level.path)) {
            import.warn(project.root / level.path,
                        "The map no longer has this level, which is left as it is.");
        }
    }
    files.images().listOutsiders();
    listLosses(project, map, mapping, import);
    record->mapping = mapping;
    const bool isSaved = !record->path.empty();
    import.add(
        project,
        {isSaved ? record->path : usualRecordPath(map.file), writeRecord(*record), {}, isSaved});
    return import;
}

Result<Import> importMap(const ImportRequest& request) {
    return readMap(request).and_then([&](const SourceMap& map) {
        return proposeMapping(request, map).and_then([&](const ProposedMapping& proposed) {
            return convertMap(request, map, proposed.mapping);
        });
    });
}

} // namespace gantry
