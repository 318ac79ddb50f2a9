#include "shared/format/key_reader.h"

#include "shared/core/text.h"
#include "shared/document/sheet_states.h"
#include "shared/schema/quoting.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {

const JsonNode& KeyReader::required(const JsonNode& object, std::string_view key,
                                    std::string_view owner) {
    const JsonNode* member = object.find(key);
    if (!member) {
        refuseMissing(object, key, fmt::format("{} needs \"{}\".", owner, key));
    }
    return member ? *member : object;
}

void KeyReader::expect(bool holds, const JsonNode& member, std::string_view wanted,
                       std::string remedy) {
    if (!holds) {
        refuse(member.offset, fmt::format("\"{}\" must be {}.", member.key, wanted),
               std::move(remedy));
    }
}

bool KeyReader::flag(const JsonNode& member) {
    expect(member.value.as<bool>() != nullptr, member, "true or false", unquotedFlag(member.value));
    return member.value == Value(true);
}

PixelPair KeyReader::pair(const JsonNode& member, int min, int max) {
    const std::vector<int> numbers = wholes(member, 2, min, max);
    return {numbers[0], numbers[1]};
}

PixelRect KeyReader::rectangle(const JsonNode& member) {
    const std::vector<int> numbers = wholes(member, 4, 0, maxPixels);
    expect(numbers[2] > 0 && numbers[3] > 0, member,
           "[x, y, width, height], at least a pixel across");
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::size_t KeyReader::choice(const JsonNode& member, std::span<const std::string_view> names) {
    const std::string given = text(member);
    if (const auto found = std::ranges::find(names, given); found != names.end()) {
        return static_cast<std::size_t>(found - names.begin());
    }
    expect(false, member, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")),
           didYouMean(given, std::vector<std::string>(names.begin(), names.end())));
    return 0;
}

void KeyReader::checkStateName(const JsonNode& member) {
    const std::string lowered = lowerCase(member.key);
    if (lowered != member.key && std::ranges::count(sheetStates, lowered) > 0) {
        warn(member.keyOffset, fmt::format("The game never asks for the state \"{}\".", member.key),
             fmt::format("Did you mean \"{}\"?", lowered));
    }
}

void KeyReader::keep(JsonNode& member, Record& unknown, std::string_view owner,
                     std::vector<std::string> known) {
    std::erase(known, member.key);
    if (member.key != schemaKey) {
        warn(member.keyOffset,
             fmt::format("{} has no key \"{}\"; it is kept but does nothing.", owner, member.key),
             didYouMean(member.key, known));
    }
    unknown.set(member.key, member.takeValue());
}

std::vector<int> KeyReader::wholes(const JsonNode& member, std::size_t count, int min, int max) {
    std::vector<int> numbers(count);
    expect(member.isList() && member.children.size() == count, member,
           fmt::format("a list of {} whole numbers", count));
    for (std::size_t place = 0; place < count && !failure(); ++place) {
        numbers[place] = whole(member.children[place], min, max,
                               fmt::format("Each number of \"{}\"", member.key));
    }
    return numbers;
}

Value toValue(PixelPair pair) {
    return ValueList{pair[0], pair[1]};
}

Value toValue(const PixelRect& rectangle) {
    return ValueList{rectangle.x, rectangle.y, rectangle.width, rectangle.height};
}

} // namespace gantry
