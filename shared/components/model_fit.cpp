#include "shared/components/model_fit.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeModelFit() {
    return Describe<ModelFit>("ModelFit", Category::Look,
                              "Sizes and shifts its model, but not its collider.")
        .field("scale", &ModelFit::scale,
               {.min = 0, .max = 10000, .help = "Multiplies the model's size."})
        .field("offset", &ModelFit::offset,
               {.unit = "cells", .help = "From the entity's centre to the model's pivot."})
        .needs("Model")
        .activity(Activity::Inert);
}

} // namespace gantry
