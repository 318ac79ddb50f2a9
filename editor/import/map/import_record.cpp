#include "editor/import/map/import_record.h"

#include "shared/format/document_file.h"
#include "shared/format/shape.h"
#include "shared/project/confinement.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gantry {
namespace {

constexpr FileFormat recordFormat{"gantry-import", 1};
constexpr std::array<std::string_view, 7> recordKeys{
    "source", "sample", "pixelsPerUnit", "terrain", "objects", "levels", "files"};

// In the order of TerrainSource and of Cell.
constexpr std::array<std::string_view, 5> sourceNames{"tiles", "tile-shapes", "tile-type", "value",
                                                      "shapes"};
constexpr std::array<std::string_view, 7> cellNames{
    "none", "solid", "one-way", "slope-right", "slope-left", "ladder", "hazard"};

class RecordReader {
public:
    RecordReader(const SourceText& source, Path root) : shape_(source), root_(std::move(root)) {}

    Result<ImportRecord> read(JsonNode& root) {
        shape_.takeHeader(root, recordFormat);
        ImportRecord record{.source = text(root, "source"), .sample = text(root, "sample")};
        MapMapping& mapping = record.mapping;
        mapping.pixelsPerUnit = number(root, "pixelsPerUnit", 1, 65'536);
        for (const JsonNode& rule : rows(root, "terrain")) {
            mapping.terrain.push_back(
                {static_cast<TerrainSource>(choice(rule, "from", sourceNames)), text(rule, "layer"),
                 text(rule, "name"), static_cast<Cell>(choice(rule, "terrain", cellNames))});
        }
        for (const JsonNode& rule : rows(root, "objects")) {
            mapping.objects.push_back({text(rule, "kind"), text(rule, "prefab")});
        }
        for (const JsonNode& level : rows(root, "levels")) {
            record.levels[text(level, "id")] = {path(level, "path"), path(level, "base"),
                                                number(level, "floor", 0, 1e12)};
        }
        for (const JsonNode& file : rows(root, "files")) {
            record.files[text(file, "from")] = {path(file, "path"), text(file, "hash")};
        }
        for (JsonNode& member : root.children) {
            if (std::ranges::count(recordKeys, member.key) == 0) {
                record.unknown.set(member.key, member.takeValue());
            }
        }
        return shape_.result(std::move(record));
    }

private:
    std::span<const JsonNode> rows(const JsonNode& root, std::string_view key) {
        const JsonNode* list = root.find(key);
        return list && shape_.isList(*list) ? list->children : std::span<const JsonNode>();
    }

    std::string text(const JsonNode& object, std::string_view key) {
        const JsonNode* member = object.find(key);
        return member ? shape_.optionalText(*member) : "";
    }

    std::string path(const JsonNode& object, std::string_view key) {
        std::string named = text(object, key);
        if (!isInProject(root_ / named, root_)) {
            shape_.refuse(object.offset, fmt::format("\"{}\" is outside the project.", named),
                          "Delete this record, and import the map afresh.");
        }
        return named;
    }

    double number(const JsonNode& object, std::string_view key, double min, double max) {
        const JsonNode* member = object.find(key);
        if (!member) {
            shape_.refuse(object.offset, fmt::format("This needs \"{}\".", key));
        }
        return member ? shape_.number(*member, min, max) : min;
    }

    std::ptrdiff_t choice(const JsonNode& object, std::string_view key,
                          std::span<const std::string_view> names) {
        const auto found = std::ranges::find(names, text(object, key));
        if (found == names.end()) {
            shape_.refuse(object.offset,
                          fmt::format("\"{}\" must be one of: {}.", key, fmt::join(names, ", ")));
            return 0;
        }
        return found - names.begin();
    }

    Shape shape_;
    Path root_;
};

} // namespace

std::string usualRecordPath(const Path& map) {
    return "imports/" + safeFileName(map.stem().string()) + ".import.json";
}

Result<ImportRecord> readRecord(const SourceText& source, const Path& root) {
    return readJson(source).and_then(
        [&](JsonNode json) { return RecordReader(source, root).read(json); });
}

std::string writeRecord(const ImportRecord& record) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, recordFormat);
    writer.member("source", record.source);
    if (!record.sample.empty()) {
        writer.member("sample", record.sample);
    }
    writer.member("pixelsPerUnit", record.mapping.pixelsPerUnit);
    writer.members(record.unknown);
    writer.openList("terrain");
    for (const TerrainRule& rule : record.mapping.terrain) {
        writer.item(
            Record{{"from", std::string(sourceNames.at(static_cast<std::size_t>(rule.source)))},
                   {"layer", rule.layer},
                   {"name", rule.name},
                   {"terrain", std::string(cellNames.at(static_cast<std::size_t>(rule.cell)))}});
    }
    writer.close();
    writer.openList("objects");
    for (const ObjectRule& rule : record.mapping.objects) {
        writer.item(Record{{"kind", rule.kind}, {"prefab", rule.prefab}});
    }
    writer.close();
    writer.openList("levels");
    for (const auto& [id, level] : record.levels) {
        writer.item(
            Record{{"id", id}, {"path", level.path}, {"base", level.base}, {"floor", level.floor}});
    }
    writer.close();
    writer.openList("files");
    for (const auto& [from, file] : record.files) {
        writer.item(Record{{"from", from}, {"path", file.path}, {"hash", file.hash}});
    }
    writer.close();
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry
