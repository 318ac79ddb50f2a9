#include "runtime/saves/preferences.h"

#include "shared/format/shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

constexpr FileFormat optionsFormat{"gantry-options", 1};

void readControls(Shape& shape, const JsonNode& node, Button button, Bindings& bindings) {
    const auto refuse = [&](const JsonNode& name, const char* kind) {
        shape.refuse(name.offset,
                     fmt::format(R"("{}" is not a {} that can be used.)", shape.text(name), kind));
    };
    if (const JsonNode* keys = node.find("keys"); keys && shape.isList(*keys)) {
        const int count =
            std::min(static_cast<int>(keys->children.size()), Bindings::keysPerButton);
        for (int slot = 0; slot < count; ++slot) {
            if (const auto key = keyNamed(shape.text(keys->children[slot], "A key"))) {
                bindings.bind(button, slot, *key);
            } else {
                refuse(keys->children[slot], "key");
            }
        }
    }
    if (const JsonNode* pad = node.find("pad")) {
        const auto* name = std::ranges::find(padButtonNames, shape.text(*pad));
        if (name != padButtonNames.end()) {
            bindings.bind(button, static_cast<PadButton>(name - padButtonNames.begin()));
        } else {
            refuse(*pad, "gamepad button");
        }
    }
}

} // namespace

Result<PlayerPreferences> readPreferences(const SourceText& source) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, optionsFormat);
    PlayerPreferences preferences;
    for (JsonNode& member : root->children) {
        const auto* button = std::ranges::find(buttonNames, member.key);
        if (member.key == "effectsVolume") {
            preferences.effectsVolume = shape.whole(member, 0, PlayerPreferences::fullVolume);
        } else if (member.key == "musicVolume") {
            preferences.musicVolume = shape.whole(member, 0, PlayerPreferences::fullVolume);
        } else if (member.key == "fullScreen" && member.value.as<bool>()) {
            preferences.fullScreen = *member.value.as<bool>();
        } else if (member.key == "fullScreen") {
            shape.refuse(member.offset, R"("fullScreen" must be true or false.)");
        } else if (button != buttonNames.end() && shape.isObject(member)) {
            readControls(shape, member, static_cast<Button>(button - buttonNames.begin()),
                         preferences.bindings);
        } else {
            preferences.unknown.set(member.key, member.takeValue());
        }
    }
    return shape.result(preferences);
}

std::string writePreferences(const PlayerPreferences& preferences) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, optionsFormat);
    writer.member("effectsVolume", preferences.effectsVolume);
    writer.member("musicVolume", preferences.musicVolume);
    writer.member("fullScreen", preferences.fullScreen);
    for (std::size_t index = 0; index < buttonNames.size(); ++index) {
        const auto button = static_cast<Button>(index);
        ValueList keys;
        for (int slot = 0; slot < Bindings::keysPerButton; ++slot) {
            keys.emplace_back(std::string(describe(preferences.bindings.key(button, slot)).name));
        }
        const std::string pad(nameOf(preferences.bindings.padButton(button)));
        writer.member(buttonNames[index], Record{{"keys", keys}, {"pad", pad}});
    }
    writer.members(preferences.unknown);
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry
