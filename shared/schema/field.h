#pragma once

#include "shared/core/asset_kind.h"
#include "shared/core/units.h"
#include "shared/schema/value.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace gantry {

enum class FieldKind : std::uint8_t {
    Bool,
    Int,
    Number,
    Vec2,
    Vec3,
    Colour,
    Enum,
    Text,
    Asset,
    Entity,
    List,
    Record,
};

/// What a description may say of any field.
struct FieldNotes {
    std::string unit;
    double min = -worldReach; ///< For a number, or for each number of a vector.
    double max = worldReach;
    std::string help;
    bool state = false;    ///< Changes in play, and is not set by the designer.
    bool optional = false; ///< An asset that may be left empty.
    bool needed = false;   ///< A link, or a list of them, without which the component does nothing.
    bool turnsOn = false;  ///< A link that turns its target on.
};

/// One named, typed part of a component.
struct Field {
    std::string name;
    FieldKind kind = FieldKind::Number;
    Value defaultValue; ///< Null stands for the kind's zero until the type is registered.
    FieldNotes notes;
    /// Of an enum. For an asset, the names that it takes besides those of JSON files.
    std::vector<std::string> choices;
    AssetKind assetKind = AssetKind::Model;
    std::vector<Field> parts; ///< A record's fields, or the one field that a list repeats.

    std::size_t offset = 0; ///< Where its bytes lie in the component, record or list item.
    std::size_t size = 0;

    const Field& item() const { return parts.front(); }
};

const Field* findField(std::span<const Field> fields, std::string_view name);

/// Gives offsets, sizes and missing defaults to fields that mirror no C++ struct. Returns the
/// bytes that they take together. Throws if a default is of the wrong kind.
std::size_t layOut(std::span<Field> fields);

using ReferenceVisitor = std::function<void(const Field&, std::string& reference)>;

/// Calls `visit` with each reference of `kind` (Asset or Entity) that is set in `values`, inside
/// lists and records too. It may rewrite them.
void visitReferences(std::span<const Field> fields, Record& values, FieldKind kind,
                     const ReferenceVisitor& visit);

} // namespace gantry
