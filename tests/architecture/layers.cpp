#include "tests/architecture/layers.h"

#include "shared/core/files.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace gantry::test {
namespace {

/// Each step allows one more library than the step before it.
enum class Libraries : std::uint8_t { Plain, Glm, Qt, Assimp };

struct Layer {
    QString folder;
    Libraries libraries;
    /// The layer may include these, and whatever these may include.
    QStringList standsOn;
};

/// A row stands only on rows before it, so there is no cycle.
const std::vector<Layer>& layers() {
    static const std::vector<Layer> table{
        {"shared/core", Libraries::Plain, {}},
        {"shared/schema", Libraries::Plain, {"shared/core"}},
        {"shared/components", Libraries::Plain, {"shared/schema"}},
        {"shared/document", Libraries::Plain, {"shared/schema"}},
        {"shared/sim", Libraries::Plain, {"shared/components", "shared/document"}},
        {"shared/script", Libraries::Plain, {"shared/sim"}},
        {"shared/format", Libraries::Plain, {"shared/sim"}},
        {"shared/replay", Libraries::Plain, {"shared/format"}},
        {"shared/project", Libraries::Plain, {"shared/format", "shared/script"}},
        {"shared/scene", Libraries::Glm, {"shared/sim"}},
        {"shared/play", Libraries::Glm, {"shared/replay", "shared/project", "shared/scene"}},
        {"shared/time", Libraries::Glm, {"shared/play"}},
        {"shared/solve", Libraries::Plain, {"shared/replay"}},
        {"shared/asset", Libraries::Qt, {"shared/project", "shared/scene"}},
        {"shared/render", Libraries::Qt, {"shared/asset"}},
        {"shared/audio", Libraries::Glm, {"shared/play"}},
        {"shared/input", Libraries::Qt, {"shared/sim"}},
        {"shared/hud", Libraries::Qt, {"shared/play", "shared/input"}},
        {"shared/window", Libraries::Qt, {"shared/input"}},
        {"editor/model", Libraries::Glm, {"shared/play"}},
        {"editor/tools", Libraries::Glm, {"editor/model"}},
        {"editor/merge", Libraries::Glm, {"editor/model"}},
        {"editor/git", Libraries::Qt, {"shared/core"}},
        {"editor/recovery", Libraries::Glm, {"editor/model"}},
        {"editor/bake", Libraries::Assimp, {"shared/asset"}},
        {"editor/import", Libraries::Qt, {"editor/model", "shared/asset", "shared/audio"}},
        {"editor/ship", Libraries::Qt, {"editor/merge", "shared/asset", "shared/audio"}},
        {"editor/schemas", Libraries::Qt, {"shared/replay", "shared/project", "shared/input"}},
        {"editor/ui",
         Libraries::Qt,
         {"editor/tools", "editor/git", "editor/recovery", "editor/import", "editor/ship",
          "shared/time", "shared/solve", "shared/render", "shared/hud", "shared/window"}},
        {"editor/cli",
         Libraries::Qt,
         {"editor/git", "editor/import", "editor/ship", "editor/schemas", "shared/solve",
          "shared/render"}},
        {"runtime",
         Libraries::Qt,
         {"shared/render", "shared/audio", "shared/hud", "shared/window"}},
    };
    return table;
}

const Layer* layerOf(const QString& file) {
    const auto found = std::ranges::find_if(
        layers(), [&](const Layer& layer) { return file.startsWith(layer.folder + '/'); });
    return found == layers().end() ? nullptr : &*found;
}

bool mayInclude(const Layer& layer, const Layer& other) {
    return &layer == &other || std::any_of(layers().data(), &layer, [&](const Layer& lower) {
        return layer.standsOn.contains(lower.folder) && mayInclude(lower, other);
    });
}

Libraries librariesNeededBy(const QString& header) {
    static const QRegularExpression qt(R"(^(Q|q\w+\.h$))");
    if (header.startsWith("assimp/")) {
        return Libraries::Assimp;
    }
    if (header.contains(qt)) {
        return Libraries::Qt;
    }
    return header.startsWith("glm/") ? Libraries::Glm : Libraries::Plain;
}

/// Why `layer` may not include `header`, or empty.
QString objection(const Layer& layer, const QString& header, bool quoted) {
    if (header.contains("../")) {
        return "is not a layer's header, named from the root";
    }
    static const QRegularExpression lua(R"(^(lua|lauxlib|shared/script/(?!scripts\.h)))");
    if (header.contains(lua) && layer.folder != "shared/script") {
        return "shows Lua, which only shared/script may see";
    }
    if (const Layer* other = layerOf(header)) {
        return mayInclude(layer, *other) ? "" : "is not below " + layer.folder;
    }
    if (librariesNeededBy(header) > layer.libraries) {
        return "is from a library that " + layer.folder + " may not use";
    }
    return quoted && !header.endsWith(".moc") ? "is not a layer's header, named from the root" : "";
}

QStringList faultsOf(const QString& file, const QString& text) {
    static const QRegularExpression include(R"(^[ \t]*#[ \t]*include[ \t]*(["<])([^">]+))",
                                            QRegularExpression::MultilineOption);
    QStringList faults;
    const Layer* layer = layerOf(file);
    if (layer == nullptr && !file.startsWith("tests/")) {
        faults << file + ": its folder is not in the table of layers";
    }
    for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        const QString header = match.captured(2);
        QString reason;
        if (header.startsWith("nlohmann/") && !file.endsWith(".cpp")) {
            reason = "is too slow to compile to be in a header";
        } else if (layer != nullptr) {
            reason = objection(*layer, header, match.captured(1) == "\"");
        }
        if (!reason.isEmpty()) {
            faults << QString("%1: %2 %3").arg(file, header, reason);
        }
    }
    return faults;
}

