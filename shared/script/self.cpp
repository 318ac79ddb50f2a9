#include "shared/script/self.h"

namespace gantry::script {

using internals::Tag;

void SelfScalars::bind(lua_State* lua, int self, std::span<const Field> fields) {
    bindings_.clear();
    for (const Field& field : fields) {
        if (isScalar(field)) {
            pushText(lua, field.name);
            lua_pushinteger(lua, std::ssize(bindings_));
            lua_rawset(lua, self);
            bindings_.push_back({&field});
        }
    }
    for (internals::Entry& entry : internals::entriesOf(lua, self)) {
        if (entry.tag == Tag::Integer) {
            bindings_.at(entry.content.integer).entry = &entry;
        }
    }
}

void SelfScalars::fill(const std::byte* component) const {
    for (const auto& [field, entry] : bindings_) {
        const std::byte* place = component + field->offset;
        if (field->kind == FieldKind::Number) {
            entry->content.number = load<Fixed>(place).toDouble();
            entry->tag = Tag::Float;
        } else if (field->kind == FieldKind::Int) {
            entry->content.integer = load<std::int32_t>(place);
            entry->tag = Tag::Integer;
        } else {
            entry->tag = load<bool>(place) ? Tag::True : Tag::False;
        }
    }
}

const Field* SelfScalars::take(std::byte* component) const {
    for (const auto& [field, entry] : bindings_) {
        std::byte* place = component + field->offset;
        if (field->kind == FieldKind::Bool) {
            if (entry->tag != Tag::True && entry->tag != Tag::False) {
                return field;
            }
            store(place, entry->tag == Tag::True);
        } else if (entry->tag == Tag::Integer) {
            if (!storeNumber(static_cast<double>(entry->content.integer), *field, place)) {
                return field;
            }
        } else if (entry->tag != Tag::Float || !storeNumber(entry->content.number, *field, place)) {
            return field;
        }
    }
    return nullptr;
}

} // namespace gantry::script
