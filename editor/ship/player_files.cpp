#include "editor/ship/player_files.h"

#include "editor/ship/notices.h"
#include "editor/ship/system_tool.h"
#include "shared/core/text.h"
#include "shared/project/asset_paths.h"

#include <QLibraryInfo>
#include <QRegularExpression>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::string_view libraryFolder = "lib"; // The player's RPATH names it.
constexpr std::string_view pluginFolder = "plugins";
constexpr std::string_view fontFolder = "assets/fonts";
constexpr std::string_view qtSettingsName = "qt.conf";
constexpr std::array gameFolders{libraryFolder, pluginFolder, noticeFolder, shippedDataFolder};

Problem missingPart(const Path& part) {
    return {.message = "This part of the player is missing.",
            .remedy = "Install Gantry again.",
            .file = part.string()};
}

/// From Qt's plugin folder. The formats that are built into Qt have no plugin.
std::vector<Path> pluginsFor(const std::set<std::string>& imageFormats, const Path& folder) {
    std::vector<Path> plugins{"platforms/libqxcb.so",
                              "xcbglintegrations/libqxcb-glx-integration.so",
                              "xcbglintegrations/libqxcb-egl-integration.so"};
    for (const std::string& format : imageFormats) {
        const Path plugin = fmt::format("imageformats/libq{}.so", format);
        if (std::error_code error; exists(folder / plugin, error)) {
            plugins.push_back(plugin);
        }
    }
    return plugins;
}

Result<void> addFonts(Cargo& cargo) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::directory_iterator font(dataFolder() / fontFolder, error);
    for (; !error && font != fs::end(font); font.increment(error)) {
        cargo[Path(shippedDataFolder) / fontFolder / font->path().filename()] = {font->path()};
    }
    return error ? fail(missingPart(dataFolder() / fontFolder)) : Result<void>();
}

/// The libraries that `binaries` load, directly or not, less those that are left to the host.
Result<std::set<Path>> librariesOf(const std::vector<Path>& binaries) {
    const auto hostList = readFile(dataFolder() / "shipping/host-libraries.txt");
    if (!hostList) {
        return fail(hostList.error());
    }
    const QStringList leftToHost = QString::fromStdString(*hostList).split('\n');
    // In the portable archive, Qt's plugins find their libraries only through the player.
    const auto lines = askTool("ldd", {}, binaries, programFolder() / libraryFolder);
    if (!lines) {
        return fail(lines.error());
    }
    const QRegularExpression entry(R"(^\t([^/\s]+)\.so\S* => (?:(.+) \(0x\w+\)|not found)$)");
    std::set<Path> libraries;
    for (const QString& line : *lines) {
        const QRegularExpressionMatch match = entry.match(line);
        if (!match.hasMatch() || leftToHost.contains(match.captured(1))) {
            continue;
        }
        if (match.captured(2).isEmpty()) {
            return fail({.message = fmt::format("The player needs {}, which is not installed.",
                                                match.captured(1).toStdString()),
                         .remedy = "Install Gantry again."});
        }
        libraries.insert(match.captured(2).toStdString());
    }
    if (libraries.empty()) {
        return fail({.message = "The system's \"ldd\" lists no libraries for the player.",
                     .remedy = "Install Gantry again."});
    }
    return libraries;
}

} // namespace

std::string executableName(std::string_view gameName) {
    constexpr qsizetype longest = 48; // Characters, which take up to 4 of a name's 255 bytes.
    const QStringList words = QString::fromUtf8(gameName).left(longest).split(
        QRegularExpression(R"([^\p{L}\p{M}\p{N}_]+)"), Qt::SkipEmptyParts);
    const std::string name = words.join('-').toStdString();
    if (name.empty()) {
        return "game";
    }
    return std::ranges::count(gameFolders, lowerCase(name)) > 0 ? name + "-game" : name;
}

bool hasPlaceInGame(const Path& name) {
    const bool isInFolder = name.has_parent_path() && name == name.lexically_normal() &&
                            std::ranges::count(gameFolders, name.begin()->native()) > 0;
    return isInFolder || name == qtSettingsName;
}

Result<Cargo> gatherPlayerFiles(const std::string& executable,
                                const std::set<std::string>& imageFormats, Problems& warnings) {
    const Path player = programFolder() / "gantry-player";
    Cargo cargo{
        {executable, {player, true}},
        {qtSettingsName, {fmt::format("[Paths]\nPrefix = .\nPlugins = {}\n", pluginFolder)}}};
    std::vector<Path> binaries{player};
    const Path installedPlugins = QLibraryInfo::path(QLibraryInfo::PluginsPath).toStdString();
    for (const Path& plugin : pluginsFor(imageFormats, installedPlugins)) {
        binaries.push_back(installedPlugins / plugin);
        cargo[pluginFolder / plugin] = {binaries.back()};
    }
    for (const Path& binary : binaries) {
        if (std::error_code error; !exists(binary, error)) {
            return fail(missingPart(binary));
        }
    }
    const auto libraries = addFonts(cargo).and_then([&] { return librariesOf(binaries); });
    if (!libraries) {
        return fail(libraries.error());
    }
    for (const Path& library : *libraries) {
        cargo[libraryFolder / library.filename()] = {library};
    }
    std::vector<Path> borrowed(binaries.begin() + 1, binaries.end());
    borrowed.insert(borrowed.end(), libraries->begin(), libraries->end());
    cargo.merge(gatherNotices(borrowed, warnings));
    return cargo;
}

} // namespace gantry
