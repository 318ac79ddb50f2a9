#pragma once

#include "shared/schema/value.h"

#include <functional>
#include <string>

namespace gantry {

/// A value on one line. Numbers get the fewest digits that read back exactly, in any locale.
std::string toJson(const Value& value);

/// Writes JSON with one member or item on each line, straight into a string.
class JsonWriter {
public:
    using Spill = std::function<void(std::string_view piece)>;

    JsonWriter() = default;
    /// Hands the text over in pieces as it grows, so that a large file is never whole in memory.
    explicit JsonWriter(Spill spill) : spill_(std::move(spill)) {}

    /// These take a key inside an object, and none inside a list or at the top.
    void openObject(std::optional<std::string_view> key = {}) { open(key, '{', '}'); }
    void openList(std::optional<std::string_view> key = {}) { open(key, '[', ']'); }
    void close();

    /// The value goes on one line, however deep it is.
    void member(std::string_view key, const Value& value);
    void members(const Record& record);
    void item(const Value& value);

    /// The text that was not spilt, with a final line break.
    std::string finish() &&;

private:
    void open(std::optional<std::string_view> key, char opening, char closing);
    void startLine(std::optional<std::string_view> key);

    Spill spill_;
    std::string text_;
    std::string closings_;
    bool isEmpty_ = true; ///< Of the innermost object or list.
};

} // namespace gantry
