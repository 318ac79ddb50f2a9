#pragma once

#include "shared/core/version.h"
#include "shared/play/answer.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>

// The arguments that the player and `gantry` share. CLI11 is slow to compile, so only the file that
// reads a program's arguments includes this.

namespace gantry {

/// Adds an option, or a positional argument, whose text is stored as it was typed.
template <class Target>
CLI::Option* addText(CLI::App& app, const std::string& name, Target& target,
                     const std::string& kind, const std::string& help) {
    const auto store = [&target](const std::string& text) { target = text; };
    return app.add_option_function<std::string>(name, store, help)->type_name(kind);
}

/// CLI11's own would read 010 as eight.
inline void addCount(CLI::App& app, const std::string& name, std::optional<int>& target,
                     const std::string& help) {
    const auto store = [&target, name](const std::string& text) {
        int count = -1;
        const char* end = text.data() + text.size();
        if (std::from_chars(text.data(), end, count).ptr != end || count < 0 ||
            count > Inputs::maxTicks) {
            throw CLI::ValidationError(fmt::format(R"({} takes a whole number up to {}, not "{}")",
                                                   name, Inputs::maxTicks, text));
        }
        target = count;
    };
    app.add_option_function<std::string>(name, store, help)->type_name("N");
}

inline void addRunOptions(CLI::App& app, RunRequest& request) {
    addCount(app, "--level", request.level, "Which level of a project, counting from 1");
    addText(app, "--inputs", request.inputs, "TEXT",
            R"(Buttons to play, such as "30 right, 12 right jump, 60")");
    addText(app, "--replay", request.replay, "FILE", "Play a replay, and check its outcome");
    addCount(app, "--ticks", request.ticks, "Stop after N ticks, or when the level ends");
}

inline void addCommonFlags(CLI::App& app, const std::string& program, bool& json) {
    app.set_version_flag("--version", fmt::format("{} {}", program, version()));
    app.add_flag_callback("--json", [&json] { json = true; }, "Print the result as a JSON object");
}

/// Gives an exit status if there is nothing more to do: after help, the version, or a mistake.
inline std::optional<int> parseArguments(CLI::App& app, std::span<char*> arguments) {
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
        return std::nullopt;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        const std::string command =
            app.get_name() + (chosen.empty() ? "" : " " + chosen.front()->get_name());
        const bool json = std::ranges::count(arguments, std::string_view("--json")) > 0;
        return printAnswer(refusal({.message = fmt::format("{}.", error.what()),
                                    .remedy = fmt::format("See \"{} --help\".", command)}),
                           json);
    }
}

} // namespace gantry
