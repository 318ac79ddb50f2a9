#pragma once

#include "editor/model/transaction.h"

// Edits of all of a component's values at once.

namespace gantry {

/// Gives every field its default, whatever a prefab or a shared component says.
void resetComponent(Transaction& edit, std::span<const EntityId> entities,
                    const ComponentType& type);

/// A component on its way through the clipboard.
struct ComponentClip {
    std::string component;
    Record values; ///< A field that is left out has its default.
};

/// The values in effect, wherever they come from, as the text of a shared component's file.
std::string writeComponentClip(const ResolvedEntity& entity, const std::string& component);
std::optional<ComponentClip> readComponentClip(std::string text);

/// Adds the component where it is missing, and sets only the fields that differ. A link is kept if
/// the level has its target.
void pasteComponent(Transaction& edit, std::span<const EntityId> entities, ComponentClip clip);

} // namespace gantry
