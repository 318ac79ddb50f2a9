#include "shared/schema/links.h"

#include <algorithm>

namespace gantry {

bool holdsLinks(const Field& field) {
    return field.kind == FieldKind::Entity || std::ranges::any_of(field.parts, holdsLinks);
}

void remapLinks(const Field& field, std::byte* base, Constants& constants,
                const std::map<Entity, Entity>& copies) {
    if (!holdsLinks(field)) {
        return;
    }
    std::byte* place = base + field.offset;
    if (field.kind == FieldKind::Entity) {
        Entity& link = *reinterpret_cast<Entity*>(place);
        link = copies.contains(link) ? copies.at(link) : link;
    } else if (field.kind == FieldKind::List) {
        Text& list = *reinterpret_cast<Text*>(place);
        std::string items(constants[list]);
        const auto bytes = std::as_writable_bytes(std::span(items));
        for (std::size_t start = 0; start < bytes.size(); start += field.item().size) {
            remapLinks(field.item(), &bytes[start], constants, copies);
        }
        list = constants.add(items);
    } else {
        for (const Field& part : field.parts) {
            remapLinks(part, place, constants, copies);
        }
    }
}

} // namespace gantry
