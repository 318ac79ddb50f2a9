#pragma once

#include "editor/import/map/map_level.h"
#include "editor/import/map/map_terrain.h"

#include <set>

namespace gantry {

/// To four places, which keeps files readable and is far less than a pixel.
double tidy(double number);
Value tidyPair(glm::dvec2 pair);
/// A Transform's fields.
Record placedAt(glm::dvec2 point, double z = 0);

/// Makes the entities of one level.
class MapEntities {
public:
    MapEntities(const Conversion& with, const MapLevel& level, const MapFrame& frame,
                const MapTerrain& terrain);

    /// Whether the mapping makes it something that the player's buttons control.
    bool isPlayer(const MapObject& object, const MapLayer& layer);

    /// `z` is for one that is only looked at. A prefab lies in the plane of play.
    EntityRecord fromObject(const MapObject& object, const MapLayer& layer, double z);
    /// A layer's picture, as a sprite.
    EntityRecord fromPicture(const MapLayer& layer, const MapPicture& picture, double z);
    /// A Properties component's fields. Values among `references` become links.
    Record propertiesOf(const Record& values, std::span<const std::string> references = {}) const;

    /// Where the first player stands, once one has been made.
    const std::optional<glm::dvec2>& player() const { return player_; }
    std::size_t sparePlayers() const { return sparePlayers_; }
    bool hasGoal() const { return hasGoal_; }

private:
    /// An entity in the making.
    struct Draft {
        EntityRecord record;
        MapArea area; ///< Before rotation.
        glm::dvec2 position;
        glm::dvec2 scale{1};
    };

    std::string prefabFor(const MapObject& object, const MapLayer& layer) const;
    const Record& componentsOf(const std::string& prefab);
    /// The size that the prefab gives the component, if it has it.
    std::optional<glm::dvec2> sizeIn(const std::string& prefab, std::string_view component);
    bool dress(Draft& draft, const MapObject& object, const MapLayer& layer);
    void fitPrefab(Draft& draft, const MapObject& object, bool isDressed);
    void wirePrefab(Draft& draft, const MapObject& object);
    void describe(Draft& draft, const MapObject& object) const;
    static EntityRecord finished(Draft draft, double rotation, double z);

    const MapLevel& level_;
    const MapFrame& frame_;
    const MapTerrain& terrain_;
    MapFiles& files_;
    NamedFiles& namedFiles_;
    Prefabs& prefabs_;
    std::map<std::string, std::string> chosen_; ///< Prefabs by kind.
    std::map<std::string, Record> components_;  ///< By prefab.
    std::set<std::string> ids_;
    std::set<std::string> instances_; ///< Those of the ids that become prefabs.
    std::optional<glm::dvec2> player_;
    std::size_t sparePlayers_ = 0;
    bool hasGoal_ = false;
};

} // namespace gantry
