#include "editor/import/map/import_record.h"

#include "shared/format/shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gantry {
namespace {

namespace fs = std::filesystem;

constexpr FileFormat recordFormat{"gantry-import", 1};

// In the order of TerrainSource and of Cell.
constexpr std::array<std::string_view, 5> sourceNames{"tiles", "tile-shapes", "tile-type", "value",
                                                      "shapes"};
constexpr std::array<std::string_view, 7> cellNames{
    "none", "solid", "one-way", "slope-right", "slope-left", "ladder", "hazard"};

class RecordReader {
public:
    explicit RecordReader(const SourceText& source) : shape_(source) {}

    Result<ImportRecord> read(JsonNode& root, ImportRecord record) {
        shape_.takeHeader(root, recordFormat);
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
            record.levels[text(level, "id")] = {text(level, "path"), text(level, "base"),
                                                number(level, "floor", 0, 1e12)};
        }
        for (const JsonNode& file : rows(root, "files")) {
            record.files[text(file, "from")] = {text(file, "path"), text(file, "hash")};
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
};

std::vector<Path> recordFiles(const Path& root) {
    std::vector<Path> files;
    std::error_code error;
    fs::directory_iterator entry(root / "imports", error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        if (entry->path().native().ends_with(".import.json")) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

Result<ImportRecord> findRecord(const ImportRequest& request) {
    std::error_code error;
    const Path source = weakly_canonical(request.source, error);
    ImportRecord record{.source = source.string(),
                        .sourceFromProject =
                            relative(source, request.project.root, error).string()};
    for (const Path& file : recordFiles(request.project.root)) {
        const auto text = SourceText::read(file);
        auto root = text.and_then([](const SourceText& read) { return readJson(read); });
        if (!root) {
            // Another map's broken record is no reason to refuse this one.
            if (file.filename() == safeFileName(source.stem().string()) + ".import.json") {
                return fail(root.error());
            }
            continue;
        }
        const auto says = [&](std::string_view key, const std::string& wanted) {
            const JsonNode* member = root->find(key);
            return member && member->value == Value(wanted);
        };
        if (says("source", record.source) || says("sourceFromProject", record.sourceFromProject)) {
            record.path = "imports/" + file.filename().string();
            return RecordReader(*text).read(*root, std::move(record));
        }
    }
    return record;
}

std::optional<Path> importedFrom(const Project& project, const std::string& level) {
    for (const Path& file : recordFiles(project.root)) {
        auto root =
            SourceText::read(file).and_then([](const auto& text) { return readJson(text); });
        const Value whole = root ? root->takeValue() : Value();
        const Record* record = whole.as<Record>();
        const Value* levels = record ? record->find("levels") : nullptr;
        const auto isIt = [&](const Value& entry) {
            return entry.as<Record>() && entry.as<Record>()->text("path") == level;
        };
        if (levels && levels->as<ValueList>() &&
            std::ranges::any_of(*levels->as<ValueList>(), isIt)) {
            std::error_code error;
            const Path near = canonical(project.root / record->text("sourceFromProject"), error);
            return error ? Path(record->text("source")) : near;
        }
    }
    return std::nullopt;
}

std::string writeRecord(const ImportRecord& record) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, recordFormat);
    writer.member("source", record.source);
    writer.member("sourceFromProject", record.sourceFromProject);
    writer.member("pixelsPerUnit", record.mapping.pixelsPerUnit);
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
