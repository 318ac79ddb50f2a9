#pragma once

#include "editor/schemas/schema.h"
#include "shared/project/asset_paths.h"
#include "shared/schema/registry.h"

// Schemas that follow from the descriptions of fields and components.

namespace gantry {

/// Gathers the `definitions` of one file's schema, as its keys ask for them.
class Definitions {
public:
    explicit Definitions(const AssetPaths& paths) : paths_(paths) {}

    /// Those that a designer may set.
    std::vector<SchemaKey> keysOf(std::span<const Field> fields) const;
    /// A reference to a file. Those that exist are suggested.
    Schema asset(AssetKind kind) const;
    /// A component's fields, or `null`.
    Schema component(const ComponentType& type);
    Schema add(std::string_view name, const Schema& schema);

    Schema attachTo(const Schema& file) const { return file.with("definitions", all_); }

private:
    Schema schemaOf(const Field& field) const;

    const AssetPaths& paths_;
    Record all_;
};

} // namespace gantry
