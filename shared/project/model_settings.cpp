#include "shared/project/model_settings.h"

#include "shared/format/shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace gantry {
namespace {

constexpr FileFormat settingsFormat{"gantry-model-import", 1};

template <class Enum>
Enum choiceOf(Shape& shape, const JsonNode& node, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, shape.text(node));
    if (found == names.end()) {
        shape.refuse(node.offset, fmt::format("\"{}\" cannot have this value.", node.key),
                     fmt::format("Use one of \"{}\".", fmt::join(names, "\", \"")));
        return {};
    }
    return static_cast<Enum>(found - names.begin());
}

void readMember(Shape& shape, JsonNode& node, ModelSettings& settings) {
    if (node.key == "scale") {
        settings.scale =
            shape.number(node, ModelSettings::leastScale, ModelSettings::greatestScale);
    } else if (node.key == "up") {
        settings.up = choiceOf<Heading>(shape, node, headingNames);
    } else if (node.key == "facing") {
        settings.facing =
            choiceOf<Heading>(shape, node, std::span(headingNames).first(levelHeadings));
    } else if (node.key == "pivot") {
        settings.pivot = choiceOf<Pivot>(shape, node, pivotNames);
    } else if (node.key == "inPlace") {
        if (node.value.as<bool>() == nullptr) {
            shape.refuse(node.offset, "\"inPlace\" must be true or false.");
        }
        settings.inPlace = node.value == Value(true);
    } else if (node.key == "clips" && shape.isObject(node)) {
        for (const JsonNode& clip : node.children) {
            settings.clips[clip.key] = shape.optionalText(clip);
        }
    } else if (node.key == "parts" && shape.isList(node)) {
        for (const JsonNode& part : node.children) {
            settings.parts.push_back(shape.text(part, "A part"));
        }
    } else {
        settings.unknown.set(node.key, node.takeValue());
    }
}

Result<ModelSettings> readSettings(const SourceText& source) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, settingsFormat);
    ModelSettings settings;
    for (JsonNode& member : root->children) {
        readMember(shape, member, settings);
    }
    return shape.result(std::move(settings));
}

std::string nameOf(Heading heading) {
    return std::string(headingNames[static_cast<std::size_t>(heading)]);
}

} // namespace

Path modelSettingsPath(const Path& model) {
    return Path(model) += ".import.json";
}

Result<ModelSettings> loadModelSettings(const Path& model) {
    std::error_code error;
    const Path file = modelSettingsPath(model);
    return exists(file, error) ? SourceText::read(file).and_then(readSettings) : ModelSettings{};
}

std::string writeModelSettings(const ModelSettings& settings) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, settingsFormat);
    writer.member("scale", settings.scale);
    writer.member("up", nameOf(settings.up));
    writer.member("facing", nameOf(settings.facing));
    writer.member("pivot", std::string(pivotNames[static_cast<std::size_t>(settings.pivot)]));
    if (settings.inPlace) {
        writer.member("inPlace", true);
    }
    if (!settings.clips.empty()) {
        writer.openObject("clips");
        for (const auto& [state, clip] : settings.clips) {
            writer.member(state, clip.empty() ? Value() : Value(clip));
        }
        writer.close();
    }
    if (!settings.parts.empty()) {
        writer.member("parts", ValueList(settings.parts.begin(), settings.parts.end()));
    }
    writer.members(settings.unknown);
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry
