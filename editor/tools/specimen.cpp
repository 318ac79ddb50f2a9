#include "editor/tools/specimen.h"

#include "shared/core/text.h"

namespace gantry {

Specimen::Specimen(std::string reference, Prefabs& prefabs)
    : reference_(std::move(reference)),
      resolved_(Document{.entities = {{EntityId(rootId), {.prefab = reference_}}}}, prefabs),
      stage_({}, resolved_, prefabs.registry()) {}

std::string Specimen::name() const {
    const std::string file = reference_.substr(reference_.find_last_of(":/") + 1);
    return root().name.empty() ? toWords(file.substr(0, file.find('.'))) : root().name;
}

void Specimen::draw(glm::vec3 at, std::uint8_t opacity, DrawList& list) const {
    DrawList own;
    collectLooks({world(), world()}, own);
    const auto append = [&](auto& looks, auto& to) {
        for (auto& look : looks) {
            look.pose.position += at - position();
            look.tint.alpha = std::min(look.tint.alpha, opacity);
            to.push_back(look);
        }
    };
    append(own.models, list.models);
    append(own.sprites, list.sprites);
}

} // namespace gantry
