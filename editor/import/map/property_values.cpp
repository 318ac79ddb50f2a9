#include "editor/import/map/property_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

// No editor lets a property's name hold a control character.
constexpr const char* folderMark = "\tfolder";
constexpr const char* fileMark = "\tfile";

} // namespace

Value toValue(NamedFile file) {
    if (file.written.empty()) {
        return "";
    }
    std::ranges::replace(file.written, '\\', '/');
    return Record{{folderMark, file.folder.string()}, {fileMark, std::move(file.written)}};
}

std::optional<NamedFile> asNamedFile(const Value& value) {
    const auto* record = value.as<Record>();
    if (!record || !record->contains(fileMark)) {
        return std::nullopt;
    }
    return NamedFile{record->text(folderMark), std::string(record->text(fileMark))};
}

void addBeside(Record& properties, const std::string& name, Value value) {
    std::string free = name;
    for (int number = 2; properties.contains(free) && *properties.find(free) != value; ++number) {
        free = fmt::format("{} {}", name, number);
    }
    properties.set(free, std::move(value));
}

} // namespace gantry
