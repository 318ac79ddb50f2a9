#include "editor/import/model/model_import.h"

#include "editor/model/project_files.h"
#include "shared/asset/adjusted_model.h"
#include "shared/asset/clip_guess.h"
#include "shared/asset/model_cache.h"
#include "shared/core/text.h"
#include "shared/format/document_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace gantry {
namespace {

/// To three significant digits, which a person can read and type.
double rounded(double number) {
    const double unit = std::pow(10, 2 - std::floor(std::log10(number)));
    return std::round(number * unit) / unit;
}

/// 1 unless `size` would look wrong beside the player.
double scaleFor(glm::dvec3 size, bool isCharacter) {
    constexpr double playerHeight = 1.5;
    constexpr double longestCharacter = 2.5;
    constexpr double usefulSide = 2;
    const double side = std::max({size.x, size.y, size.z});
    if (isCharacter && size.y > 0 && (size.y < playerHeight / 2 || size.y > playerHeight * 2)) {
        return std::min(playerHeight / size.y, longestCharacter / size.x);
    }
    return side > 0 && (side < 0.1 || side > 32) ? usefulSide / side : 1;
}

/// In the air, a stride looks better than standing still.
void borrowClips(const BakedModel& model, ModelSettings& settings) {
    using Loan = std::pair<const char*, const char*>;
    for (const auto& [state, lender] :
         {Loan{"jump", "run"}, Loan{"fall", "jump"}, Loan{"dash", "run"}, Loan{"climb", "run"}}) {
        if (const auto clip = clipForState(model.clips, settings, lender);
            clip && !guessClip(model.clips, state)) {
            settings.clips[state] = model.clips[*clip].name;
        }
    }
}

bool hasKnownClip(const BakedModel& model) {
    const auto isKnown = [&](std::string_view state) {
        return guessClip(model.clips, state).has_value();
    };
    return std::ranges::any_of(movementStates(), isKnown, &MovementState::name) ||
           std::ranges::any_of(std::array{"open", "on", "off", "bounce"}, isKnown);
}

/// What lies below the model's folder keeps its place. The rest goes where the baker looks for a
/// file whose path leads nowhere.
std::vector<ImportedFile> partsOf(const BakedModel& model, const Path& file) {
    std::vector<ImportedFile> parts;
    for (const BakedSource& source : model.sources) {
        const Path original = (file.parent_path() / source.path).lexically_normal();
        Path place = source.path;
        if (*place.begin() == "..") {
            const auto isNamesake = [&](const BakedSource& other) {
                return Path(other.path).filename() == original.filename();
            };
            place = std::ranges::count_if(model.sources, isNamesake) > 1
                        ? original.parent_path().filename() / original.filename()
                        : original.filename();
        }
        parts.push_back({.path = place.string(), .copyOf = original});
    }
    return parts;
}

bool liesInProject(const BakedModel& model, const ImportRequest& request) {
    const Path& root = request.project.root;
    return isInside(request.source, root) &&
           std::ranges::all_of(model.sources, [&](const BakedSource& source) {
               return isInside(request.source.parent_path() / source.path, root);
           });
}

/// Gives the model's reference. One with parts gets a folder of its own.
std::string addModel(const BakedModel& model, const ImportRequest& request, Import& import,
                     ModelSettings& settings) {
    if (liesInProject(model, request)) {
        for (const BakedSource& source : model.sources) {
            settings.parts.push_back(source.path);
        }
        return request.project.referenceTo(request.source);
    }
    std::vector<ImportedFile> files = partsOf(model, request.source);
    for (const ImportedFile& part : files) {
        settings.parts.push_back(part.path);
    }
    // Some formats find their other files by the model's own name, so that stays as it is.
    const std::string name = request.source.filename().string();
    if (files.empty()) {
        return import.add(request.project,
                          {.path = "models/" + safeFileName(name), .copyOf = request.source});
    }
    files.push_back({.path = name, .copyOf = request.source});
    const std::string folder = "models/" + safeFileName(request.source.stem().string());
    return import.addFolder(request.project, folder, std::move(files)) + '/' + name;
}

std::string prefabFor(const std::string& reference, const std::string& name) {
    Document prefab;
    prefab.kind = DocumentKind::Prefab;
    prefab.settings = {{"name", name}, {"group", "Imported"}};
    prefab.entities["root"].components = {{"Model", Record{{"asset", reference}}}};
    return writeDocument(prefab);
}

void reportLosses(const BakedModel& model, const Path& file, Import& import) {
    for (const std::string& missing : model.missing) {
        import.warn(file, missing, "Put a good copy beside the imported model.");
    }
    if (!model.leftOut.empty()) {
        import.warn(file, fmt::format("The model has what Gantry leaves out: {}.",
                                      fmt::join(model.leftOut, ", ")));
    }
}

Import planImport(const BakedModel& model, const ImportRequest& request) {
    Import import;
    ModelSettings settings = suggestSettings(model, request.source);
    std::error_code error;
    if (exists(modelSettingsPath(request.source), error)) {
        settings = loadModelSettings(request.source).value_or(settings);
        settings.parts.clear();
    }
    const std::string reference = addModel(model, request, import, settings);
    // Settings that the project has already are the designer's.
    if (!exists(modelSettingsPath(request.project.root / reference), error)) {
        import.add(request.project, {.path = modelSettingsPath(reference).string(),
                                     .bytes = writeModelSettings(settings)});
    }
    const std::string stem = fileStemFor(request.source.stem().string());
    import.assets = {reference,
                     import.add(request.project, {.path = "prefabs/" + stem + ".prefab.json",
                                                  .bytes = prefabFor(reference, toWords(stem))})};
    reportLosses(model, request.source, import);
    return import;
}

} // namespace

ModelSettings suggestSettings(const BakedModel& model, const Path& file) {
    ModelSettings settings{.pivot = Pivot::Centre};
    // These come from 3D printing, where z is up.
    if (const std::string ending = lowerCase(file.extension().string());
        ending == ".stl" || ending == ".3mf" || ending == ".amf") {
        settings.up = Heading::PlusZ;
    }
    // One that was made for Gantry has its origin in its middle, and faces +x already.
    const bool standsOnOrigin = std::abs(model.bounds.min.y) < model.bounds.size().y / 4;
    const bool isSkinned = std::ranges::any_of(model.meshes, &BakedMesh::isSkin);
    const bool isCharacter = standsOnOrigin && (isSkinned || guessClip(model.clips, "run"));
    if (isCharacter) {
        settings.facing = Heading::PlusZ;
        settings.inPlace = true;
        borrowClips(model, settings);
    }
    if (!model.clips.empty() && !hasKnownClip(model)) {
        settings.clips["idle"] = model.clips.front().name;
    }
    const glm::vec3 size =
        model.bounds.transformed(placementFor(model.bounds, settings), {}).size();
    settings.scale = std::clamp(rounded(scaleFor(size, isCharacter)), ModelSettings::leastScale,
                                ModelSettings::greatestScale);
    return settings;
}

Result<Import> importModel(const ImportRequest& request) {
    const Path anywhere = "/";
    const auto model = request.reach("Reading the model", 0).and_then([&] {
        return ModelCache(modelCacheFolder(), {.stop = request.stop})
            .load(request.source, anywhere);
    });
    // First, since a baking that was cancelled has failed for no other reason.
    if (const auto going = request.reach("Gathering its files", 0.9); !going) {
        return fail(going.error());
    }
    return model.map([&](const BakedModel& baked) { return planImport(baked, request); });
}

} // namespace gantry
