#include "shared/sim/asset_use.h"

namespace gantry {

Problem AssetUse::blame(Problem problem) const {
    problem.entity = entity;
    problem.component = component;
    problem.field = field;
    return problem;
}

std::vector<AssetUse> assetsInUse(const ResolvedLevel& resolved, const Registry& registry) {
    std::vector<AssetUse> uses;
    for (const auto& entry : resolved.entities()) {
        for (const Member& component : entry.second.components) {
            if (const ComponentType* type = registry.find(component.name)) {
                Record values = *component.value.as<Record>();
                visitReferences(type->fields, values, FieldKind::Asset,
                                [&](const Field& field, const std::string& reference) {
                                    uses.push_back({reference, field.assetKind, entry.first,
                                                    component.name, field.name});
                                });
            }
        }
    }
    return uses;
}

} // namespace gantry
