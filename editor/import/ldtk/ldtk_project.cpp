#include "editor/import/ldtk/ldtk_project.h"

#include "shared/core/text.h"

#include <fmt/format.h>

namespace gantry::ldtk {

Reading::Reading(const Path& file, const Node& root) : map{.file = file}, absent_(root.absent()) {
    for (const std::string_view kind : {"layers", "entities", "tilesets"}) {
        for (const Node& definition : root["defs"][kind].items()) {
            const int uid = definition.need("uid").uid();
            if (!definitions_.try_emplace({kind, uid}, definition).second) {
                definition.warn(
                    fmt::format("Several {} have the uid {}. The first is used.", kind, uid));
            }
        }
    }
}

Node Reading::definition(std::string_view kind, int uid) const {
    const auto found = definitions_.find({kind, uid});
    return found == definitions_.end() ? absent_ : found->second;
}

Path Reading::imageOf(const Node& tileset) {
    return tileset["embedAtlas"] ? Path() : imageAt(tileset["relPath"]);
}

Path Reading::imageAt(const Node& path) {
    Path image = path.path(folder());
    const std::string ending = lowerCase(image.extension().string());
    if (ending == ".ase" || ending == ".aseprite") {
        const std::string original = image.filename().string();
        image.replace_extension(".png");
        warn(fmt::format(R"(Aseprite's own files are not read, so "{}" stands in for "{}".)",
                         image.filename().string(), original),
             "Export it under that name, beside the original, whenever it changes.");
    }
    return image;
}

void Reading::warn(std::string message, std::string remedy) {
    if (said_.insert(message).second) {
        map.warnings.push_back({.message = std::move(message),
                                .remedy = std::move(remedy),
                                .severity = Severity::Warning,
                                .file = map.file.string()});
    }
}

} // namespace gantry::ldtk
