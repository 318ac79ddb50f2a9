#include "editor/model/file_references.h"

#include "shared/core/text.h"
#include "shared/document/environment.h"
#include "shared/format/document_file.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/format/tileset_file.h"
#include "shared/replay/replay_file.h"
#include "shared/schema/script.h"

namespace gantry {
namespace {

const std::vector<Field>& projectFields() {
    static const std::vector<Field> fields{
        {.name = "levels",
         .kind = FieldKind::List,
         .parts = {{.name = "levels", .kind = FieldKind::Asset, .assetKind = AssetKind::Level}}},
        {.name = "titleMusic", .kind = FieldKind::Asset, .assetKind = AssetKind::Music},
        {.name = "icon", .kind = FieldKind::Asset, .assetKind = AssetKind::Image}};
    return fields;
}

void visitOne(const ReferencePlace& place, AssetKind kind, std::string& reference,
              const FileVisitor& visit) {
    if (!reference.empty()) {
        visit(place, kind, reference);
    }
}

ReferencePlace within(ReferencePlace place, const std::string& part) {
    place.part += (place.part.empty() ? "" : " ▸ ") + toWords(part);
    return place;
}

void visitFields(std::span<const Field> fields, Record& values, const ReferencePlace& place,
                 const FileVisitor& visit) {
    visitReferences(
        fields, values, FieldKind::Asset, [&](const Field& field, std::string& reference) {
            const bool isSheet = field.assetKind == AssetKind::Image && namesSheet(reference);
            visit(within(place, field.name), isSheet ? AssetKind::Sheet : field.assetKind,
                  reference);
        });
}

void visitComponent(const Registry& registry, const std::string& name, Value* value,
                    const ReferencePlace& owner, const FileVisitor& visit) {
    Record* fields = value ? value->as<Record>() : nullptr;
    if (!fields) {
        return;
    }
    const ReferencePlace place = within(owner, name);
    if (Value* shared = fields->find(sharedKey); shared && shared->as<std::string>()) {
        visitOne(place, AssetKind::Component, *shared->as<std::string>(), visit);
    }
    if (const ComponentType* type = registry.find(name)) {
        visitFields(type->fields, *fields, place, visit);
    }
}

void visitComponents(const Registry& registry, Record& components, const ReferencePlace& place,
                     const FileVisitor& visit) {
    for (const Member& component : components) {
        visitComponent(registry, component.name, components.find(component.name), place, visit);
    }
}

void visitEntity(const Registry& registry, const EntityId& id, EntityRecord& record,
                 const FileVisitor& visit) {
    const ReferencePlace place{.entity = id, .label = record.name.empty() ? id : record.name};
    visitOne(within(place, "instance"), AssetKind::Prefab, record.prefab, visit);
    visitComponents(registry, record.components, place, visit);
    for (const Member& child : record.overrides) {
        visitComponents(registry, record.overrides.recordAt(child.name),
                        {.entity = id + "/" + child.name, .label = place.label, .part = "Override"},
                        visit);
    }
}

void visitTileset(Tileset& tileset, const FileVisitor& visit) {
    visitOne({.part = "Sheet"}, AssetKind::Image, tileset.sheet.image, visit);
    for (auto& [index, detail] : tileset.details) {
        visitOne({.part = "Tile " + std::to_string(index)}, AssetKind::Image, detail.image, visit);
    }
}

} // namespace

void visitFiles(const Registry& registry, Document& document, const FileVisitor& visit) {
    if (document.kind == DocumentKind::Level) {
        visitFields(environmentFields(), document.settings, {}, visit);
    } else if (document.kind == DocumentKind::Project) {
        visitFields(projectFields(), document.settings, {}, visit);
    } else if (document.kind == DocumentKind::Component) {
        visitComponent(registry, std::string(document.settings.text("component")),
                       document.settings.find("values"), {}, visit);
    }
    for (Layer& layer : document.layers) {
        const ReferencePlace place{.layer = layer.id, .label = layer.label(), .part = "Layer"};
        for (std::string& tileset : layer.art.tilesets) {
            visitOne(place, AssetKind::Tileset, tileset, visit);
        }
    }
    for (auto& [id, record] : document.entities) {
        visitEntity(registry, id, record, visit);
    }
}

Result<std::string> visitFiles(const Registry& registry, const SourceText& source,
                               const FileVisitor& visit) {
    const Path file(source.name());
    Problems ignored;
    if (isAssetOfKind(file, AssetKind::Script)) {
        for (Asset& named : filesNamedByScript(registry, file)) {
            visit({.part = "Script"}, named.kind, named.reference);
        }
        return std::string(source.text());
    }
    if (isAssetOfKind(file, AssetKind::Sheet)) {
        return readSheet(source, ignored).map([&](SpriteSheet sheet) {
            visitOne({.part = "Image"}, AssetKind::Image, sheet.image, visit);
            return writeSheet(sheet);
        });
    }
    if (isAssetOfKind(file, AssetKind::Theme)) {
        return readTheme(source, ignored).map([&](TileTheme theme) {
            visitOne({.part = "Tileset"}, AssetKind::Tileset, theme.tileset, visit);
            return writeTheme(theme);
        });
    }
    if (isAssetOfKind(file, AssetKind::Tileset)) {
        return readTileset(source, ignored).map([&](Tileset tileset) {
            visitTileset(tileset, visit);
            return writeTileset(tileset);
        });
    }
    if (isAssetOfKind(file, AssetKind::Replay)) {
        return readReplay(source).map([&](Replay replay) {
            visitOne({.part = "Level"}, AssetKind::Level, replay.level, visit);
            return writeReplay(replay);
        });
    }
    const bool isProject = file.filename() == projectFileName;
    return readDocument(source, isProject ? DocumentKind::Project : kindOfFile(file))
        .map([&](ReadDocument read) {
            visitFiles(registry, read.document, visit);
            return writeDocument(read.document);
        });
}

std::vector<Asset> filesNamedByScript(const Registry& registry, const Path& script) {
    std::vector<Asset> files;
    for (const ComponentType& type : registry.types()) {
        if (type.script && type.script->file == script) {
            for (const auto& [reference, kind] : type.script->assets) {
                files.push_back({reference, kind});
            }
        }
    }
    return files;
}

bool leadsTo(const std::string& reference, AssetKind kind, const Asset& file) {
    return reference.starts_with(builtinPrefix)
               ? reference == file.reference && kind == file.kind
               : plainReference(reference) == plainReference(file.reference);
}

bool mayName(const SourceText& source, const std::string& reference) {
    const std::string_view text = source.text();
    // An escape can spell any letter.
    return text.find(Path(reference).filename().string()) != std::string_view::npos ||
           text.find('\\') != std::string_view::npos;
}

} // namespace gantry
