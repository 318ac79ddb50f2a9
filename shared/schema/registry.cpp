#include "shared/schema/registry.h"

#include <algorithm>
#include <stdexcept>

namespace gantry {

Registry::Registry(std::vector<ComponentType> types, Problems problems)
    : types_(std::move(types)), problems_(std::move(problems)) {
    for (TypeIndex index = 0; index < types_.size(); ++index) {
        ComponentType& type = types_[index];
        if (!byName_.emplace(type.name, index).second) {
            throw std::invalid_argument("Two component types are named " + type.name);
        }
        if (type.nativeSlot) {
            bySlot_.resize(std::max(bySlot_.size(), *type.nativeSlot + 1), unregistered);
            bySlot_[*type.nativeSlot] = index;
        } else {
            type.size = layOut(type.fields);
        }
    }
}

std::optional<TypeIndex> Registry::indexOf(std::string_view name) const {
    const auto found = byName_.find(name);
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
}

const ComponentType* Registry::find(std::string_view name) const {
    const auto index = indexOf(name);
    return index && types_[*index].category != Category::Internal ? &types_[*index] : nullptr;
}

std::vector<std::string> Registry::names() const {
    std::vector<std::string> result;
    for (const ComponentType& type : types_) {
        if (type.category != Category::Internal) {
            result.push_back(type.name);
        }
    }
    return result;
}

void Registry::visitReferences(Record& components, FieldKind kind,
                               const ReferenceVisitor& visit) const {
    for (const Member& component : components) {
        const ComponentType* type = find(component.name);
        if (type && component.value.as<Record>()) {
            gantry::visitReferences(type->fields, components.recordAt(component.name), kind, visit);
        }
    }
}

void Registry::throwUnregistered() {
    throw std::logic_error("A C++ component type was used that is not in this World's Registry.");
}

} // namespace gantry
