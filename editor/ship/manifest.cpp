#include "editor/ship/manifest.h"

#include "shared/format/shape.h"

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
    std::set<Path> names{manifestName};
    if (const JsonNode* files = root->find("files"); files && shape.isList(*files)) {
        for (const JsonNode& file : files->children) {
            for (Path name = shape.text(file); name.has_relative_path();
                 name = name.parent_path()) {
                names.insert(name);
            }
        }
    }
    return shape.result(std::move(names));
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

Result<std::set<Path>> readManifest(const Path& folder) {
    return SourceText::read(folder / manifestName).and_then(parseManifest);
}

} // namespace gantry
