#include "editor/ship/launcher.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace gantry {
namespace {

/// The desktop gives the file's own path as %k. The program is found from that, so that no text of
/// the designer's is ever part of a command. Escaped once for Exec's quotes and again as a value.
constexpr std::string_view launchCommand =
    R"x(sh -c "file=\\$(readlink -f \\"\\$0\\") && )x"
    R"x(exec \\"\\$(dirname \\"\\$file\\")/\\$(basename \\"\\$file\\" .desktop)\\"" %k)x";

std::string asDesktopValue(std::string_view text) {
    return QString::fromUtf8(text)
        .replace(QRegularExpression(R"(\p{Cc})"), " ")
        .simplified()
        .replace('\\', R"(\\)")
        .toStdString();
}

} // namespace

Path launcherOf(const std::string& executable) {
    return executable + ".desktop";
}

std::string launcherText(std::string_view gameName, const std::string& executable) {
    const std::string name = asDesktopValue(gameName);
    return fmt::format("[Desktop Entry]\nType=Application\nName={}\nExec={}\nIcon={}\n"
                       "Terminal=false\nCategories=Game;\n",
                       name.empty() ? executable : name, launchCommand, executable);
}

} // namespace gantry
