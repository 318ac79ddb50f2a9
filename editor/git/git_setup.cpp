#include "editor/git/git_setup.h"

#include <QProcess>

#include <fmt/format.h>

#include <array>
#include <sstream>

namespace gantry {
namespace {

constexpr std::array mergedFiles{"*.level.json", "*.prefab.json", "*.component.json",
                                 "gantry.json"};

struct GitReply {
    bool succeeded = false;
    std::string output; ///< Or, if it failed, its complaint.
};

Result<GitReply> runGit(const Path& folder, const QStringList& arguments) {
    QProcess git;
    git.start("git", QStringList{"-C", QString::fromStdString(folder)} + arguments,
              QIODevice::ReadOnly);
    if (!git.waitForFinished() || git.exitStatus() != QProcess::NormalExit) {
        return fail({.message = "The program \"git\" could not be run.",
                     .remedy = "Install it, and check that it is on the PATH."});
    }
    const bool succeeded = git.exitCode() == 0;
    const QByteArray output = succeeded ? git.readAllStandardOutput() : git.readAllStandardError();
    return GitReply{succeeded, output.trimmed().toStdString()};
}

Result<void> checkIsInRepository(const Path& root) {
    return runGit(root, {"rev-parse", "--show-toplevel"})
        .and_then([&](const GitReply& reply) -> Result<void> {
            if (reply.succeeded) {
                return {};
            }
            return fail({.message = fmt::format("This is not in a git repository. Git says \"{}\".",
                                                reply.output.substr(0, reply.output.find('\n'))),
                         .remedy = "Run \"git init\" there, or clone your team's repository.",
                         .file = root.string()});
        });
}

/// Git replaces what follows a %, and then a shell reads the whole.
std::string quotedForDriver(const Path& program) {
    std::string quoted = "'";
    for (const char letter : program.native()) {
        quoted += letter == '\'' ? R"('\'')" : letter == '%' ? "%%" : std::string(1, letter);
    }
    return quoted + "'";
}

/// If the program has gone or cannot read a file, git's own merge takes over. Otherwise git would
/// leave ours alone in the file, with no sign that theirs is missing.
std::string driverCommand(const Path& program) {
    return quotedForDriver(program) +
           " merge %O %A %B --path %P; status=$?; [ $status -le 1 ] && exit $status; "
           "git merge-file -L ours -L base -L theirs %A %O %B";
}

/// Whether it was different.
Result<bool> configure(const Path& root, const QString& key, const std::string& value) {
    const auto present = runGit(root, {"config", "--local", "--get", key});
    if (present && present->succeeded && present->output == value) {
        return false;
    }
    return runGit(root, {"config", "--local", "--replace-all", key, QString::fromStdString(value)})
        .and_then([&](const GitReply& reply) -> Result<bool> {
            if (reply.succeeded) {
                return true;
            }
            return fail({.message = fmt::format("Git could not be configured. It says \"{}\".",
                                                reply.output),
                         .remedy = "Check that you may write to the repository.",
                         .file = root.string()});
        });
}

bool hasRuleFor(const std::string& attributes, std::string_view pattern) {
    std::istringstream lines(attributes);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string word;
        for (const bool isIt = words >> word && word == pattern; isIt && words >> word;) {
            if (word == "merge=gantry") {
                return true;
            }
        }
    }
    return false;
}

/// Whether any was missing.
Result<bool> addRules(const Path& file) {
    std::error_code ignored; // Reading or writing it says what is wrong.
    const Result<std::string> before = std::filesystem::exists(file, ignored) ? readFile(file) : "";
    if (!before) {
        return fail(before.error());
    }
    const char* lineEnd = before->find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::string rules;
    for (const char* pattern : mergedFiles) {
        if (!hasRuleFor(*before, pattern)) {
            rules += fmt::format("{} merge=gantry{}", pattern, lineEnd);
        }
    }
    if (rules.empty()) {
        return false;
    }
    const char* gap = before->empty() || before->ends_with('\n') ? "" : lineEnd;
    return writeFileAtomically(file, *before + gap + rules).map([] { return true; });
}

} // namespace

Result<GitSetup> setUpGit(const Path& root, const Path& program) {
    GitSetup setup{.attributes = root / ".gitattributes"};
    if (std::error_code ignored; std::filesystem::is_symlink(setup.attributes, ignored)) {
        return fail({.message = "This is a symbolic link, which git does not follow.",
                     .remedy = "Put a plain file in its place.",
                     .file = setup.attributes.string()});
    }
    // Git refuses to merge with a driver that has a name but no command, so the command is first.
    return checkIsInRepository(root)
        .and_then([&] { return configure(root, "merge.gantry.driver", driverCommand(program)); })
        .and_then([&](bool isChanged) {
            setup.configChanged = isChanged;
            return configure(root, "merge.gantry.name", "Gantry's merge by entity, field and cell");
        })
        .and_then([&](bool) { return addRules(setup.attributes); })
        .map([&](bool isChanged) {
            setup.attributesChanged = isChanged;
            return setup;
        });
}

std::string summaryOf(const GitSetup& setup) {
    if (!setup.attributesChanged && !setup.configChanged) {
        return "Git was already set up to merge this project with Gantry.";
    }
    return fmt::format("Git now merges this project's levels by entity, field and cell. {}Each "
                       "teammate sets this up once, in their own clone.",
                       setup.attributesChanged ? "Commit the file .gitattributes. " : "");
}

} // namespace gantry