/// The types that a header defines outside any class, which clang-format leaves unindented. Each
/// is qualified by the namespace that was opened last.
QStringList typesDefinedIn(const QString& text) {
    static const QRegularExpression opening(
        R"(^(namespace|class|struct|enum class) ([\w:]+)(?: final)? [:{])",
        QRegularExpression::MultilineOption);
    QStringList names;
    QString scope;
    for (const QRegularExpressionMatch& match : opening.globalMatch(text)) {
        if (match.captured(1) == "namespace") {
            scope = match.captured(2) + "::";
        } else {
            names << scope + match.captured(2);
        }
    }
    return names;
}

/// Two types of one name compile, but the linker may then give one the other's inline functions.
QStringList repeatedTypes(const std::map<QString, QStringList>& headersOfTypes) {
    QStringList faults;
    for (auto [type, headers] : headersOfTypes) {
        if (headers.size() > 1) {
            headers.sort();
            faults << QString("%1: each defines a type %2").arg(headers.join(", "), type);
        }
    }
    return faults;
}

} // namespace

QStringList layeringFaults(const QString& root) {
    static const QRegularExpression source(R"(\.(h|hpp|c|cc|cpp|inl)$)");
    const Path top = root.toStdString();
    QStringList faults;
    std::map<QString, QStringList> headersOfTypes;
    int sources = 0;
    for (std::filesystem::recursive_directory_iterator entry(top), end; entry != end; ++entry) {
        const Path& path = entry->path();
        const QString file = QString::fromStdString(path.lexically_relative(top).string());
        if (entry->is_directory()) {
            if (file == "build" || file.startsWith('.') || exists(path / "CMakeCache.txt")) {
                entry.disable_recursion_pending();
            }
        } else if (file.contains(source)) {
            const QString text = QString::fromStdString(must(readFile(path)));
            faults << faultsOf(file, text);
            const bool isShared = file.endsWith(".h") && !file.startsWith("tests/");
            for (const QString& type : isShared ? typesDefinedIn(text) : QStringList()) {
                headersOfTypes[type] << file;
            }
            ++sources;
        }
    }
    if (sources == 0) {
        faults << "There is no source to check.";
    }
    faults << repeatedTypes(headersOfTypes);
    faults.sort();
    return faults;
}

} // namespace gantry::test
