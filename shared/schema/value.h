#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gantry {

class Value;
struct Member;

using ValueList = std::vector<Value>;

/// Values by name, kept in the order of their names so that equal records save as equal bytes.
class Record {
public:
    Record();
    Record(std::initializer_list<Member> members);
    /// Of members with the same name, the first is kept.
    explicit Record(std::vector<Member> members);

    const Value* find(std::string_view name) const;
    Value* find(std::string_view name);
    bool contains(std::string_view name) const { return find(name) != nullptr; }
    /// Null when there is no such member, or it is not a record.
    const Record* findRecord(std::string_view name) const;
    /// Empty when there is no such member, or it is not text.
    std::string_view text(std::string_view name) const;

    Value& set(std::string_view name, Value value);
    /// The record under `name`, made empty first if it is missing or is something else.
    Record& recordAt(std::string_view name);
    bool erase(std::string_view name);

    bool empty() const;
    const Member* begin() const;
    const Member* end() const;

    bool operator==(const Record& other) const;

private:
    std::vector<Member> members_;
};

/// A whole number too long for 64 signed bits. Gantry has no use for one, but keeps its digits.
struct LongNumber {
    std::string digits;

    bool operator==(const LongNumber&) const = default;
};

/// Anything that a file can hold. `1`, `1.0` and `1e0` are the same value.
class Value {
public:
    Value() = default;
    template <std::same_as<bool> Bool>
    Value(Bool flag) : data_(flag) {}
    Value(int number);
    Value(std::int64_t number);
    Value(double number);
    Value(LongNumber number);
    Value(const char* text);
    Value(std::string text);
    Value(ValueList list);
    Value(Record record);

    bool isNull() const { return std::holds_alternative<std::monostate>(data_); }
    /// Null unless it holds a bool, std::int64_t, double, LongNumber, std::string, ValueList or
    /// Record.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&data_);
    }
    template <class T>
    T* as() {
        return std::get_if<T>(&data_);
    }
    /// Whole or not.
    std::optional<double> number() const;

    /// For messages: "a number", "text", "a list".
    const char* kindName() const;

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, std::int64_t, double, LongNumber, std::string, ValueList,
                 Record>
        data_;
};

struct Member {
    std::string name;
    Value value;

    bool operator==(const Member&) const = default;
};

// Defined here because Clang instantiates the variant at once, and needs Member complete.
inline Value::Value(int number) : data_(std::int64_t{number}) {}
inline Value::Value(std::int64_t number) : data_(number) {}
inline Value::Value(LongNumber number) : data_(std::move(number)) {}
inline Value::Value(const char* text) : data_(std::string(text)) {}
inline Value::Value(std::string text) : data_(std::move(text)) {}
inline Value::Value(ValueList list) : data_(std::move(list)) {}
inline Value::Value(Record record) : data_(std::move(record)) {}

} // namespace gantry
