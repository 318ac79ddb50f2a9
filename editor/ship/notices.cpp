#include "editor/ship/notices.h"

#include "editor/ship/system_tool.h"
#include "shared/project/asset_paths.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

namespace fs = std::filesystem;

Path realFile(const Path& library) {
    std::error_code error;
    return fs::weakly_canonical(library, error);
}

/// The Debian package of each library that has one, by the name of its real file.
std::map<Path, std::string> packagesOf(const std::vector<Path>& libraries) {
    std::vector<Path> spellings;
    for (const Path& library : libraries) {
        // /lib is a link to /usr/lib, and a package may know its files by either name.
        spellings.push_back(realFile(library));
        spellings.push_back("/" / realFile(library).lexically_relative("/usr"));
    }
    const QRegularExpression entry(R"(^([^\s:,]+)\S*: (/.+)$)");
    std::map<Path, std::string> packages;
    for (const QString& line :
         askTool("dpkg-query", {"--search"}, spellings).value_or(QStringList())) {
        if (const QRegularExpressionMatch match = entry.match(line); match.hasMatch()) {
            packages[Path(match.captured(2).toStdString()).filename()] =
                match.captured(1).toStdString();
        }
    }
    return packages;
}

/// Where the portable archive has the notices of the libraries that it brings.
Path bundledNotices() {
    return dataFolder() / "shipping/bundled";
}

/// Adds a notice, and the full licences that it only points to. False if it cannot be read.
bool addNotice(const Path& file, const Path& name, Cargo& cargo) {
    const auto text = readFile(file);
    if (!text) {
        return false;
    }
    cargo[noticeFolder / name] = {*text};
    const QRegularExpression pointer(R"(/usr/share/(common-licenses/[\w.-]*\w))");
    for (const auto& match : pointer.globalMatch(QString::fromStdString(*text))) {
        const Path licence = match.captured(1).toStdString();
        for (const Path& folder : {Path("/usr/share"), bundledNotices()}) {
            if (std::error_code error; fs::is_regular_file(folder / licence, error)) {
                cargo[noticeFolder / licence] = {folder / licence};
            }
        }
    }
    return true;
}

} // namespace

Cargo gatherNotices(const std::vector<Path>& libraries, Problems& warnings) {
    Cargo cargo;
    std::error_code error;
    fs::directory_iterator own(dataFolder() / "shipping" / noticeFolder, error);
    for (; !error && own != fs::end(own); own.increment(error)) {
        addNotice(own->path(), own->path().filename(), cargo);
    }
    const std::map<Path, std::string> packages = packagesOf(libraries);
    std::string index;
    std::set<std::string> unknown;
    for (const Path& library : libraries) {
        const auto package = packages.find(realFile(library).filename());
        const std::string name = library.filename().string();
        const bool isPackaged = package != packages.end();
        const std::string notice = (isPackaged ? package->second : name) + ".txt";
        const Path source = isPackaged ? Path("/usr/share/doc") / package->second / "copyright"
                                       : bundledNotices() / notice;
        if (addNotice(source, notice, cargo)) {
            index += fmt::format("{}: {}\n", name, notice);
        } else {
            unknown.insert(name);
        }
    }
    cargo[Path(noticeFolder) / "index.txt"] = {index};
    if (!unknown.empty()) {
        warnings.push_back(
            {.message =
                 fmt::format("No licence notice was found for {}.", fmt::join(unknown, ", ")),
             .remedy = fmt::format("Add them to \"{}\" before you publish the game.", noticeFolder),
             .severity = Severity::Warning});
    }
    return cargo;
}

} // namespace gantry
