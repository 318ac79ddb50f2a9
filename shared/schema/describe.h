#pragma once

#include "shared/core/colour.h"
#include "shared/core/geometry.h"
#include "shared/schema/component_type.h"
#include "shared/schema/storage.h"

#include <type_traits>

namespace gantry {
namespace detail {

template <class M>
consteval FieldKind kindOf() {
    if constexpr (std::is_same_v<M, bool>) {
        return FieldKind::Bool;
    } else if constexpr (std::is_same_v<M, std::int32_t>) {
        return FieldKind::Int;
    } else if constexpr (std::is_same_v<M, Fixed>) {
        return FieldKind::Number;
    } else if constexpr (std::is_same_v<M, Vec2>) {
        return FieldKind::Vec2;
    } else if constexpr (std::is_same_v<M, Vec3>) {
        return FieldKind::Vec3;
    } else if constexpr (std::is_same_v<M, Colour>) {
        return FieldKind::Colour;
    } else if constexpr (std::is_same_v<M, Text>) {
        return FieldKind::Text;
    } else {
        static_assert(std::is_same_v<M, Entity>, "Use choice() for an enum, list() for a ListOf.");
        return FieldKind::Entity;
    }
}

} // namespace detail

/// Builds the description of the C++ struct T. Defaults are read from `T{}`, so they stand once.
template <class T>
class Describe {
    static_assert(std::is_trivially_copyable_v<T>,
                  "A component is plain data: use Text and ListOf.");
    static_assert(alignof(T) <= alignof(std::uint64_t));

public:
    /// For the rows of a list.
    Describe() = default;
    Describe(const std::string& name, Category category, const std::string& help)
        : type_{.name = name,
                .category = category,
                .help = help,
                .size = sizeof(T),
                .nativeSlot = nativeSlot<T>()} {}

    template <class M>
    Describe& field(const char* name, M T::* member, const FieldNotes& notes) {
        return add({.name = name, .kind = detail::kindOf<M>(), .notes = notes}, member);
    }

    /// `choices` names the enum's values in order from zero.
    template <class Enum>
    Describe& choice(const char* name, Enum T::* member, std::vector<std::string> choices,
                     const FieldNotes& notes) {
        static_assert(std::is_enum_v<Enum> && sizeof(Enum) == 1);
        return add(
            {.name = name, .kind = FieldKind::Enum, .notes = notes, .choices = std::move(choices)},
            member);
    }

    Describe& asset(const char* name, Text T::* member, AssetKind kind, const FieldNotes& notes) {
        return add({.name = name, .kind = FieldKind::Asset, .notes = notes, .assetKind = kind},
                   member);
    }

    template <class Item>
    Describe& list(const char* name, ListOf<Item> T::* member, const FieldNotes& notes) {
        return addList(name, member, {.kind = detail::kindOf<Item>(), .notes = notes}, notes);
    }

    template <class Row>
    Describe& list(const char* name, ListOf<Row> T::* member, const Describe<Row>& row,
                   const FieldNotes& notes) {
        return addList(name, member,
                       {.kind = FieldKind::Record, .parts = ComponentType(row).fields}, notes);
    }

    Describe& needs(const char* component) {
        type_.needs.emplace_back(component);
        return *this;
    }
    Describe& activity(Activity activity) {
        type_.activity = activity;
        return *this;
    }
    Describe& switchable() {
        type_.switchable = true;
        return *this;
    }

    Describe& essential() {
        type_.essential = true;
        return *this;
    }

    operator ComponentType() const { return type_; } // NOLINT(google-explicit-constructor)

private:
    template <class Any>
    static const std::byte* bytesOf(const Any& value) {
        return reinterpret_cast<const std::byte*>(&value);
    }

    template <class M>
    Describe& add(Field described, M T::* member) {
        const T sample{};
        described.offset = static_cast<std::size_t>(bytesOf(sample.*member) - bytesOf(sample));
        described.size = sizeof(M);
        described.defaultValue = loadField(described, bytesOf(sample), Constants{});
        type_.fields.push_back(std::move(described));
        return *this;
    }

    template <class Item>
    Describe& addList(const char* name, ListOf<Item> T::* member, Field item,
                      const FieldNotes& notes) {
        item.name = name;
        item.size = sizeof(Item);
        item.defaultValue = loadField(item, bytesOf(Item{}), Constants{});
        return add(
            {.name = name, .kind = FieldKind::List, .notes = notes, .parts = {std::move(item)}},
            member);
    }

    ComponentType type_;
};

} // namespace gantry
