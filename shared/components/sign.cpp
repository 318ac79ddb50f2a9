#include "shared/components/sign.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeSign() {
    return Describe<Sign>("Sign", Category::Gameplay,
                          "Shows a message while the player touches it.")
        .field("text", &Sign::text,
               {.help = "The message. A button in braces, such as {jump}, is shown as its key."})
        .switchable();
}

} // namespace gantry
