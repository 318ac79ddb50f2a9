#include "shared/components/model.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeModel() {
    return Describe<Model>("Model", Category::Look, "Looks like a 3D model.")
        .asset("asset", &Model::asset, AssetKind::Model,
               {.help = "A built-in model, or a model file in the project."})
        .field("tint", &Model::tint, {.help = "Multiplies its colours."})
        .activity(Activity::Inert);
}

} // namespace gantry
