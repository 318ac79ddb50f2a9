#pragma once

#include "shared/format/json_reader.h"
#include "shared/format/json_writer.h"

namespace gantry {

/// What a file's `format` says, and the newest `version` that this release reads and writes.
struct FileFormat {
    std::string_view name;
    int version;
};

void writeHeader(JsonWriter& writer, FileFormat format);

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
    void warn(std::size_t offset, std::string message, std::string remedy = {});

    const std::optional<Problem>& failure() const { return failure_; }
    const Problems& warnings() const { return warnings_; }

    template <class T>
    Result<T> result(T value) const {
        return failure_ ? Result<T>(fail(*failure_)) : Result<T>(std::move(value));
    }

private:
    bool require(bool holds, const JsonNode& node, std::string_view what, std::string_view wanted);
    void checkHeader(const JsonNode& root, FileFormat format);

    const SourceText& source_;
    std::optional<Problem> failure_;
    Problems warnings_;
};

} // namespace gantry
