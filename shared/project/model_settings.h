#pragma once

#include "shared/format/source_text.h"
#include "shared/schema/value.h"

#include <array>
#include <map>

// How a model file is to be used, which is kept beside it.

namespace gantry {

/// Of the files that the baker reads, in lower case with spaces between. Built-in models have the
/// first.
constexpr std::string_view modelEndings =
    ".glb .gltf .fbx .obj .dae .3d .3ds .3mf .ac .ac3d .acc .amf .ase .ask .assbin .b3d .blend "
    ".bsp .cob .dxf .enff .hmp .ifc .ifczip .iqm .irr .irrmesh .lwo .lws .lxo .md2 .md3 .md5mesh "
    ".mdc .mdl .mesh .ms3d .ndo .nff .off .ogex .pk3 .ply .pmx .q3o .q3s .raw .sib .smd .stl .ter "
    ".uc .x .x3d .x3db .xgl .zae .zgl";

enum class Heading : std::uint8_t { PlusX, MinusX, PlusZ, MinusZ, PlusY, MinusY };
constexpr std::array<std::string_view, 6> headingNames{"+x", "-x", "+z", "-z", "+y", "-y"};
/// So many of the headings, from the first, are level with the ground.
constexpr std::size_t levelHeadings = 4;

enum class Pivot : std::uint8_t { File, Centre, Bottom };
constexpr std::array<std::string_view, 3> pivotNames{"file", "centre", "bottom"};

/// They apply once the file's own units and axes have been corrected.
struct ModelSettings {
    static constexpr double leastScale = 0.000001;
    static constexpr double greatestScale = 1'000'000;

    double scale = 1;
    Heading up = Heading::PlusY;
    Heading facing = Heading::PlusX; ///< Once it stands upright. It is turned to face +x.
    Pivot pivot = Pivot::File;
    bool inPlace = false; ///< Takes the travel out of the clips that run, dash and climb.
    /// The file's clip for each that Gantry asks for, or empty for none. The rest are guessed.
    std::map<std::string, std::string> clips;
    /// The files that were imported with it, from its folder.
    std::vector<std::string> parts;
    Record unknown;

    bool operator==(const ModelSettings&) const = default;
};

/// `fox.glb.import.json` for `fox.glb`.
Path modelSettingsPath(const Path& model);

/// Adds a warning for each key that it keeps without knowing it.
Result<ModelSettings> readModelSettings(const SourceText& source, Problems& warnings);

/// The defaults, if the model has no such file.
Result<ModelSettings> loadModelSettings(const Path& model);

std::string writeModelSettings(const ModelSettings& settings);

} // namespace gantry
