#include "editor/import/map/record_search.h"

#include "editor/import/map/map_likeness.h"
#include "shared/format/document_file.h"
#include "shared/format/json_reader.h"
#include "shared/project/confinement.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gantry {
namespace {

namespace fs = std::filesystem;

/// The first release wrote an absolute `source`, and the way from the project under this key.
constexpr const char* formerSourceKey = "sourceFromProject";

/// How alike two things must be for one to be taken for the other.
constexpr double alike = 0.5;
/// For a map whose name has changed too, as levels are often begun as copies of each other.
constexpr double allButSame = 0.9;

std::vector<Path> recordFiles(const Path& root) {
    std::vector<Path> files;
    std::error_code error;
    fs::directory_iterator entry(root / "imports", error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        if (entry->path().native().ends_with(".import.json") && isInProject(entry->path(), root)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// What can be made out of a record's file, even if its mapping is broken.
struct RecordHead {
    MapOrigin origin;
    std::vector<Path> places; ///< Where the map may be.
    std::string sample;
    std::vector<RecordedLevel> levels;
};

RecordHead headOf(const Project& project, const Path& file, const Record& content) {
    RecordHead head{.origin = {.record = "imports/" + file.filename().string()},
                    .sample = std::string(content.text("sample"))};
    std::error_code error;
    for (const char* key : {formerSourceKey, "source"}) {
        if (std::string written(content.text(key)); !written.empty()) {
            std::ranges::replace(written, '\\', '/');
            head.places.push_back(weakly_canonical(project.root / written, error));
            if (!exists(head.origin.map, error)) {
                head.origin.map = head.places.back();
            }
        }
    }
    if (const Value* levels = content.find("levels"); levels && levels->as<ValueList>()) {
        for (const Value& level : *levels->as<ValueList>()) {
            if (const auto* row = level.as<Record>()) {
                head.levels.push_back(
                    {std::string(row->text("path")), std::string(row->text("base"))});
            }
        }
    }
    return head;
}

Result<JsonNode> jsonAt(const Path& file) {
    return SourceText::read(file).and_then([](const SourceText& text) { return readJson(text); });
}

std::vector<RecordHead> recordHeads(const Project& project) {
    std::vector<RecordHead> heads;
    for (const Path& file : recordFiles(project.root)) {
        if (auto root = jsonAt(file); root && root->isObject()) {
            heads.push_back(headOf(project, file, *root->takeValue().as<Record>()));
        }
    }
    return heads;
}

const RecordHead* ownerOf(std::span<const RecordHead> heads, const std::string& level) {
    const auto found = std::ranges::find_if(heads, [&](const RecordHead& head) {
        return std::ranges::count(head.levels, level, &RecordedLevel::path) > 0;
    });
    return found == heads.end() ? nullptr : &*found;
}

bool isLost(const Project& project, const RecordedLevel& level) {
    std::error_code error;
    return !exists(project.root / level.path, error) &&
           isInProject(project.root / level.base, project.root) &&
           is_regular_file(project.root / level.base, error);
}

/// Empty where it cannot be read, and so like no other.
Document levelAt(const Project& project, const std::string& path) {
    return SourceText::read(project.root / path)
        .and_then([](const SourceText& text) { return readDocument(text, DocumentKind::Level); })
        .map([](ReadDocument read) { return std::move(read.document); })
        .value_or(Document());
}

std::string pathFromProject(const Project& project, const Path& source) {
    std::error_code error;
    const Path root = weakly_canonical(project.root, error);
    const auto shared = std::ranges::mismatch(source, root).in1;
    const bool areNear = std::distance(source.begin(), shared) > 1;
    return (areNear ? source.lexically_relative(root) : source).string();
}

/// The record whose own map has gone, and was most like this one.
const RecordHead* recordOfMoved(std::span<const RecordHead> heads, const Path& source,
                                std::string_view sample) {
    const RecordHead* best = nullptr;
    double highest = 0;
    for (const RecordHead& head : heads) {
        const double share = likeness(head.sample, sample);
        const bool keepsName = head.origin.map.stem() == source.stem();
        if (std::error_code error; share >= (keepsName ? alike : allButSame) && share > highest &&
                                   !exists(head.origin.map, error)) {
            best = &head;
            highest = share;
        }
    }
    return best;
}

/// Fails if a record that cannot be read has this map's name, and so may be its own.
Result<ImportRecord> newRecord(const Project& project, const Path& source) {
    const Path usual = project.root / usualRecordPath(source);
    if (!isInProject(usual, project.root)) {
        return fail(leadsOutside(usual));
    }
    std::error_code error;
    return exists(usual, error) ? jsonAt(usual).map([](const JsonNode&) { return ImportRecord(); })
                                : ImportRecord();
}

Problem guess(const Path& file, std::string message) {
    return {.message = std::move(message), .severity = Severity::Warning, .file = file.string()};
}

/// Gives each level whose file has gone the likest of those that belong to no map.
void followRenames(const Project& project, std::span<const RecordHead> heads,
                   ImportRecord& record) {
    std::vector<std::pair<RecordedLevel*, Document>> lost;
    for (auto& [id, level] : record.levels) {
        if (isLost(project, level)) {
            lost.emplace_back(&level, levelAt(project, level.base));
        }
    }
    if (lost.empty()) {
        return;
    }
    std::multimap<double, std::pair<RecordedLevel*, std::string>, std::greater<>> matches;
    for (const std::string& path : project.paths().list(AssetKind::Level)) {
        if (path.starts_with(builtinPrefix) || ownerOf(heads, path)) {
            continue;
        }
        const Document candidate = levelAt(project, path);
        for (const auto& [level, base] : lost) {
            matches.emplace(likeness(base, candidate), std::pair(level, path));
        }
    }
    std::set<std::string> taken;
    for (const auto& [share, match] : matches) {
        const auto& [level, path] = match;
        if (share >= alike && isLost(project, *level) && taken.insert(path).second) {
            record.guesses.push_back(
                guess(project.root / path,
                      fmt::format(
                          R"(This is taken for "{}" under a new name, and is brought up to date.)",
                          level->path)));
            level->path = path;
        }
    }
}

} // namespace

Result<ImportRecord> findRecord(const ImportRequest& request, const SourceMap& map) {
    const Project& project = request.project;
    std::error_code error;
    const Path source = weakly_canonical(request.source, error);
    const std::string sample = sampleOf(map);
    const std::vector<RecordHead> heads = recordHeads(project);
    const std::string_view chosen = request.options.text(recordOption);
    const auto own = std::ranges::find_if(heads, [&](const RecordHead& head) {
        return chosen.empty() ? std::ranges::count(head.places, source) > 0
                              : head.origin.record == chosen;
    });
    const RecordHead* head = own != heads.end() ? &*own : recordOfMoved(heads, source, sample);
    const auto read = [&](const SourceText& text) { return readRecord(text, project.root); };
    auto record = head ? SourceText::read(project.root / head->origin.record).and_then(read)
                       : newRecord(project, source);
    if (!record) {
        return record;
    }
    record->path = head ? head->origin.record : "";
    record->source = pathFromProject(project, source);
    record->sample = sample;
    record->unknown.erase(formerSourceKey);
    if (head && own == heads.end()) {
        record->guesses.push_back(
            guess(request.source,
                  fmt::format("This is taken for the map that was at {}, whose levels are "
                              "brought up to date.",
                              head->origin.map.string())));
    }
    followRenames(project, heads, *record);
    return record;
}

std::optional<MapOrigin> importedFrom(const Project& project, const std::string& level) {
    const std::vector<RecordHead> heads = recordHeads(project);
    if (const RecordHead* owner = ownerOf(heads, level)) {
        return owner->origin;
    }
    const Document shown = levelAt(project, level);
    std::optional<MapOrigin> origin;
    double highest = alike;
    for (const RecordHead& head : heads) {
        for (const RecordedLevel& earlier : head.levels) {
            const double share =
                isLost(project, earlier) ? likeness(levelAt(project, earlier.base), shown) : 0;
            if (share >= highest) {
                origin = head.origin;
                highest = share;
            }
        }
    }
    return origin;
}

bool mayBeImported(const Project& project, const std::string& level) {
    return std::ranges::any_of(recordHeads(project), [&](const RecordHead& head) {
        return std::ranges::any_of(head.levels, [&](const RecordedLevel& earlier) {
            return earlier.path == level || isLost(project, earlier);
        });
    });
}

} // namespace gantry
