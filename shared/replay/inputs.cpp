#include "shared/replay/inputs.h"

#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace gantry {
namespace {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

Result<Buttons> parseButtons(std::span<const std::string_view> words) {
    Buttons buttons;
    for (const std::string_view word : words) {
        const auto* name = std::ranges::find(buttonNames, lowerCase(word));
        if (name == buttonNames.end()) {
            const std::string guess =
                didYouMean(word, std::vector<std::string>(buttonNames.begin(), buttonNames.end()));
            return fail(
                {.message = fmt::format("The inputs name \"{}\", which is not a button.", word),
                 .remedy = guess.empty()
                               ? fmt::format("The buttons are {}, and commas separate runs.",
                                             fmt::join(buttonNames, " "))
                               : guess});
        }
        buttons.add(static_cast<Button>(name - buttonNames.begin()));
    }
    return buttons;
}

} // namespace

Result<Inputs> Inputs::parse(std::string_view text) {
    Inputs inputs;
    for (const std::string_view run : split(text, ",\n")) {
        const std::vector<std::string_view> words = split(run, " \t\r");
        if (words.empty()) {
            continue;
        }
        const char* end = words[0].data() + words[0].size();
        std::uint64_t ticks = maxTicks + 1; // Stays so if the number is too long to read.
        if (std::from_chars(words[0].data(), end, ticks).ptr != end) {
            return fail({.message = fmt::format(
                             "The run \"{}\" does not start with a whole number of ticks.",
                             fmt::join(words, " ")),
                         .remedy = "Write runs such as \"30 right, 12 right jump, 60\"."});
        }
        if (ticks > static_cast<std::uint64_t>(maxTicks - inputs.length())) {
            return fail({.message = fmt::format("The inputs are longer than the limit of {} ticks.",
                                                maxTicks)});
        }
        const auto buttons = parseButtons(std::span(words).subspan(1));
        if (!buttons) {
            return fail(buttons.error());
        }
        inputs.append(*buttons, static_cast<int>(ticks));
    }
    return inputs;
}

std::string Inputs::toText() const {
    std::string text;
    int start = 0;
    for (const Run& run : runs_) {
        text +=
            fmt::format("{}{}", text.empty() ? "" : ", ", run.end - std::exchange(start, run.end));
        for (std::size_t button = 0; button < buttonNames.size(); ++button) {
            if (run.buttons.has(static_cast<Button>(button))) {
                text.append(" ").append(buttonNames[button]);
            }
        }
    }
    return text;
}

void Inputs::append(Buttons buttons, int ticks) {
    if (!runs_.empty() && runs_.back().buttons == buttons) {
        runs_.back().end += ticks;
    } else if (ticks > 0) {
        runs_.push_back({length() + ticks, buttons});
    }
}

void Inputs::resize(int ticks) {
    if (ticks <= 0) {
        runs_.clear();
    } else if (ticks > length()) {
        append({}, ticks - length());
    } else {
        runs_.erase(std::ranges::lower_bound(runs_, ticks, {}, &Run::end) + 1, runs_.end());
        runs_.back().end = ticks;
    }
}

Buttons Inputs::at(int tick) const {
    const auto run = std::ranges::upper_bound(runs_, tick, {}, &Run::end);
    return run == runs_.end() ? Buttons{} : run->buttons;
}

} // namespace gantry
