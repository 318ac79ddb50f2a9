#include "tests/runtime/programs.h"

#include "tests/support/quotes.h"
#include "tests/support/waiting.h"

#include <QJsonDocument>

#include <fmt/format.h>

namespace gantry::test {

QJsonObject Finished::json() const {
    const QJsonDocument document = QJsonDocument::fromJson(out.toUtf8());
    if (!document.isObject()) {
        throw std::runtime_error("Not one JSON object: " + (out + err).toStdString());
    }
    return document.object();
}

QJsonArray Finished::position(const QString& id) const {
    const QJsonArray entities = json().value("entities").toArray();
    for (const QJsonValue entity : entities) {
        if (entity["id"] == id) {
            return entity["position"].toArray();
        }
    }
    throw std::runtime_error("No entity has the id " + id.toStdString());
}

Program::Program(const Path& program, const Words& arguments, const Variables& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables) {
        if (value.isEmpty()) {
            environment.remove(name);
        } else {
            environment.insert(name, value);
        }
    }
    QStringList words;
    for (const std::string& argument : arguments) {
        words.append(QString::fromStdString(argument));
    }
    process_.setProcessEnvironment(environment);
    process_.start(QString::fromStdString(program), words);
}

Finished Program::finish() {
    // The wait fails for a program whose end an event loop has already seen.
    process_.waitForFinished(patienceMs);
    Finished finished{process_.exitCode(), QString::fromUtf8(process_.readAllStandardOutput()),
                      QString::fromUtf8(process_.readAllStandardError())};
    if (!hasEnded() || process_.error() == QProcess::FailedToStart ||
        process_.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error(
            (process_.program() + ": " + process_.errorString() + "\n" + finished.err)
                .toStdString());
    }
    return finished;
}

QString outputOf(const Path& program, const Words& arguments) {
    const Finished run = Program(program, arguments).finish();
    if (run.status != 0) {
        throw std::runtime_error(program.string() +
                                 " failed: " + (run.out + run.err).toStdString());
    }
    return run.out;
}

Variables noDisplay() {
    return {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}};
}

Finished cli(const Words& arguments) {
    return Program(programFolder() / "gantry", arguments, noDisplay()).finish();
}

Finished capped(const Words& arguments, Caps caps) {
#ifdef __SANITIZE_ADDRESS__
    // The sanitizer reserves terabytes, and is many times slower.
    Words words{fmt::format("--cpu={}", 6 * caps.seconds)};
#else
    Words words{fmt::format("--cpu={}", caps.seconds),
                fmt::format("--{}={}", caps.countsAllSpace ? "as" : "data",
                            std::int64_t{caps.mebibytes} << 20)};
#endif
    words.push_back(programFolder() / "gantry");
    words.insert(words.end(), arguments.begin(), arguments.end());
    return Program("prlimit", words, noDisplay()).finish();
}

Finished player(const Words& arguments, const Variables& variables) {
    return Program(programFolder() / "gantry-player", arguments, variables).finish();
}

std::string xdotool(const Words& actions) {
    return outputOf("xdotool", actions).trimmed().toStdString();
}

std::string focusWindow(const std::string& title) {
    std::string window =
        xdotool({"search", "--sync", "--onlyvisible", "--name", "^" + title + "$"});
    xdotool({"windowfocus", "--sync", window});
    return window;
}

std::string levelText(std::string_view rows, std::string_view entities) {
    return doubleQuoted(fmt::format(
        "{{'format': 'gantry-level', 'version': 1,\n"
        "'layers': [{{'id': 'ground', 'blocks': [{{'origin': [0, 0], 'rows': [{}]}}]}}],\n"
        "'entities': [{}]}}\n",
        rows, entities));
}

std::string corridor(std::string_view floor, double goal) {
    const auto entity = [](std::string_view id, std::string_view prefab, double x, double y) {
        return fmt::format("{{'id': '{}', 'prefab': 'builtin:{}', 'components': "
                           "{{'Transform': {{'position': [{}, {}, 0]}}}}}}",
                           id, prefab, x, y);
    };
    return levelText(fmt::format("'{}'", floor),
                     entity("hero", "player", 1.5, 1.75) + ", " + entity("exit", "goal", goal, 2));
}

Path writeProject(const Scratch& scratch, const Path& folder, const std::string& name,
                  const std::vector<std::string>& levels) {
    QJsonArray files;
    for (const std::string& level : levels) {
        const std::string file = fmt::format("{}.level.json", files.size() + 1);
        scratch.write(folder / file, level);
        files.append(QString::fromStdString(file));
    }
    const QJsonObject project{{"format", "gantry-project"},
                              {"version", 1},
                              {"name", QString::fromStdString(name)},
                              {"levels", files}};
    scratch.write(folder / "gantry.json", QJsonDocument(project).toJson().toStdString());
    return scratch / folder;
}

} // namespace gantry::test
