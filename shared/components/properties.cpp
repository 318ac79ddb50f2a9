#include "shared/components/properties.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeProperties() {
    const Describe<Property> row =
        Describe<Property>()
            .field("name", &Property::name, {.help = "What it is called."})
            .field("value", &Property::value, {.help = "Text as it is, and all else as JSON."})
            .field("link", &Property::link, {.help = "The entity that it refers to."});
    return Describe<Properties>("Properties", Category::Basics,
                                "Keeps notes, such as an imported object's. They have no effect.")
        .field("type", &Properties::type, {.help = "What kind of thing it is."})
        .list("values", &Properties::values, row, {.help = "One row for each property."})
        .choice("shape", &Properties::shape,
                {"rectangle", "ellipse", "point", "polygon", "polyline"},
                {.help = "How it was drawn."})
        .list("points", &Properties::points,
              {.unit = "cells", .help = "A polygon's or a polyline's, from its centre."})
        .activity(Activity::Inert);
}

} // namespace gantry
