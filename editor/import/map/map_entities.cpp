#include "editor/import/map/map_entities.h"

#include "editor/import/map/map_words.h"
#include "shared/core/units.h"
#include "shared/format/json_writer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gantry {
namespace {

/// In the order of MapShapeKind, and as Properties names them.
constexpr std::array shapeNames{"rectangle", "ellipse", "point", "polygon", "polyline"};
/// How far a body is moved to free it from a wall, in cells.
constexpr int maxNudge = 6;
/// A picture seldom fills its frame, and a body as wide as a gap is hard to get into it.
constexpr double walkerWidth = 0.75;
constexpr double minSize = 0.01;

bool isInWorld(const MapArea& area) {
    const glm::dvec2 reach = glm::max(-area.min, area.max);
    return std::max(reach.x, reach.y) < worldReach;
}

/// Where a body of `size` is clear of walls: at `centre`, or else nearby and not lower.
glm::dvec2 freePlaceNear(const MapTerrain& terrain, glm::dvec2 centre, glm::dvec2 size) {
    const auto areaAt = [&](glm::dvec2 place) {
        return MapArea{place - size / 2.0, place + size / 2.0};
    };
    if (!isInWorld(areaAt(centre)) || !terrain.blocks(areaAt(centre))) {
        return centre;
    }
    const double standing = std::ceil(centre.y - size.y / 2) + size.y / 2;
    for (int steps = 0; steps <= maxNudge; ++steps) {
        for (int aside = 0; aside <= steps; ++aside) {
            for (const int way : {1, -1}) {
                const glm::dvec2 place(centre.x + way * aside, standing + steps - aside);
                if (!terrain.blocks(areaAt(place))) {
                    return place;
                }
            }
        }
    }
    return centre;
}

} // namespace

double tidy(double number) {
    // Adding zero turns a negative zero into a plain one.
    return std::round(number * 1e4) / 1e4 + 0.0;
}

Value tidyPair(glm::dvec2 pair) {
    return ValueList{tidy(pair.x), tidy(pair.y)};
}

Record placedAt(glm::dvec2 point, double z) {
    return {{"position", ValueList{tidy(point.x), tidy(point.y), tidy(z)}}};
}

MapEntities::MapEntities(const Conversion& with, const MapLevel& level, const MapFrame& frame,
                         const MapTerrain& terrain)
    : level_(level), frame_(frame), terrain_(terrain), files_(with.files),
      namedFiles_(with.namedFiles), prefabs_(with.prefabs) {
    for (const ObjectRule& rule : with.mapping.objects) {
        chosen_[rule.kind] = rule.prefab;
    }
    for (const MapLayer& layer : level.layers) {
        for (const MapObject& object : layer.objects) {
            ids_.insert(object.id);
            if (!prefabFor(object, layer).empty()) {
                instances_.insert(object.id);
            }
        }
    }
}

bool MapEntities::isPlayer(const MapObject& object, const MapLayer& layer) {
    return componentsOf(prefabFor(object, layer)).contains("PlayerController");
}

EntityRecord MapEntities::fromObject(const MapObject& object, const MapLayer& layer, double z) {
    const glm::dvec2 centre = frame_.toLevel(layer.offset + object.centre);
    const glm::dvec2 half = object.size / frame_.pixelsPerUnit / 2.0;
    Draft draft{.record = {.name = object.name.empty() ? objectKind(object, layer) : object.name,
                           .prefab = prefabFor(object, layer)},
                .area = {centre - half, centre + half},
                .position = centre};
    EntityRecord& record = draft.record;
    const bool isAPlayer = isPlayer(object, layer);
    if (isAPlayer && player_) {
        record.prefab.clear();
        ++sparePlayers_;
    }
    const bool isDressed = dress(draft, object, layer);
    describe(draft, object);
    if (!record.prefab.empty()) {
        fitPrefab(draft, object, isDressed);
        wirePrefab(draft, object);
        player_ = isAPlayer ? draft.position : player_;
        hasGoal_ = hasGoal_ || componentsOf(record.prefab).contains("Goal");
        return finished(std::move(draft), isDressed ? object.rotation : 0, 0);
    }
    const glm::dvec2 scale = glm::abs(draft.scale);
    if (const auto box = terrain_.boxes.byId().find(object.id);
        box != terrain_.boxes.byId().end()) {
        record.components.set("Collidable", Record{{"size", tidyPair(box->second.size() / scale)}});
    } else if (!isDressed && object.shape != MapShapeKind::Point) {
        record.components.set("Hitbox", Record{{"size", tidyPair(draft.area.size())}});
    }
    return finished(std::move(draft), object.rotation, isDressed ? z : 0);
}

