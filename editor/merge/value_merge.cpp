#include "editor/merge/value_merge.h"

#include "editor/merge/sequence_merge.h"

#include <set>

namespace gantry {
namespace {

/// Nothing if a name comes twice. An empty one is a link that was cut.
std::optional<Sequence> namesIn(const Value& list) {
    std::optional<Sequence> names = textsOf(list);
    if (!names) {
        return std::nullopt;
    }
    std::erase(*names, "");
    return std::set(names->begin(), names->end()).size() == names->size() ? names : std::nullopt;
}

Slot keepOurs(const Address& at, const Versions<Slot>& values, Conflicts& conflicts) {
    conflicts.push_back({ConflictKind::Changed, {{at, values}}});
    return values.ours;
}

Slot mergeValues(const Address& at, Versions<Slot> values, const ValueRules& rules,
                 Conflicts& conflicts) {
    if (const Slot* agreed = values.agreed()) {
        return *agreed;
    }
    const Value implied = rules.implied(at).value_or(Value());
    const auto meant = values.map([&](const Slot& slot) { return slot.value_or(implied); });
    // Going back to what is inherited loses nothing to taking that away.
    if (implied.as<Record>() && values.ours.value_or(Value()).isNull() &&
        values.theirs.value_or(Value()).isNull()) {
        return Value();
    }
    if (meant.ours.as<Record>() && meant.theirs.as<Record>()) {
        const auto records = meant.map(
            [](const Value& value) { return value.as<Record>() ? *value.as<Record>() : Record(); });
        Record merged = mergeRecords(at, records, rules, conflicts);
        return merged.empty() && !implied.isNull() ? Slot() : Slot(std::move(merged));
    }
    if (const auto [base, ours, theirs] = meant.map(namesIn);
        ours && theirs && rules.listsNames(at)) {
        const MergedSequence merged = mergeSequences({base.value_or(Sequence()), *ours, *theirs});
        values.ours = listOf(merged.ours);
        values.theirs = listOf(merged.theirs);
    }
    return values.ours == values.theirs ? values.ours : keepOurs(at, values, conflicts);
}

} // namespace

Record mergeRecords(const Address& at, const Versions<Record>& records, const ValueRules& rules,
                    Conflicts& conflicts) {
    std::set<std::string> keys;
    for (const Record* side : {&records.ours, &records.theirs}) {
        for (const Member& member : *side) {
            keys.insert(member.name);
        }
    }
    Record merged;
    for (const std::string& key : keys) {
        const auto values = records.map([&](const Record& record) { return slotOf(record, key); });
        if (Slot value = mergeValues(at / key, values, rules, conflicts)) {
            merged.set(key, std::move(*value));
        }
    }
    return merged;
}

} // namespace gantry
