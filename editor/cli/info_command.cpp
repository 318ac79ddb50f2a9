#include "editor/cli/art_info.h"
#include "editor/cli/commands.h"
#include "shared/asset/asset_store.h"
#include "shared/core/text.h"
#include "shared/format/json_writer.h"
#include "shared/play/side_file.h"
#include "shared/play/text_warnings.h"
#include "shared/project/model_settings.h"

#include <fmt/format.h>

#include <charconv>

namespace gantry {
namespace {

/// The double that is written as `number` is: 0.1, where a cast gives 0.10000000149.
double widened(float number) {
    const std::string digits = fmt::format("{}", number);
    double wide = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), wide);
    return wide;
}

ValueList valuesOf(glm::vec3 point) {
    return {widened(point.x), widened(point.y), widened(point.z)};
}

Value valueOf(std::size_t count) {
    return static_cast<std::int64_t>(count);
}

Record describeModel(const BakedModel& model) {
    ValueList names;
    for (const BakedClip& clip : model.clips) {
        names.emplace_back(clip.name);
    }
    Record states;
    for (const auto& [state, clip] : model.aliases) {
        states.set(state, clip ? Value(model.clips[*clip].name) : Value());
    }
    return {{"triangles", valueOf(model.triangleCount())},
            {"bounds",
             Record{{"min", valuesOf(model.bounds.min)}, {"max", valuesOf(model.bounds.max)}}},
            {"animations", names},
            {"states", states},
            {"missing", ValueList(model.missing.begin(), model.missing.end())}};
}

Record describeDocument(const ReadDocument& read) {
    const Document& document = read.document;
    std::size_t cells = 0;
    for (const auto& [layer, terrain] : document.terrain) {
        cells += terrain.cellCount();
    }
    std::size_t tiles = 0;
    for (const auto& [layer, art] : document.art) {
        tiles += art.tileCount();
    }
    return {{"name", std::string(document.name())},
            {"entities", valueOf(document.entities.size())},
            {"layers", valueOf(document.layers.size())},
            {"terrain_cells", valueOf(cells)},
            {"art_cells", valueOf(tiles)}};
}

Result<Record> describe(const Path& file, Problems& warnings) {
    if (namesProject(file)) {
        return fail({.message = "This is not a level, a prefab or a model.",
                     .remedy = "Name one of the project's files.",
                     .file = file.string()});
    }
    if (auto art = describeArt(file)) {
        warnings = isSideFile(file) ? warningsOfFile(file) : Problems();
        return std::move(*art);
    }
    if (lowerCase(file.extension().string()) != ".json") {
        warnings = loadModelSettings(file) ? warningsOfFile(modelSettingsPath(file)) : Problems();
        return loadModelFile(file).map(describeModel);
    }
    return loadWithWarnings(file).map([&](const ReadDocument& read) {
        warnings = read.warnings;
        return describeDocument(read);
    });
}

} // namespace

Answer infoCommand(const Arguments& arguments) {
    Problems warnings;
    const auto facts = describe(arguments.path, warnings);
    if (!facts) {
        return refusal(facts.error());
    }
    std::vector<std::string> lines;
    for (const auto& [name, value] : *facts) {
        lines.push_back(fmt::format("{}: {}", name, toJson(value)));
    }
    return {
        .json = *facts, .text = fmt::format("{}", fmt::join(lines, "\n")), .problems = warnings};
}

} // namespace gantry
