#include "editor/model/level_edits.h"

#include "shared/schema/conform.h"

namespace gantry {

Document newLevel() {
    return {.layers = {{.id = "ground", .name = "Ground"}}};
}

void renameLevel(Transaction& edit, std::string name) {
    if (name.empty()) {
        edit.settings().erase("name");
    } else {
        edit.settings().set("name", std::move(name));
    }
}

void setLevelSetting(Transaction& edit, const Field& field, Value value) {
    if (value == field.defaultValue) {
        edit.settings().erase(field.name);
    } else {
        edit.settings().set(field.name, std::move(value));
    }
}

Value levelSetting(const Document& document, const Field& field) {
    const Value* given = document.settings.find(field.name);
    Problems ignored;
    return given ? conform(field, *given, field.name, ignored) : field.defaultValue;
}

} // namespace gantry
