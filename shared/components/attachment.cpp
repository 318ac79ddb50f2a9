#include "shared/components/attachment.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeAttachment() {
    return Describe<Attachment>("Attachment", Category::Internal, "Follows an ancestor.")
        .field("anchor", &Attachment::anchor, {.help = "What it follows."})
        .field("offset", &Attachment::offset,
               {.unit = "cells", .help = "From the anchor's centre."})
        .field("parent", &Attachment::parent,
               {.help = "What it goes with when that is destroyed."});
}

} // namespace gantry