EntityRecord MapEntities::fromPicture(const MapLayer& layer, const MapPicture& picture, double z) {
    const glm::dvec2 size = sizeOf(files_.images().sourceOf(picture)) * layer.pictureScale;
    const MapArea area = frame_.toLevel(MapArea{layer.offset, layer.offset + size});
    // Locked, or every click on the level would pick it.
    Draft draft{{.name = layer.name, .locked = true}, area, area.centre()};
    dress(draft, {.picture = picture}, layer);
    return finished(std::move(draft), 0, z);
}

Record MapEntities::propertiesOf(const Record& values,
                                 std::span<const std::string> references) const {
    const auto isLink = [&](const Value& value) {
        const auto* text = value.as<std::string>();
        return text && ids_.contains(*text) &&
               std::ranges::find(references, *text) != references.end();
    };
    ValueList rows;
    const auto add = [&](const std::string& name, const Value& value) {
        const auto* text = value.as<std::string>();
        Record row{{"name", name}, {"value", text ? *text : toJson(value)}};
        if (isLink(value)) {
            row.set("link", value);
        }
        rows.emplace_back(std::move(row));
    };
    for (const auto& [name, given] : values) {
        const Value value = namedFiles_.settled(given);
        const auto* list = value.as<ValueList>();
        if (list && std::ranges::any_of(*list, isLink)) {
            for (const Value& item : *list) {
                add(name, item);
            }
        } else {
            add(name, value);
        }
    }
    return rows.empty() ? Record() : Record{{"values", std::move(rows)}};
}

std::string MapEntities::prefabFor(const MapObject& object, const MapLayer& layer) const {
    const auto found = chosen_.find(objectKind(object, layer));
    return found == chosen_.end() ? "" : found->second;
}

const Record& MapEntities::componentsOf(const std::string& prefab) {
    const auto [entry, isNew] = components_.try_emplace(prefab);
    if (isNew) {
        entry->second = prefabs_.expand("sample", {.prefab = prefab}).entities.front().components;
    }
    return entry->second;
}

std::optional<glm::dvec2> MapEntities::sizeIn(const std::string& prefab,
                                              std::string_view component) {
    const Record* fields = componentsOf(prefab).findRecord(component);
    if (!fields) {
        return std::nullopt;
    }
    const Value* given = fields->find("size");
    for (const Field& field : prefabs_.registry()->find(component)->fields) {
        given = !given && field.name == "size" ? &field.defaultValue : given;
    }
    const auto* pair = given ? given->as<ValueList>() : nullptr;
    if (!pair || pair->size() < 2) {
        return glm::dvec2(1);
    }
    return glm::dvec2((*pair)[0].number().value_or(1), (*pair)[1].number().value_or(1));
}

/// Gives it the look that it had, if it had one.
bool MapEntities::dress(Draft& draft, const MapObject& object, const MapLayer& layer) {
    const auto look = files_.lookOf(object);
    if (!look) {
        return false;
    }
    const glm::dvec2 size = glm::max(draft.area.size(), minSize);
    Record sprite{{"asset", look->asset}, {"height", tidy(size.y)}};
    const bool isVisible = object.visible && layer.visible;
    Colour tint = layer.tint;
    tint.alpha = static_cast<std::uint8_t>(
        isVisible ? std::lround(tint.alpha * layer.opacity * object.opacity) : 0);
    if (tint != Colour{}) {
        sprite.set("tint", formatColour(tint));
    }
    Record& components = draft.record.components;
    components.set("Sprite", std::move(sprite));
    draft.scale = {size.x / size.y / look->aspect, object.flipY ? -1 : 1};
    const Record& inherited = componentsOf(draft.record.prefab);
    if (inherited.contains("Facing")) {
        components.set("Facing", Record{{"direction", object.flipX ? "left" : "right"}});
    } else if (object.flipX) {
        draft.scale.x = -draft.scale.x;
    }
    if (inherited.contains("Model")) {
        components.set("Model", Value());
    }
    if (layer.parallax != glm::dvec2(1) && draft.record.prefab.empty()) {
        components.set("Parallax",
                       Record{{"factor", tidyPair(layer.parallax)},
                              {"origin", tidyPair(frame_.toLevel(level_.parallaxOrigin))}});
    }
    return true;
}

