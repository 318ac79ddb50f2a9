#include "shared/components/key.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeKey() {
    return Describe<Key>("Key", Category::Gameplay,
                         "Once collected, opens one Lock of its colour in this level.")
        .choice("colour", &Key::colour, {keyColourNames.begin(), keyColourNames.end()},
                {.help = "Which locks it fits."})
        .needs("Collectible");
}

} // namespace gantry
