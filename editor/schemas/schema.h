#pragma once

#include "shared/schema/value.h"

#include <span>

// The few words of JSON Schema, draft 7, in which Gantry's files are described.

namespace gantry {

struct SchemaKey;

/// What one value of a file may be.
class Schema {
public:
    static Schema flag();
    static Schema text();
    static Schema matching(std::string pattern);
    static Schema colour();
    static Schema whole(double min, double max);
    static Schema number(double min, double max);
    static Schema choice(std::span<const std::string_view> names);
    static Schema listOf(const Schema& item);
    /// A list of exactly these.
    static Schema row(const std::vector<Schema>& items);
    /// It allows other keys too, as the readers do.
    static Schema object(const std::vector<SchemaKey>& keys);
    /// An object whose keys are the user's own names.
    static Schema mapOf(const Schema& value);
    /// One of the file's `definitions`.
    static Schema defined(std::string_view name);

    Schema with(std::string_view keyword, Value value) const;
    /// For text or an object that `null` leaves out.
    Schema orNull() const;
    /// A text editor offers these, and allows others.
    Schema suggesting(const std::vector<std::string>& examples) const;

    Record keywords;
};

struct SchemaKey {
    std::string name;
    Schema schema;
    std::string help;
    Value defaultValue; ///< What leaving it out means. Null if no value says that.
    bool isRequired = false;
};

SchemaKey requiredKey(std::string name, Schema schema, std::string help);

/// For the files that `gantry merge` merges.
SchemaKey mergeConflictsKey();

/// The schema of a whole file: its header, then `keys`.
Schema fileSchema(std::string_view format, int version, std::vector<SchemaKey> keys);

/// With a line for each key that is described.
std::string writeSchema(const Schema& schema);

} // namespace gantry
