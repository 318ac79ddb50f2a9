#pragma once

#include "shared/format/json_reader.h"
#include "shared/format/json_writer.h"

namespace gantry {

/// What a file's `format` says, and the newest `version` that this release reads and writes.
struct FileFormat {
    std::string_view name;
    int version;
};

/// Names a file's JSON Schema for a text editor. It is kept like an unknown key, with no warning.
constexpr std::string_view schemaKey = "$schema";

void writeHeader(JsonWriter& writer, FileFormat format);

/// A whole file: its header, then the members that `writeMembers(writer)` adds.
template <class WriteMembers>
std::string writeFileOf(FileFormat format, WriteMembers writeMembers, JsonWriter writer = {}) {
    writer.openObject();
    writeHeader(writer, format);
    writeMembers(writer);
    writer.close();
    return std::move(writer).finish();
}

/// A list with a line for what `convert` makes of each of `items`.
template <class Items, class Convert = std::identity>
void writeList(JsonWriter& writer, std::string_view key, const Items& items, Convert convert = {}) {
    writer.openList(key);
    for (const auto& item : items) {
        writer.item(convert(item));
    }
    writer.close();
}

/// Checks that nodes have the shape that a format asks for.
///
/// It keeps the first failure and hands back harmless values after it, so a reader can be written
/// as a straight line and ask at the end.
class Shape {
public:
    explicit Shape(const SourceText& source) : source_(source) {}

    /// Checks `format` and `version` and takes them out of `root`. What is wrong with them goes
    /// before any other failure, since it explains the rest.
    void takeHeader(JsonNode& root, FileFormat format);

    // `what` names the node in a message, such as "An entity". Without it the node's key does.
    bool isObject(const JsonNode& node, std::string_view what = {});
    bool isList(const JsonNode& node, std::string_view what = {});
    std::string text(const JsonNode& node, std::string_view what = {});
    /// Text, where null stands for none.
    std::string optionalText(const JsonNode& node);
    double number(const JsonNode& node, double min, double max, std::string_view what = {});
    int whole(const JsonNode& node, int min, int max, std::string_view what = {});

    void refuse(std::size_t offset, std::string message, std::string remedy = {});
    void refuse(std::size_t offset, Problem problem);
    /// Refuses an object that lacks `key`, at the key that misspells it if there is one.
    void refuseMissing(const JsonNode& object, std::string_view key, std::string message,
                       std::string remedy = {});
    void warn(std::size_t offset, std::string message, std::string remedy = {});
    /// Says that saving will drop the file's comments, if it has any.
    void warnOfComments();

    const std::optional<Problem>& failure() const { return failure_; }
    const Problems& warnings() const { return warnings_; }

    template <class T>
    Result<T> result(T value) const {
        return failure_ ? Result<T>(fail(*failure_)) : Result<T>(std::move(value));
    }

private:
    void refuseKind(const JsonNode& node, std::string_view what, std::string_view wanted,
                    std::string remedy = {});
    void checkHeader(const JsonNode& root, FileFormat format);

    const SourceText& source_;
    std::optional<Problem> failure_;
    Problems warnings_;
};

} // namespace gantry
