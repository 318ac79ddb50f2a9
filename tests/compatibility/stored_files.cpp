#include "tests/compatibility/stored_files.h"

#include "editor/import/map/import_record.h"
#include "runtime/saves/journey.h"
#include "runtime/saves/preferences.h"
#include "shared/document/environment.h"
#include "shared/format/document_file.h"
#include "shared/format/json_writer.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/format/tileset_file.h"
#include "shared/project/file_walk.h"
#include "shared/project/model_settings.h"
#include "shared/replay/replay_file.h"
#include "tests/support/documents.h"
#include "tests/support/scratch.h"

namespace gantry::test {
namespace {

using Resave = std::function<Result<std::string>(const SourceText&, Problems& warnings)>;

template <class T>
Resave through(Result<T> (*read)(const SourceText&, Problems&), std::string (*write)(const T&)) {
    return
        [=](const SourceText& text, Problems& warnings) { return read(text, warnings).map(write); };
}

template <class T>
Resave through(Result<T> (*read)(const SourceText&), std::string (*write)(const T&)) {
    return [=](const SourceText& text, Problems& /*warnings*/) { return read(text).map(write); };
}

Resave asDocument(DocumentKind kind) {
    return [kind](const SourceText& text, Problems& warnings) {
        return readDocument(text, kind).map([&](const ReadDocument& read) {
            warnings = read.warnings;
            std::ranges::move(unknownKeys(read.document), std::back_inserter(warnings));
            environmentOf(read.document, warnings);
            return writeDocument(read.document);
        });
    };
}

Result<std::string> resaveImportRecord(const SourceText& text, Problems& /*warnings*/) {
    const Scratch scratch;
    return readRecord(text, scratch / "game").map(writeRecord);
}

const std::map<std::string_view, Resave>& resavers() {
    static const std::map<std::string_view, Resave> table{
        {"project", through(readProjectFile, writeProjectFile)},
        {"level", asDocument(DocumentKind::Level)},
        {"prefab", asDocument(DocumentKind::Prefab)},
        {"component", asDocument(DocumentKind::Component)},
        {"tileset", through(readTileset, writeTileset)},
        {"sheet", through(readSheet, writeSheet)},
        {"theme", through(readTheme, writeTheme)},
        {"replay", through(readReplayFile, writeReplay)},
        {"import", resaveImportRecord},
        {"model-import", through(readModelSettings, writeModelSettings)},
        {"progress", through(readJourney, writeJourney)},
        {"options", through(readPreferences, writePreferences)},
    };
    return table;
}

} // namespace

Path versionOne() {
    return Path(GANTRY_SOURCE_DIR) / "tests/compatibility/version-1";
}

std::vector<StoredFile> storedFilesIn(const Path& folder) {
    std::vector<StoredFile> files;
    for (const std::string& name : filesBelow(folder)) {
        if (!name.ends_with(".json")) {
            continue;
        }
        const Record content = record(must(readFile(folder / name)));
        const std::string_view format = content.text("format");
        const FileKind* kind = fileKindNamed(format.substr(format.find('-') + 1));
        if (!kind) {
            throw std::runtime_error(name + " is of no kind that has a schema.");
        }
        files.push_back({name, kind, content});
    }
    return files;
}

Result<Reopened> reopen(const FileKind& kind, const Value& content) {
    Problems warnings;
    return resavers()
        .at(kind.name)({"a.json", toJson(content)}, warnings)
        .map([&](const std::string& saved) { return Reopened{json(saved), warnings}; });
}

bool hasReader(const FileKind& kind) {
    return kind.name != "editor-preferences";
}

} // namespace gantry::test
