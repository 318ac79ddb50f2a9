#include "shared/core/text.h"

#include "shared/core/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

char toLower(char letter) {
    return isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

std::string toWords(std::string_view identifier) {
    std::string words;
    for (const char letter : identifier) {
        if (isUpper(letter) && !words.empty() && words.back() != ' ') {
            words += ' ';
        }
        words += letter == '-' || letter == '_' ? ' ' : toLower(letter);
    }
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words;
}

std::string didYouMean(std::string_view typed, std::span<const std::string> candidates) {
    const std::string name = nearestName(typed, candidates);
    return name.empty() ? name : fmt::format("Did you mean \"{}\"?", name);
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
    if (count == 1) {
        return fmt::format("1 {}", singular);
    }
    return plural.empty() ? fmt::format("{} {}s", count, singular)
                          : fmt::format("{} {}", count, plural);
}

} // namespace gantry
