#include "tests/fuzz/word_mutator.h"

#include <random>
#include <set>

namespace gantry::fuzz {
namespace {

constexpr auto extremes = std::to_array<std::string_view>(
    {"0",          "1",           "-1",         "2",          "0.5",       "0.00001",
     "1e-300",     "255",         "4096",       "30000",      "-30000",    "32768",
     "65536",      "-65536",      "1000000",    "-1000000",   "999999999", "2097151",
     "2147483647", "-2147483648", "2147483649", "4294967295", "1e19",      "1e300",
     "-1e300",     "null",        "[]",         "{}",         "nan",       "18446744073709551616"});

using Parts = std::vector<std::string_view>;

/// Each longest run of `letters`.
Parts runsOf(std::string_view text, std::string_view letters) {
    Parts runs;
    for (std::size_t start = text.find_first_of(letters); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of(letters, start);
        runs.push_back(text.substr(start, end - start));
        start = text.find_first_of(letters, end);
    }
    return runs;
}

Parts numbersIn(std::string_view text) {
    Parts numbers = runsOf(text, "-.0123456789");
    std::erase_if(numbers, [](std::string_view run) { return std::isdigit(run.back()) == 0; });
    return numbers;
}

Parts quotedIn(std::string_view text) {
    Parts words =
        runsOf(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$#:./-");
    std::erase_if(words, [&](std::string_view word) {
        constexpr std::size_t longest = 40;
        const auto start = static_cast<std::size_t>(word.data() - text.data());
        return start == 0 || text[start - 1] != '"' || word.size() > longest ||
               !text.substr(start + word.size()).starts_with('"');
    });
    return words;
}

/// With their line breaks.
Parts linesOf(std::string_view text) {
    Parts lines;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        lines.push_back(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
    }
    return lines;
}

} // namespace

Texts wordsOf(const Target& target) {
    Texts texts = target.seeds();
    for (const Path& source : target.wordSources) {
        std::ranges::move(textsIn(source), std::back_inserter(texts));
    }
    std::set<std::string> words;
    for (const std::string& text : texts) {
        for (const std::string_view word : quotedIn(text)) {
            words.emplace(word);
        }
    }
    return {words.begin(), words.end()};
}

std::string mutateWords(std::string text, const Texts& words, unsigned seed) {
    std::mt19937 random(seed);
    const auto anyOf = [&](const auto& items) {
        return items.empty() ? std::string_view(text).substr(0, 0)
                             : std::string_view(items[random() % items.size()]);
    };
    const auto replace = [&](const Parts& parts, std::string_view with) {
        const std::string_view old = anyOf(parts);
        text.replace(static_cast<std::size_t>(old.data() - text.data()), old.size(),
                     std::string(with));
    };
    switch (random() % 8) {
    case 0:
        replace(linesOf(text), "");
        break;
    case 1:
        replace(linesOf(text), std::string(anyOf(linesOf(text))).append(anyOf(linesOf(text))));
        break;
    case 2:
        replace(quotedIn(text), anyOf(quotedIn(text)));
        break;
    case 3:
        replace(quotedIn(text), anyOf(words));
        break;
    default:
        replace(numbersIn(text), anyOf(extremes));
    }
    return text;
}

} // namespace gantry::fuzz
