#include "editor/cli/commands.h"
#include "shared/core/text.h"
#include "shared/play/arguments.h"
#include "shared/project/crash_repair.h"
#include "shared/project/new_project.h"

#include <QCoreApplication>
#include <QLoggingCategory>

namespace gantry {
namespace {

using Command = Answer (*)(const Arguments&);
using Commands = std::map<std::string, Command>;

void addPictureOptions(CLI::App& import, Record& options) {
    const auto addOption = [&](const char* flag, const char* key, const char* kind,
                               const auto& example, const char* help) {
        using Given = std::decay_t<decltype(example)>;
        const auto store = [&options, key](const Given& value) { options.set(key, value); };
        import.add_option_function<Given>(flag, store, help)
            ->type_name(kind)
            ->group("For pictures");
    };
    const std::string text;
    addOption("--grid", "grid", "WxH", text, "Cut it into frames of this size");
    addOption("--tiles", "tiles", "WxH", text, "Cut it into a tileset instead");
    addOption("--margin", "margin", "N", 0, "Pixels around the grid");
    addOption("--spacing", "spacing", "N", 0, "Pixels between frames or tiles");
    addOption("--clips", "clips", "LIST", text, "Such as idle=0-1,run=2-7:pingpong@80,jump=8");
    addOption("--frame-time", "frameTime", "MS", 0, "Milliseconds for each frame (default 100)");
    addOption("--as", "as", "PREFAB", text, "Make its prefab a variant of this, such as player");
    addOption("--pixels-per-cell", "pixelsPerCell", "N", 0, "Its scale (default: a guess)");
    import
        .add_flag_callback(
            "--smooth", [&options] { options.set("smooth", true); }, "It is not pixel art")
        ->group("For pictures");
}

Commands addCommands(CLI::App& app, Arguments& given) {
    Commands commands;
    const auto add = [&](const std::string& name, Command command, const std::string& help) {
        commands[name] = command;
        CLI::App* parser = app.add_subcommand(name, help)->group("Commands");
        addCommonFlags(*parser, app.get_name(), given.json);
        return parser;
    };
    const auto addPath = [](CLI::App& parser, const char* name, Path& path, const char* help) {
        addText(parser, name, path, "", help)->required();
    };

    CLI::App& create = *add("new", newCommand, "Start a project");
    addPath(create, "DIR", given.path, "A new or empty folder");
    addText(create, "--template", given.templateName, "NAME",
            fmt::format("One of: {} (default {})", fmt::join(projectTemplates(), ", "),
                        given.templateName));

    CLI::App& check = *add("check", checkCommand, "List the problems of a level or a project");
    addPath(check, "PATH", given.path, "A project, or any one of its JSON files");

    CLI::App& format = *add("fmt", fmtCommand, "Load a level and save it in canonical form");
    addPath(format, "LEVEL", given.path, "A level, or another of Gantry's JSON files");
    addText(format, "-o,--output", given.output, "OUT", "Write here, instead of in place");

    CLI::App& schema = *add("schema", schemaCommand, "Print the JSON Schema of a kind of file");
    addText(schema, "KIND", given.fileKind, "", "Such as level, prefab or project")->required();
    addText(schema, "PROJECT", given.path, "", "Adds its scripts' components and its files");

    CLI::App& info = *add("info", infoCommand, "Describe a level or an asset");
    addPath(info, "FILE", given.path, "A level, a prefab, a model, a sound or some 2D art");

    CLI::App& run = *add("run", runCommand, "Simulate a level to the end of its inputs");
    addPath(run, "LEVEL", given.run.path, "A level, or a project");
    addRunOptions(run, given.run);
    run.add_flag_callback(
        "--trace", [&] { given.trace = given.json = true; },
        "Print the JSON object after each tick");

    CLI::App& render = *add("render", renderCommand, "Draw a level into a picture");
    addPath(render, "LEVEL", given.run.path, "A level, or a project");
    addText(render, "-o,--output", given.output, "PNG", "The picture to write")->required();
    addRunOptions(render, given.run);
    addText(render, "--size", given.size, "WxH", fmt::format("In pixels (default {})", given.size));
    render.add_flag_callback(
        "--overview", [&] { given.overview = true; }, "The whole level, not the camera's view");

    CLI::App& solve = *add("solve", solveCommand, "Search for a run that wins a level");
    addPath(solve, "LEVEL", given.run.path, "A level, or a project");
    addText(solve, "-o,--output", given.output, "REPLAY", "Where to save the route")->required();
    addCount(solve, "--level", given.run.level, "Which level of a project, counting from 1");
    addCount(solve, "--budget", given.budget, "Try at most N nodes (default: a minute's worth)");
    addCount(solve, "--threads", given.threads, "Use N threads (default: one for each core)");

    CLI::App& test = *add("test", testCommand, "Run every replay of a project");
    addPath(test, "PROJECT", given.path, "A project, or one of its levels or replays");
    test.add_flag_callback(
        "--refresh", [&] { given.refresh = true; },
        "Renew the hashes of the replays whose outcomes hold");
    test.add_flag_callback(
        "--strict", [&] { given.strict = true; }, "Also fail if no replay wins one of the levels");

    CLI::App& import = *add("import", importCommand, "Bring in a map, a model or a sprite sheet");
    addPath(import, "FILE", given.path, "What it refers to is copied too");
    addText(import, "--into", given.into, "PROJECT", "The project's folder")->required();
    addPictureOptions(import, given.importOptions);

    CLI::App& merge = *add("merge", mergeCommand, "Merge two versions of a file, as git's driver");
    addPath(merge, "BASE", given.base, "What both began from, or an empty file");
    addPath(merge, "OURS", given.path, "Our version, which the result replaces");
    addPath(merge, "THEIRS", given.theirs, "Their version");
    addText(merge, "--path", given.shownAs, "FILE", "Where the result belongs (default: OURS)");

    CLI::App& git = *add("git-setup", gitSetupCommand, "Have git merge a project with Gantry");
    addPath(git, "PROJECT", given.path, "A project in a git repository");

    CLI::App& ship = *add("ship", shipCommand, "Make the standalone game");
    addPath(ship, "PROJECT", given.path, "A project, or a level outside any project");
    addText(ship, "-o,--output", given.output, "DIR", "The game's folder")->required();
    ship.add_flag_callback("--zip", [&] { given.zip = true; }, "Also make DIR.zip");
    ship.add_flag_callback(
        "--strict", [&] { given.strict = true; }, "Refuse if no replay wins one of the levels");
    return commands;
}

Problem noCommand(const std::vector<std::string>& words, const Commands& commands) {
    const std::string help = "See \"gantry --help\".";
    if (words.empty()) {
        return {.message = "A command is required.", .remedy = help};
    }
    std::vector<std::string> names;
    for (const auto& entry : commands) {
        names.push_back(entry.first);
    }
    const std::string guess = didYouMean(words.front(), names);
    return {.message = fmt::format("\"{}\" is not a command.", words.front()),
            .remedy = guess.empty() ? help : guess};
}

/// A command that writes first takes back what a crash left half done. The others change nothing.
Answer runCommandNamed(const std::string& name, Command command, const Arguments& given) {
    const bool writes = name == "fmt" || name == "import" || name == "ship" || name == "solve" ||
                        (name == "test" && given.refresh);
    const Path& home = name == "import"  ? given.into
                       : name == "solve" ? given.run.path
                                         : given.path;
    printProblems(writes ? repairAfterCrash(home) : Problems());
    return command(given);
}

int runProgram(std::span<char*> words) {
    CLI::App app("Makes, checks, runs and ships Gantry games. No command needs a display.\n"
                 "Exit status: 0 yes, 1 no (errors found, a replay failed), 2 bad input.",
                 "gantry");
    Arguments given{.templateName = std::string(defaultTemplate)};
    addCommonFlags(app, app.get_name(), given.json);
    const Commands commands = addCommands(app, given);
    // Set last, or the commands would inherit it. A stray word gets a better message below.
    app.allow_extras()->require_subcommand(0, 1);
    if (const auto status = parseArguments(app, words)) {
        return *status;
    }
    if (!app.remaining().empty() || app.get_subcommands().empty()) {
        return printAnswer(refusal(noCommand(app.remaining(), commands)), given.json);
    }
    const std::string& name = app.get_subcommands().front()->get_name();
    return printAnswer(runCommandNamed(name, commands.at(name), given), given.json);
}

} // namespace
} // namespace gantry

int main(int argc, char** argv) {
    // Qt finds its image format plugins through the application, and is shown no arguments.
    int qtCount = 1;
    const QCoreApplication application(qtCount, argv);
    // libpng remarks on many sound images, and names none of them.
    QLoggingCategory::setFilterRules("qt.gui.imageio.warning=false");
    return gantry::runProgram(std::span(argv, argc));
}
