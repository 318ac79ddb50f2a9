#include "shared/components/watcher.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeWatcher() {
    return Describe<Watcher>("Watcher", Category::Logic,
                             "Sets off its Signal once the entities that it watches are gone.")
        .list("watched", &Watcher::watched,
              {.help = "Enemies, collectibles or anything else. A Spawner counts once it has run"
                       " out and all that it made is gone.",
               .needed = true})
        .needs("Signal");
}

} // namespace gantry
