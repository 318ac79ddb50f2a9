#include "editor/import/map/map_losses.h"

#include "editor/import/map/map_geometry.h"
#include "shared/core/text.h"
#include "shared/document/art_limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gantry {
namespace {

class Losses {
public:
    Losses(const SourceMap& map, const MapMapping& mapping, Import& import)
        : map_(map), mapping_(mapping), import_(import) {
        for (const ObjectRule& rule : mapping.objects) {
            if (!rule.prefab.empty()) {
                prefabKinds_.insert(rule.kind);
            }
        }
    }

    void list(const Project& project) {
        for (const MapTileset& tileset : map_.tilesets) {
            listTileData(tileset);
        }
        for (const MapLevel& level : map_.levels) {
            if (level.background && level.background->alpha != Colour{}.alpha) {
                warn(fmt::format(R"(The background of "{}" is made opaque.)", level.name));
            }
            for (const MapLayer& layer : level.layers) {
                surveyLayer(layer);
            }
        }
        for (const auto& [loss, count] : objects_) {
            warn(fmt::format("{} {}.", loss, counted(count, "object")));
        }
        if (strays_ > 0) {
            warn(fmt::format("The map has {} that its tilesets lack. A placeholder is drawn.",
                             counted(strays_, "tile")));
        }
        listRules(project);
    }

private:
    void warn(std::string message, std::string remedy = {}) {
        import_.warn(map_.file, std::move(message), std::move(remedy));
    }

    void listTileData(const MapTileset& tileset) {
        const auto lose = [&](std::string_view what, std::string_view fate, const auto& has) {
            const auto count = std::ranges::count_if(
                tileset.tiles, [&](const auto& tile) { return has(tile.second); });
            if (count > 0) {
                warn(fmt::format(R"(The tileset "{}" has {} on {}. {})", tileset.tileset.name, what,
                                 counted(static_cast<std::size_t>(count), "tile"), fate));
            }
        };
        constexpr std::string_view onObjects =
            "Objects keep those of their tile, but cells do not.";
        lose("properties", onObjects, [](const auto& tile) { return !tile.properties.empty(); });
        lose("classes", onObjects, [](const auto& tile) {
            return !tile.type.empty() && !tile.properties.contains(tile.type);
        });
        lose("collision shapes",
             "They make the terrain of this map's layers, where those are mapped so, and are not "
             "kept with the tiles.",
             [](const auto& tile) { return !tile.shapes.empty(); });
    }

    void surveyLayer(const MapLayer& layer) {
        if (glm::clamp(layer.parallax, -maxParallax, maxParallax) != layer.parallax) {
            warn(fmt::format(R"(The parallax of "{}" is brought within the limit of {}.)",
                             layer.name, maxParallax));
        }
        strays_ += static_cast<std::size_t>(std::ranges::count_if(layer.tiles, [&](MapTile at) {
            return !map_.tilesets.at(at.tile.tileset - 1U).tileset.picture(at.tile.index);
        }));
        for (const MapObject& object : layer.objects) {
            surveyObject(object, layer);
        }
    }

    void surveyObject(const MapObject& object, const MapLayer& layer) {
        const auto lose = [&](bool isLost, std::string_view loss) {
            if (isLost) {
                ++objects_[loss];
            }
        };
        const bool isPrefab = prefabKinds_.contains(objectKind(object, layer));
        const bool hasLook = object.tile || object.picture;
        lose(isPrefab && !hasLook && !object.visible, "Prefabs are shown, although the map hides");
        lose(isPrefab && !hasLook && object.rotation != 0 && object.points.empty(),
             "Prefabs stand upright, without the rotation of");
        lose((isPrefab || !hasLook) && layer.parallax != glm::dvec2(1),
             "Only plain pictures have parallax, so it is lost on");
        const MapTileData* data = object.tile ? dataOf(map_, object.tile) : nullptr;
        lose(data && !data->shapes.empty(), "The collision shapes of tiles are not given to");
    }

    void listRules(const Project& project) {
        for (const TerrainRule& rule : mapping_.terrain) {
            if (rule.source == TerrainSource::Value && rule.cell == Cell::Empty) {
                warn(fmt::format("\"{}\" is mapped to no terrain, and is left out.", rule.label));
            }
        }
        std::set<std::string> seen{""};
        for (const ObjectRule& rule : mapping_.objects) {
            if (!seen.insert(rule.prefab).second) {
                continue;
            }
            if (const auto file = project.paths().find(rule.prefab, AssetKind::Prefab); !file) {
                warn(file.error().message, file.error().remedy);
            }
        }
    }

    const SourceMap& map_;
    const MapMapping& mapping_;
    Import& import_;
    std::set<std::string> prefabKinds_;
    std::map<std::string_view, std::size_t> objects_; ///< How many, by the start of a sentence.
    std::size_t strays_ = 0;
};

} // namespace

void listLosses(const Project& project, const SourceMap& map, const MapMapping& mapping,
                Import& import) {
    Losses(map, mapping, import).list(project);
}

} // namespace gantry
