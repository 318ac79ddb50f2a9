#include "editor/merge/conflict.h"

#include "shared/document/conflicts_key.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

constexpr std::array kindNames{"changed", "painted",  "moved",   "loop",
                               "deleted", "unpacked", "replaced"};

Record writeDifference(const Difference& difference) {
    Record record{{"at", listOf(difference.at)}};
    const auto write = [&](const char* key, const Slot& value) {
        if (value) {
            record.set(key, *value);
        }
    };
    write("base", difference.values.base);
    write("ours", difference.values.ours);
    write("theirs", difference.values.theirs);
    return record;
}

Value writeConflict(const Conflict& conflict) {
    if (conflict.kind == ConflictKind::Unknown) {
        return conflict.subject().values.base.value_or(Value());
    }
    Record record = writeDifference(conflict.subject());
    record.set("kind", kindNames[static_cast<std::size_t>(conflict.kind)]);
    ValueList others;
    std::transform(conflict.parts.begin() + 1, conflict.parts.end(), std::back_inserter(others),
                   writeDifference);
    if (!others.empty()) {
        record.set("with", std::move(others));
    }
    if (!conflict.users.empty()) {
        record.set("users", listOf(conflict.users));
    }
    return record;
}

std::vector<std::string> textsAt(const Record& record, std::string_view key) {
    return textsOf(slotOf(record, key).value_or(Value())).value_or(std::vector<std::string>());
}

/// Its address is empty if `value` is not one.
Difference readDifference(const Value& value) {
    const auto* record = value.as<Record>();
    if (!record) {
        return {};
    }
    const Address at = textsAt(*record, "at");
    return {at.size() > 1 || at == Address{inLayers} ? at : Address(),
            {slotOf(*record, "base"), slotOf(*record, "ours"), slotOf(*record, "theirs")}};
}

Conflict readConflict(const Value& value) {
    const Record record = value.as<Record>() ? *value.as<Record>() : Record();
    const auto* name = std::ranges::find(kindNames, record.text("kind"));
    Conflict conflict{static_cast<ConflictKind>(name - kindNames.begin()),
                      {readDifference(value)},
                      textsAt(record, "users")};
    if (const Value* others = record.find("with"); others && others->as<ValueList>()) {
        std::ranges::transform(*others->as<ValueList>(), std::back_inserter(conflict.parts),
                               readDifference);
    }
    if (conflict.kind == ConflictKind::Unknown ||
        std::ranges::count(conflict.parts, Address(), &Difference::at) > 0) {
        return {ConflictKind::Unknown, {{.values = {.base = value}}}};
    }
    return conflict;
}

} // namespace

bool hasConflicts(const Document& document) {
    const Value* listed = document.settings.find(conflictsKey);
    return listed && listed->as<ValueList>() && !listed->as<ValueList>()->empty();
}

Conflicts conflictsOf(const Document& document) {
    Conflicts conflicts;
    if (const Value* listed = document.settings.find(conflictsKey);
        listed && listed->as<ValueList>()) {
        std::ranges::transform(*listed->as<ValueList>(), std::back_inserter(conflicts),
                               readConflict);
    }
    return conflicts;
}

void setConflicts(Document& document, const Conflicts& conflicts) {
    ValueList listed;
    std::ranges::transform(conflicts, std::back_inserter(listed), writeConflict);
    if (!listed.empty()) {
        document.settings.set(conflictsKey, std::move(listed));
    } else if (hasConflicts(document)) {
        document.settings.erase(conflictsKey);
    }
}

Difference differenceOf(const Versions<Document>& documents, const EntityId& id,
                        const Address& keys) {
    Address at{inEntities, id};
    at.insert(at.end(), keys.begin(), keys.end());
    return {at, documents.map([&](const Document& one) { return entityValue(one, id, keys); })};
}

} // namespace gantry