/// One with a picture takes the picture's size. One with the prefab's own look keeps the prefab's
/// size, and stands where the object stood.
void MapEntities::fitPrefab(Draft& draft, const MapObject& object, bool isDressed) {
    const std::string& prefab = draft.record.prefab;
    const Record& inherited = componentsOf(prefab);
    const bool isUnseen = !inherited.contains("Model") && !inherited.contains("Sprite");
    auto body = sizeIn(prefab, "Collidable");
    if (isDressed || (isUnseen && object.shape != MapShapeKind::Point)) {
        glm::dvec2 size = glm::max(draft.area.size(), minSize);
        size.x *= inherited.contains("Walker") ? walkerWidth : 1;
        for (const char* name : {"Collidable", "Hitbox", "Goal"}) {
            if (inherited.contains(name)) {
                draft.record.components.recordAt(name).set("size",
                                                           tidyPair(size / glm::abs(draft.scale)));
            }
        }
        body = body ? std::optional(size) : body;
    } else if (const auto standing = body ? body : sizeIn(prefab, "Goal");
               standing && object.points.empty()) {
        draft.position.y = draft.area.min.y + standing->y / 2;
    }
    if (!object.points.empty() && !isUnseen) {
        const glm::dvec2 first = turned(object.points.front(), object.rotation);
        draft.position += glm::dvec2(first.x, -first.y) / frame_.pixelsPerUnit;
    }
    if (body && inherited.contains("Gravity")) {
        draft.position = freePlaceNear(terrain_, draft.position, *body);
    }
}

/// Hands the prefab whatever it has a use for: a path, a message, or what the object refers to.
void MapEntities::wirePrefab(Draft& draft, const MapObject& object) {
    const Record& inherited = componentsOf(draft.record.prefab);
    Record& components = draft.record.components;
    if (inherited.contains("PathFollower") && object.points.size() > 1) {
        ValueList path;
        for (const glm::dvec2& point : std::span(object.points).subspan(1)) {
            const glm::dvec2 step = turned(point - object.points.front(), object.rotation);
            path.push_back(tidyPair(glm::dvec2(step.x, -step.y) / frame_.pixelsPerUnit));
        }
        components.recordAt("PathFollower").set("points", std::move(path));
    }
    for (const auto& [name, value] : object.properties) {
        if (inherited.contains("Sign") && value.as<std::string>() &&
            NameWords(name).has("text|message")) {
            components.recordAt("Sign").set("text", value);
        }
    }
    if (inherited.contains("Sign") && object.text) {
        components.recordAt("Sign").set("text", *object.text);
    }
    ValueList links;
    std::ranges::copy_if(object.references, std::back_inserter(links),
                         [&](const std::string& id) { return ids_.contains(id); });
    if (inherited.contains("Teleporter") && !links.empty()) {
        components.recordAt("Teleporter").set("destination", links.front());
    }
    // A plain entity has nothing to turn on.
    std::erase_if(links,
                  [&](const Value& id) { return !instances_.contains(*id.as<std::string>()); });
    if (inherited.contains("Signal") && !links.empty()) {
        components.recordAt("Signal").set("targets", std::move(links));
    }
}

void MapEntities::describe(Draft& draft, const MapObject& object) const {
    Record fields = propertiesOf(object.properties, object.references);
    if (!object.type.empty()) {
        fields.set("type", object.type);
    }
    if (object.shape != MapShapeKind::Rectangle) {
        fields.set("shape", shapeNames.at(static_cast<std::size_t>(object.shape)));
    }
    ValueList points;
    for (const glm::dvec2& point : object.points) {
        points.push_back(tidyPair(glm::dvec2(point.x, -point.y) / frame_.pixelsPerUnit));
    }
    if (!points.empty()) {
        fields.set("points", std::move(points));
    }
    if (!fields.empty()) {
        draft.record.components.set("Properties", std::move(fields));
    }
}

EntityRecord MapEntities::finished(Draft draft, double rotation, double z) {
    Record transform = placedAt(draft.position, z);
    if (const double turn = tidy(-std::remainder(rotation, 360)); turn != 0) {
        transform.set("rotation", ValueList{0, 0, turn});
    }
    if (const Value scale = ValueList{tidy(draft.scale.x), tidy(draft.scale.y), 1};
        scale != Value(ValueList{1, 1, 1})) {
        transform.set("scale", scale);
    }
    draft.record.components.set("Transform", std::move(transform));
    return std::move(draft.record);
}

} // namespace gantry
