#include "editor/import/ldtk/ldtk_json.h"

#include "editor/import/linked_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace gantry::ldtk {
namespace {

constexpr std::uintmax_t maxMebibytes = 256;
/// Each takes over a hundred bytes once it is parsed.
constexpr std::ptrdiff_t maxValues = 16'000'000;

Problem tooLarge(const Path& path, const std::string& limit) {
    return {.message = fmt::format("This file is larger than the limit of {}.", limit),
            .remedy = "In LDtk's project settings, turn on \"Save levels to separate files\", or "
                      "split the level.",
            .file = path.string()};
}

} // namespace

Node Node::operator[](std::string_view key) const {
    const bool isObject = json_ && shape_->isObject(*json_, subject());
    return {isObject ? json_->find(key) : nullptr, *shape_};
}

Node Node::need(std::string_view key) const {
    const Node found = (*this)[key];
    if (!found) {
        refuse(fmt::format("\"{}\" is missing here.", key), "Save the project again in LDtk.");
    }
    return found;
}

std::vector<Node> Node::items() const {
    std::vector<Node> all;
    if (json_ && shape_->isList(*json_, subject())) {
        all.reserve(json_->children.size());
        for (const JsonNode& child : json_->children) {
            all.emplace_back(&child, *shape_);
        }
    }
    return all;
}

std::string Node::text(std::string fallback) const {
    return json_ ? shape_->text(*json_, subject()) : std::move(fallback);
}

bool Node::flag(bool fallback) const {
    const bool* found = json_ ? json_->value.as<bool>() : &fallback;
    if (!found) {
        refuse(fmt::format("\"{}\" must be true or false.", json_->key));
    }
    return found ? *found : fallback;
}

int Node::whole(int min, int max, int fallback) const {
    return json_ ? shape_->whole(*json_, min, max, subject()) : fallback;
}

double Node::number(double min, double max, double fallback) const {
    return json_ ? shape_->number(*json_, min, max, subject()) : fallback;
}

int Node::uid() const {
    return whole(-1, std::numeric_limits<int>::max(), -1);
}

std::vector<double> Node::numbers(std::size_t count, double fallback) const {
    std::vector<double> all;
    for (const Node& item : items()) {
        all.push_back(item.number(-maxPixels, maxPixels, fallback));
    }
    if (json_ && all.size() != count) {
        refuse(fmt::format("\"{}\" must hold {} numbers, not {}.", json_->key, count, all.size()));
    }
    all.resize(count, fallback);
    return all;
}

glm::dvec2 Node::pair(double fallback) const {
    const std::vector<double> both = numbers(2, fallback);
    return {both[0], both[1]};
}

Path Node::path(const Path& folder) const {
    const std::string written = text();
    return written.empty() ? Path() : findLinkedFile(folder, written);
}

Value Node::value() const {
    return json_ ? JsonNode(*json_).takeValue() : Value();
}

void Node::refuse(std::string message, std::string remedy) const {
    if (json_) {
        shape_->refuse(json_->offset, std::move(message), std::move(remedy));
    }
}

Result<std::unique_ptr<File>> File::read(const Path& path) {
    std::error_code error;
    if (const auto bytes = file_size(path, error); !error && bytes > maxMebibytes << 20U) {
        return fail(tooLarge(path, fmt::format("{} MiB", maxMebibytes)));
    }
    auto source = SourceText::read(path);
    if (!source) {
        return fail(source.error());
    }
    if (std::ranges::count(source->text(), ',') > maxValues) {
        return fail(tooLarge(path, fmt::format("{} million values", maxValues / 1'000'000)));
    }
    auto root = readJson(*source);
    if (!root) {
        return fail(root.error());
    }
    if (!root->isObject()) {
        return fail({.message = "This is not an LDtk file.",
                     .remedy = "Check that this is the file you meant.",
                     .file = path.string()});
    }
    return std::make_unique<File>(std::move(*source), std::move(*root));
}

Result<void> File::verdict() const {
    return shape_.failure() ? Result<void>(fail(*shape_.failure())) : Result<void>();
}

} // namespace gantry::ldtk
