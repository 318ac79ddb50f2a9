#include "runtime/options.h"

#include "shared/play/arguments.h"

namespace gantry {

tl::expected<PlayerOptions, int> readOptions(std::span<char*> arguments) {
    PlayerOptions options;
    const std::string name =
        isShipped() && !arguments.empty() ? Path(arguments[0]).filename().string() : playerName;
    CLI::App app("Plays a Gantry game. Escape pauses, and F11 is full screen.", name);
    CLI::Option* path = addText(app, "PATH", options.run.path, "", "A level, or a project");
    if (isShipped()) {
        options.run.path = programFolder() / shippedProjectFolder;
    } else {
        path->required();
    }
    addCommonFlags(app, playerName, options.json);
    addRunOptions(app, options.run);
    addText(app, "--screenshot", options.screenshot, "PNG", "Save the last frame, and quit");
    addText(app, "--record", options.record, "FILE",
            "Save the run as a replay, and further runs beside it");
    app.add_flag_callback(
        "--headless", [&] { options.headless = true; }, "Play at full speed, with no window");
    app.add_flag_callback(
        "--fullscreen", [&] { options.fullScreen = true; }, "Start in full screen");
    if (const auto status = parseArguments(app, arguments)) {
        return tl::make_unexpected(*status);
    }
    return options;
}

} // namespace gantry
