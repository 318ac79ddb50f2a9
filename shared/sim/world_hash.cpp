#include "shared/schema/storage.h"
#include "shared/sim/world.h"

namespace gantry {

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.addNumber(static_cast<std::uint64_t>(progress_.tick));
    hasher.addNumber(static_cast<std::uint64_t>(progress_.outcome));
    for (const int count :
         {progress_.carried.lives, progress_.carried.score, progress_.carried.power}) {
        hasher.addNumber(static_cast<std::uint64_t>(count));
    }
    for (const int count : progress_.keys) {
        hasher.addNumber(static_cast<std::uint64_t>(count));
    }
    for (const Entity entity : {progress_.checkpoint, progress_.goal}) {
        hasher.addNumber(std::uint64_t{entity.index} << 32U | entity.generation);
    }
    hasher.addNumber(progress_.previousButtons.bits());
    hasher.addNumber(progress_.random.state());
    for (const auto& [entity, other] : progress_.contacts) {
        hasher.addNumber(std::uint64_t{entity.index} << 32U | other.index);
    }
    for (const TypeIndex script : progress_.stoppedScripts) {
        hasher.addText((*registry_)[script].name);
    }
    for (const Life& life : lives_) {
        hasher.addNumber(std::uint64_t{life.generation} * 2 + (life.alive ? 1 : 0));
    }
    for (TypeIndex type = 0; type < pools_.size(); ++type) {
        const Pool& pool = pools_[type];
        // Types that are not in use are left out, so that registering another changes no hash.
        if (pool.count() == 0) {
            continue;
        }
        hasher.addText((*registry_)[type].name);
        pool.eachOwner([&](Entity entity) {
            hasher.addNumber(entity.index);
            for (const Field& field : (*registry_)[type].fields) {
                hashField(field, pool.find(entity), constants_, hasher);
            }
        });
    }
    return hasher.result();
}

} // namespace gantry
