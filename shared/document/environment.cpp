#include "shared/document/environment.h"

#include "shared/document/document.h"
#include "shared/schema/conform.h"

namespace gantry {
namespace {

std::vector<Field> describeEnvironment() {
    const Environment defaults;
    return {
        {.name = "theme",
         .kind = FieldKind::Asset,
         .defaultValue = defaults.theme,
         .notes = {.help =
                       "What the terrain is made of. With none it is invisible, but still solid."},
         .choices = {"station", "cavern", "reactor", "none"},
         .assetKind = AssetKind::Theme},
        {.name = "backdrop",
         .kind = FieldKind::Enum,
         .defaultValue = defaults.backdrop,
         .notes = {.help = "What lies behind the level. It also sets the fog and the light."},
         .choices = {"orbit", "space", "cavern", "hangar", "none"}},
        {.name = "backdropColour",
         .kind = FieldKind::Colour,
         .defaultValue = formatColour(defaults.backdropColour),
         .notes = {.help = "Fills the picture when the backdrop is none."}},
        {.name = "flat",
         .kind = FieldKind::Bool,
         .defaultValue = defaults.flat,
         .notes = {.help = "For a 2D game: no perspective, fog or shadows, so that sprites and "
                           "tiles have the colours that were painted."}},
        {.name = "music",
         .kind = FieldKind::Asset,
         .defaultValue = defaults.music,
         .notes = {.help = "Plays in a loop. Leave it empty for silence.", .optional = true},
         .assetKind = AssetKind::Music},
        {.name = "lightColour",
         .kind = FieldKind::Colour,
         .defaultValue = formatColour(defaults.lightColour),
         .notes = {.help = "Tints the main light, which comes from the upper left."}},
        {.name = "ambientColour",
         .kind = FieldKind::Colour,
         .defaultValue = formatColour(defaults.ambientColour),
         .notes = {.help = "Tints the light that fills the shadows."}},
        {.name = "brightness",
         .kind = FieldKind::Number,
         .defaultValue = static_cast<double>(defaults.brightness),
         .notes = {.min = 0,
                   .max = 4,
                   .help = "Multiplies both. At 0, only lights and glowing things show."}},
    };
}

} // namespace

const std::vector<Field>& environmentFields() {
    static const std::vector<Field> fields = describeEnvironment();
    return fields;
}

Environment environmentOf(const Document& document, Problems& problems) {
    Record values;
    for (const Field& field : environmentFields()) {
        const Value* given =
            document.kind == DocumentKind::Level ? document.settings.find(field.name) : nullptr;
        const std::size_t earlier = problems.size();
        values.set(field.name, conform(field, given ? *given : field.defaultValue,
                                       "The level's " + field.name, problems));
        for (Problem& problem : std::span(problems).subspan(earlier)) {
            problem.field = field.name;
        }
    }
    return {.theme = std::string(values.text("theme")),
            .backdrop = std::string(values.text("backdrop")),
            .music = std::string(values.text("music")),
            .lightColour = parseColour(values.text("lightColour")).value_or(Colour{}),
            .ambientColour = parseColour(values.text("ambientColour")).value_or(Colour{}),
            .brightness = static_cast<float>(values.find("brightness")->number().value_or(1)),
            .backdropColour = parseColour(values.text("backdropColour")).value_or(Colour{}),
            .flat = *values.find("flat") == Value(true)};
}

Environment environmentOf(const Document& document) {
    Problems ignored;
    return environmentOf(document, ignored);
}

} // namespace gantry
