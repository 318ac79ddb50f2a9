#include "editor/ship/manifest.h"

#include "editor/ship/launcher.h"
#include "editor/ship/player_files.h"
#include "shared/format/project_file.h"
#include "shared/format/shape.h"
#include "shared/project/asset_paths.h"

#include <fstream>

namespace gantry {
namespace {

constexpr std::string_view manifestName = ".gantry-shipped.json";
constexpr FileFormat manifestFormat{"gantry-shipped", 1};

Result<std::set<Path>> parseManifest(const SourceText& source) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, manifestFormat);
    std::set<Path> names;
    if (const JsonNode* files = root->find("files"); files && shape.isList(*files)) {
        for (const JsonNode& file : files->children) {
            names.insert(shape.text(file));
        }
    }
    return shape.result(std::move(names));
}

bool isPlainFile(const Path& file) {
    std::error_code error;
    return is_regular_file(symlink_status(file, error));
}

bool isCompiledProgram(const Path& file) {
    constexpr std::string_view magic = "\177ELF";
    std::string start(magic.size(), ' ');
    return isPlainFile(file) &&
           std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)) &&
           start == magic;
}

} // namespace

Result<void> writeManifest(const Path& folder, std::span<const Path> files) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, manifestFormat);
    writer.openList("files");
    for (const Path& file : files) {
        writer.item(file.string());
    }
    writer.close();
    writer.close();
    return writeFileAtomically(folder / manifestName, std::move(writer).finish());
}

bool Manifest::owns(const Path& name, const std::filesystem::directory_entry& entry) const {
    std::error_code error;
    return is_directory(entry.symlink_status(error)) ? folders.contains(name)
                                                     : files.contains(name) && isPlainFile(entry);
}

std::optional<Manifest> readManifest(const Path& folder) {
    if (!isPlainFile(folder / manifestName) ||
        !isPlainFile(folder / shippedProjectFolder / projectFileName)) {
        return std::nullopt;
    }
    const auto names = SourceText::read(folder / manifestName).and_then(parseManifest);
    if (!names) {
        return std::nullopt;
    }
    Manifest manifest{.files = {manifestName}};
    int others = 0;
    for (const Path& name : *names) {
        if (name == launcherOf(name.stem()) && names->contains(name.stem())) {
            manifest.files.insert(name);
            continue;
        }
        // Only the program has no fixed place. A user may have put a script of that name there.
        if (!hasPlaceInGame(name) && (++others > 1 || name != name.filename())) {
            return std::nullopt;
        }
        if (hasPlaceInGame(name) || isCompiledProgram(folder / name)) {
            manifest.files.insert(name);
        }
        for (Path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
            manifest.folders.insert(above);
        }
    }
    return manifest;
}

} // namespace gantry
