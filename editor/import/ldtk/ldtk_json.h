#pragma once

#include "editor/import/map_json.h"
#include "shared/format/shape.h"

#include <glm/vec2.hpp>

#include <memory>

namespace gantry::ldtk {

/// The farthest that anything lies from a level's corner, and the largest that it is, in pixels.
constexpr int maxPixels = 1 << 24;

class File;

/// A value in an LDtk file, which may be absent. LDtk has added keys in most releases and writes
/// null for what is unset, so both give the fallback. A value of the wrong kind fails the file.
class Node {
public:
    Node(const JsonNode* json, File& file)
        : json_(json && !json->value.isNull() ? json : nullptr), file_(&file) {}

    explicit operator bool() const { return json_ != nullptr; }
    Node operator[](std::string_view key) const;
    /// The same, but the file fails without it.
    Node need(std::string_view key) const;
    std::vector<Node> items() const;
    Node absent() const { return {nullptr, *file_}; }

    std::string text(std::string fallback = {}) const;
    bool flag(bool fallback) const;
    int whole(int min, int max, int fallback = 0) const;
    double number(double min, double max, double fallback = 0) const;
    int uid() const;
    int pixels() const { return whole(-maxPixels, maxPixels); }
    /// A list of exactly `count` numbers, none beyond `maxPixels`.
    std::vector<double> numbers(std::size_t count, double fallback = 0) const;
    glm::dvec2 pair(double fallback = 0) const;
    /// The values of an IntGrid, none above `max`.
    std::vector<int> cells(int max) const;
    /// A path that the file gives from `folder`, or empty.
    Path path(const Path& folder) const;
    Value value() const;

    void refuse(std::string message, std::string remedy = {}) const;
    /// Says each thing once in a file.
    void warn(std::string message, std::string remedy = {}) const;

private:
    /// Fails the file where the number is above `max`.
    void checkLimit(double max) const;
    std::string_view subject() const { return json_->key.empty() ? "An item of this list" : ""; }

    const JsonNode* json_;
    File* file_;
};

/// A project's or a level's file, which its nodes must not outlive.
class File {
public:
    static Result<std::unique_ptr<File>> read(const Path& path);

    explicit File(MapJson json) : json_(std::move(json)) {}

    Node root() { return {&json_.root, *this}; }
    const Problems& warnings() const { return shape_.warnings(); }
    /// Fails with the first thing that was wrong in the nodes that have been read.
    Result<void> verdict() const;

private:
    friend class Node;

    MapJson json_;
    Shape shape_{json_.source};
    std::set<std::string> said_;
};

} // namespace gantry::ldtk
