#include "editor/import/ldtk/ldtk_json.h"

#include "editor/import/linked_file.h"
#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace gantry::ldtk {
namespace {

bool holdsIntGrid(JsonPath path) {
    return path.size() >= 2 && path.back() == "intGridCsv" &&
           path[path.size() - 2] == "layerInstances";
}

} // namespace

Node Node::operator[](std::string_view key) const {
    if (!json_ || !file_->shape_.isObject(*json_, subject())) {
        return absent();
    }
    if (const JsonNode* member = json_->find(key)) {
        return {member, *file_};
    }
    for (const JsonNode& member : json_->children) {
        if (member.key.size() == key.size() && lowerCase(member.key) == lowerCase(key)) {
            const Node meant(&member, *file_);
            meant.warn(fmt::format(R"("{}" is read as "{}".)", member.key, key));
            return meant;
        }
    }
    return absent();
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
    if (json_ && file_->shape_.isList(*json_, subject())) {
        all.reserve(json_->children.size());
        for (const JsonNode& child : json_->children) {
            all.emplace_back(&child, *file_);
        }
    }
    return all;
}

std::string Node::text(std::string fallback) const {
    return json_ ? file_->shape_.text(*json_, subject()) : std::move(fallback);
}

bool Node::flag(bool fallback) const {
    const bool* found = json_ ? json_->value.as<bool>() : &fallback;
    if (!found) {
        refuse(fmt::format("\"{}\" must be true or false.", json_->key));
    }
    return found ? *found : fallback;
}

void Node::checkLimit(double max) const {
    if (json_ && !json_->key.empty() && json_->value.number() > max) {
        refuse(fmt::format(R"("{}" is {}, which is over the limit of {}.)", json_->key,
                           toJson(json_->value), max),
               "Correct it in LDtk.");
    }
}

int Node::whole(int min, int max, int fallback) const {
    checkLimit(max);
    return json_ ? file_->shape_.whole(*json_, min, max, subject()) : fallback;
}

double Node::number(double min, double max, double fallback) const {
    checkLimit(max);
    return json_ ? file_->shape_.number(*json_, min, max, subject()) : fallback;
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

std::vector<int> Node::cells(int max) const {
    std::vector<int> all;
    for (const Node& item : items()) {
        all.push_back(item.whole(0, max));
    }
    const std::string* lifted = json_ ? file_->json_.cellsOf(*json_) : nullptr;
    const std::string_view list = lifted ? *lifted : std::string_view();
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (const auto* at = std::ranges::find_if(list, isDigit); at != list.end();) {
        const auto [rest, error] = std::from_chars(at, list.end(), all.emplace_back());
        if (error != std::errc() || all.back() > max) {
            refuse(fmt::format("The IntGrid has a value over the limit of {}.", max));
        }
        at = std::find_if(rest, list.end(), isDigit);
    }
    return all;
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
        file_->shape_.refuse(json_->offset, std::move(message), std::move(remedy));
    }
}

void Node::warn(std::string message, std::string remedy) const {
    if (json_ && file_->said_.insert(message).second) {
        file_->shape_.warn(json_->offset, std::move(message), std::move(remedy));
    }
}

Result<std::unique_ptr<File>> File::read(const Path& path) {
    auto json = readFile(path).and_then(
        [&](std::string bytes) { return readMapJson(path, std::move(bytes), holdsIntGrid); });
    if (!json) {
        return fail(json.error());
    }
    if (!json->root.isObject()) {
        return fail({.message = "This is not an LDtk file.",
                     .remedy = "Check that this is the file you meant.",
                     .file = path.string()});
    }
    return std::make_unique<File>(std::move(*json));
}

Result<void> File::verdict() const {
    return shape_.failure() ? Result<void>(fail(*shape_.failure())) : Result<void>();
}

} // namespace gantry::ldtk
