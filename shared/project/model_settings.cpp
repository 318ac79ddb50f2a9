#include "shared/project/model_settings.h"

#include "shared/format/key_reader.h"
#include "shared/project/confinement.h"

#include <span>

namespace gantry {
namespace {

constexpr FileFormat settingsFormat{"gantry-model-import", 1};

void readMember(KeyReader& keys, JsonNode& node, ModelSettings& settings) {
    if (node.key == "scale") {
        settings.scale = keys.number(node, ModelSettings::leastScale, ModelSettings::greatestScale);
    } else if (node.key == "up") {
        settings.up = static_cast<Heading>(keys.choice(node, headingNames));
    } else if (node.key == "facing") {
        settings.facing =
            static_cast<Heading>(keys.choice(node, std::span(headingNames).first(levelHeadings)));
    } else if (node.key == "pivot") {
        settings.pivot = static_cast<Pivot>(keys.choice(node, pivotNames));
    } else if (node.key == "inPlace") {
        settings.inPlace = keys.flag(node);
    } else if (node.key == "clips" && keys.isObject(node)) {
        for (const JsonNode& clip : node.children) {
            keys.checkStateName(clip);
            settings.clips[clip.key] = keys.optionalText(clip);
        }
    } else if (node.key == "parts" && keys.isList(node)) {
        for (const JsonNode& part : node.children) {
            settings.parts.push_back(keys.text(part, "A part"));
        }
    } else {
        keys.keep(node, settings.unknown, "A model's settings file",
                  {"scale", "up", "facing", "pivot", "inPlace", "clips", "parts"});
    }
}

std::string nameOf(Heading heading) {
    return std::string(headingNames[static_cast<std::size_t>(heading)]);
}

void writeSettingsKeys(const ModelSettings& settings, JsonWriter& writer) {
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
}

} // namespace

Path modelSettingsPath(const Path& model) {
    return Path(model) += ".import.json";
}

Result<ModelSettings> readModelSettings(const SourceText& source, Problems& warnings) {
    return readKeys(source, settingsFormat, warnings, [](KeyReader& keys, JsonNode& root) {
        ModelSettings settings;
        for (JsonNode& member : root.children) {
            readMember(keys, member, settings);
        }
        return settings;
    });
}

Result<ModelSettings> loadModelSettings(const Path& model) {
    const Path file = modelSettingsPath(model);
    std::error_code error;
    if (is_symlink(file, error) &&
        !isInProject(file, projectRootAbove(file).value_or(absolutePath(file).parent_path()))) {
        return fail(leadsOutside(file));
    }
    if (!exists(file, error)) {
        return ModelSettings{};
    }
    return SourceText::read(file).and_then([](const SourceText& source) {
        Problems ignored; // They are for a check to report.
        return readModelSettings(source, ignored);
    });
}

std::string writeModelSettings(const ModelSettings& settings) {
    return writeFileOf(settingsFormat,
                       [&](JsonWriter& writer) { writeSettingsKeys(settings, writer); });
}

} // namespace gantry
