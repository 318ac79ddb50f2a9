#include "shared/components/teleporter.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeTeleporter() {
    return Describe<Teleporter>("Teleporter", Category::Gameplay,
                                "Sends what enters it to another entity, if there is room.")
        .field("destination", &Teleporter::destination,
               {.help = "Where it leads: any entity, such as another teleporter.", .needed = true})
        .field("automatic", &Teleporter::automatic,
               {.help = "Works at a touch, instead of waiting for Up or Grab."})
        .field("playerOnly", &Teleporter::playerOnly,
               {.help = "Leaves other bodies where they are."})
        .switchable();
}

} // namespace gantry
