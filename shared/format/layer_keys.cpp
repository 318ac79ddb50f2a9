#include "shared/format/layer_keys.h"

#include "shared/core/units.h"
#include "shared/document/art_limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <span>

namespace gantry {
namespace {

using Pair = std::array<double, 2>;

struct LayerKey {
    std::string name;
    std::string need;
    /// Gives false, and changes nothing, for a value that does not meet the need.
    std::function<bool(const Value&, Layer&)> read;
    std::function<Value(const Layer&)> write;

    bool isSetIn(const Layer& layer) const { return write(layer) != write(Layer{}); }
};

template <class T>
bool assign(const std::optional<T>& value, T& member) {
    if (value) {
        member = *value;
    }
    return value.has_value();
}

std::optional<double> numberWithin(const Value& value, double min, double max) {
    const auto number = value.number();
    return number && *number >= min && *number <= max ? number : std::nullopt;
}

std::optional<Pair> pairWithin(const Value& value, double min, double max) {
    const auto* list = value.as<ValueList>();
    if (!list || list->size() != 2) {
        return std::nullopt;
    }
    const auto x = numberWithin(list->front(), min, max);
    const auto y = numberWithin(list->back(), min, max);
    return x && y ? std::optional(Pair{*x, *y}) : std::nullopt;
}

std::optional<std::vector<std::string>> tilesetsOf(const Value& value) {
    const auto* list = value.as<ValueList>();
    if (!list || list->size() > Tile::maxTilesets) {
        return std::nullopt;
    }
    std::vector<std::string> references;
    for (const Value& item : *list) {
        if (!item.as<std::string>()) {
            return std::nullopt;
        }
        references.push_back(*item.as<std::string>());
    }
    return references;
}

LayerKey flagKey(std::string name, bool Layer::* member) {
    return {std::move(name), "true or false",
            [=](const Value& value, Layer& layer) {
                const bool* flag = value.as<bool>();
                return assign(flag ? std::optional(*flag) : std::nullopt, layer.*member);
            },
            [=](const Layer& layer) { return Value(layer.*member); }};
}

LayerKey pairKey(std::string name, Pair ArtLayout::* member, double min, double max) {
    return {std::move(name), fmt::format("[x, y], each from {} to {}", min, max),
            [=](const Value& value, Layer& layer) {
                return assign(pairWithin(value, min, max), layer.art.*member);
            },
            [=](const Layer& layer) {
                return Value(ValueList{(layer.art.*member)[0], (layer.art.*member)[1]});
            }};
}

std::span<const LayerKey> keysOf(const Layer& layer) {
    constexpr std::size_t commonKeys = 3;
    static const std::vector<LayerKey> keys{
        {"opacity", "a number from 0 to 1",
         [](const Value& value, Layer& into) {
             return assign(numberWithin(value, 0, 1), into.opacity);
         },
         [](const Layer& from) { return Value(from.opacity); }},
        flagKey("visible", &Layer::visible),
        flagKey("locked", &Layer::locked),
        pairKey("cellSize", &ArtLayout::cellSize, minArtCellSize, maxArtCellSize),
        pairKey("offset", &ArtLayout::offset, -worldReach, worldReach),
        pairKey("parallax", &ArtLayout::parallax, -maxParallax, maxParallax),
        {"tint", R"(a colour such as "#ff8040")",
         [](const Value& value, Layer& into) {
             const auto* text = value.as<std::string>();
             return assign(text ? parseColour(*text) : std::nullopt, into.art.tint);
         },
         [](const Layer& from) { return Value(formatColour(from.art.tint)); }},
        {"tilesets", fmt::format("a list of at most {} paths", Tile::maxTilesets),
         [](const Value& value, Layer& into) {
             return assign(tilesetsOf(value), into.art.tilesets);
         },
         [](const Layer& from) {
             return Value(ValueList(from.art.tilesets.begin(), from.art.tilesets.end()));
         }}};
    return std::span(keys).first(layer.isArt() ? keys.size() : commonKeys);
}

} // namespace

void adoptLayerKeys(Layer& layer) {
    for (const LayerKey& key : keysOf(layer)) {
        const Value* value = layer.unknown.find(key.name);
        if (value && key.read(*value, layer) && key.isSetIn(layer)) {
            layer.unknown.erase(key.name);
        }
    }
}

Record layerKeysOf(const Layer& layer) {
    Record keys = layer.unknown;
    for (const LayerKey& key : keysOf(layer)) {
        if (key.isSetIn(layer)) {
            keys.set(key.name, key.write(layer));
        }
    }
    return keys;
}

std::vector<std::string> layerKeyNames(const Layer& layer) {
    std::vector<std::string> names{"name", "kind", "depth",
                                   layer.isArt() ? "tileBlocks" : "blocks"};
    std::ranges::transform(keysOf(layer), std::back_inserter(names), &LayerKey::name);
    return names;
}

std::optional<std::string> unmetNeedOf(const Layer& layer, const Member& kept) {
    const auto keys = keysOf(layer);
    const auto key = std::ranges::find(keys, kept.name, &LayerKey::name);
    Layer trial;
    if (key == keys.end() || key->isSetIn(layer) || key->read(kept.value, trial)) {
        return std::nullopt;
    }
    return key->need;
}

} // namespace gantry
