#include "editor/import/importers.h"
#include "shared/format/document_file.h"
#include "shared/format/json_reader.h"
#include "shared/format/sheet_file.h"
#include "shared/format/tileset_file.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"

#include <fstream>

namespace gantry::fuzz {
namespace {

/// An empty project, and beside it the files that the seeds refer to.
struct Desk {
    Desk() {
        const Path source(GANTRY_SOURCE_DIR);
        copy(source / "tests/fuzz/seeds/beside", scratch / "maps");
        copy(source / "tests/compatibility/version-1/maps/tiles.png", scratch / "maps");
        scratch.write("game/gantry.json", writeProjectFile({}));
        project = test::must(openProject(scratch / "game"));
    }

    test::Scratch scratch;
    Project project;
};

void requireItOpens(const ImportedFile& file) {
    const SourceText source(file.path, file.bytes);
    Problems warnings;
    if (file.path.ends_with(".level.json") || file.path.ends_with(".prefab.json")) {
        requireRoundTrip(test::must(readDocument(source, kindOfFile(file.path))).document);
    } else if (file.path.ends_with(".tileset.json")) {
        test::must(readTileset(source, warnings));
    } else if (file.path.ends_with(".sheet.json")) {
        test::must(readSheet(source, warnings));
    } else if (file.path.ends_with(".json")) {
        test::must(readJson(source));
    }
}

} // namespace

bool runImport(std::string_view name, std::string_view bytes) {
    static const Desk desk;
    const Path source = desk.scratch / "maps" / name;
    // Not atomically, which would wait for the disk.
    std::ofstream(source, std::ios::binary) << bytes;
    // Preparing writes nothing: it only says what would be written.
    const auto import = prepareImport({.source = source, .project = desk.project});
    if (!import) {
        require(!import.error().message.empty(), "a refusal is explained");
        return false;
    }
    for (const ImportedFile& file : import->files) {
        const Path path(file.path);
        require(path.is_relative() && std::ranges::count(path, Path("..")) == 0,
                "an import stays inside the project");
        if (file.copyOf.empty()) {
            requireItOpens(file);
        }
    }
    return true;
}

} // namespace gantry::fuzz
