#include "shared/schema/value.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace gantry {
namespace {

template <class Members>
auto placeOf(Members& members, std::string_view name) {
    return std::ranges::lower_bound(members, name, std::less<>{}, &Member::name);
}

template <class Members>
auto* valueOf(Members& members, std::string_view name) {
    const auto place = placeOf(members, name);
    return place != members.end() && place->name == name ? &place->value : nullptr;
}

} // namespace

Record::Record() = default;

Record::Record(std::initializer_list<Member> members) : Record(std::vector<Member>(members)) {}

Record::Record(std::vector<Member> members) : members_(std::move(members)) {
    if (!std::ranges::is_sorted(members_, {}, &Member::name)) {
        std::ranges::stable_sort(members_, {}, &Member::name);
    }
    const auto repeats = std::ranges::unique(members_, {}, &Member::name);
    members_.erase(repeats.begin(), repeats.end());
}

const Value* Record::find(std::string_view name) const {
    return valueOf(members_, name);
}

Value* Record::find(std::string_view name) {
    return valueOf(members_, name);
}

const Record* Record::findRecord(std::string_view name) const {
    const Value* value = find(name);
    return value ? value->as<Record>() : nullptr;
}

std::string_view Record::text(std::string_view name) const {
    const Value* value = find(name);
    const auto* found = value ? value->as<std::string>() : nullptr;
    return found ? std::string_view(*found) : std::string_view();
}

Value& Record::set(std::string_view name, Value value) {
    if (Value* existing = find(name)) {
        return *existing = std::move(value);
    }
    return members_.insert(placeOf(members_, name), {std::string(name), std::move(value)})->value;
}

Record& Record::recordAt(std::string_view name) {
    return *(findRecord(name) ? *find(name) : set(name, Record{})).as<Record>();
}

bool Record::erase(std::string_view name) {
    const bool present = contains(name);
    if (present) {
        members_.erase(placeOf(members_, name));
    }
    return present;
}

bool Record::empty() const {
    return members_.empty();
}

const Member* Record::begin() const {
    return members_.data();
}

const Member* Record::end() const {
    return members_.data() + members_.size();
}

bool Record::operator==(const Record& other) const {
    return members_ == other.members_;
}

Value::Value(double number) : data_(number) {
    constexpr double exactUpTo = 0x1p53;
    if (std::abs(number) <= exactUpTo && std::trunc(number) == number) {
        data_ = static_cast<std::int64_t>(number);
    }
}

std::optional<double> Value::number() const {
    if (const auto* whole = as<std::int64_t>()) {
        return static_cast<double>(*whole);
    }
    if (const auto* large = as<LongNumber>()) {
        double nearest = 0;
        std::from_chars(large->digits.data(), large->digits.data() + large->digits.size(), nearest);
        return nearest;
    }
    const auto* real = as<double>();
    return real ? std::optional(*real) : std::nullopt;
}

const char* Value::kindName() const {
    constexpr std::array names{"null",     "true or false", "a number", "a number",
                               "a number", "text",          "a list",   "an object"};
    return names[data_.index()];
}

bool Value::operator==(const Value& other) const {
    return data_ == other.data_;
}

} // namespace gantry
