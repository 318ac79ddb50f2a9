#pragma once

#include "shared/core/problem.h"
#include "shared/schema/component_type.h"

#include <map>
#include <memory>

namespace gantry {

/// A type's position in its Registry.
using TypeIndex = std::uint32_t;

/// The component types that a project knows. It never changes, so threads and snapshots share it.
class Registry {
public:
    /// Lays out the types that were described at run time. Throws if two have the same name.
    explicit Registry(std::vector<ComponentType> types, Problems problems = {});

    /// Why some of the project's scripts are not among the types.
    const Problems& problems() const { return problems_; }

    std::span<const ComponentType> types() const { return types_; }
    const ComponentType& operator[](TypeIndex index) const { return types_[index]; }

    std::optional<TypeIndex> indexOf(std::string_view name) const;
    /// Throws if T is not registered, which is a programming error.
    template <class T>
    TypeIndex indexOf() const {
        const std::size_t slot = nativeSlot<T>();
        if (slot >= bySlot_.size() || bySlot_[slot] == unregistered) [[unlikely]] {
            throwUnregistered();
        }
        return bySlot_[slot];
    }

    /// The type that a file or a designer may call `name`; null if unknown or internal.
    const ComponentType* find(std::string_view name) const;
    /// The names that find() knows.
    std::vector<std::string> names() const;

    /// visitReferences() over every known component of an entity.
    void visitReferences(Record& components, FieldKind kind, const ReferenceVisitor& visit) const;

private:
    static constexpr TypeIndex unregistered = ~TypeIndex{0};
    [[noreturn]] static void throwUnregistered();

    std::vector<ComponentType> types_;
    Problems problems_;
    std::map<std::string, TypeIndex, std::less<>> byName_;
    std::vector<TypeIndex> bySlot_;
};

using RegistryPtr = std::shared_ptr<const Registry>;

} // namespace gantry
