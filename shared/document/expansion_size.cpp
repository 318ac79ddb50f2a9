#include "shared/document/expansion_size.h"

#include "shared/core/rules.h"
#include "shared/document/document_limits.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t maxPrefabBytes = 512 * mebibyte;
constexpr std::size_t maxLevelBytes = 8192 * mebibyte;

std::size_t bytesOf(const Value& value);

std::size_t bytesOf(const Record& record) {
    std::size_t bytes = 0;
    for (const Member& member : record) {
        bytes += member.name.size() + bytesOf(member.value);
    }
    return bytes;
}

std::size_t bytesOf(const Value& value) {
    std::size_t bytes = 64;
    if (const auto* text = value.as<std::string>()) {
        bytes += text->size();
    } else if (const auto* number = value.as<LongNumber>()) {
        bytes += number->digits.size();
    } else if (const auto* record = value.as<Record>()) {
        bytes += bytesOf(*record);
    } else if (const auto* items = value.as<ValueList>()) {
        for (const Value& item : *items) {
            bytes += bytesOf(item);
        }
    }
    return bytes;
}

std::optional<Problem> oversized(const ExpansionSize& size, const ExpansionSize& limit,
                                 std::string_view subject) {
    if (size.entities <= limit.entities && size.bytes <= limit.bytes) {
        return std::nullopt;
    }
    const std::string passed = size.entities > limit.entities
                                   ? fmt::format("{} entities", limit.entities)
                                   : fmt::format("{} MiB of values", limit.bytes / mebibyte);
    return Problem{.message = fmt::format("{} expands past the limit of {}.", subject, passed),
                   .remedy = "Use fewer instances, or smaller prefabs.",
                   .rule = rules::tooLarge};
}

} // namespace

ExpansionSize& ExpansionSize::operator+=(const ExpansionSize& other) {
    entities += other.entities;
    bytes += other.bytes;
    return *this;
}

ExpansionSize sizeOf(const Expansion& expansion) {
    ExpansionSize size{.entities = expansion.entities.size()};
    for (const ResolvedEntity& entity : expansion.entities) {
        size.bytes += entity.id.size() + entity.name.size() + entity.parent.size() +
                      entity.prefab.size() + bytesOf(entity.components) + bytesOf(entity.shared);
    }
    return size;
}

std::optional<Problem> oversizedPrefab(const ExpansionSize& size, const std::string& reference) {
    return oversized(size, {Prefabs::maxEntities, maxPrefabBytes},
                     "The prefab \"" + reference + "\"");
}

std::optional<Problem> oversizedLevel(const ExpansionSize& size) {
    return oversized(size, {maxLevelEntities, maxLevelBytes}, "The level");
}

} // namespace gantry
