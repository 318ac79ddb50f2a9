#include "editor/ui/state/preferences.h"

#include "editor/model/folder_lock.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/state/editor.h"

#include <QJsonDocument>
#include <QStandardPaths>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr auto formatName = "gantry-editor-preferences";
constexpr int formatVersion = 1;

} // namespace

void Preferences::set(const QString& key, const QJsonValue& value) {
    update(key, [&](const QJsonValue&) { return value; });
}

void Preferences::update(const QString& key,
                         const std::function<QJsonValue(const QJsonValue&)>& change) {
    const QJsonValue before = value(key);
    if (file_.empty()) {
        values_.insert(key, change(before));
    } else {
        std::ignore = makeFolders(file_.parent_path()); // Writing reports it.
        const Result<FolderLock> lock = FolderLock::around(file_);
        Result<QJsonObject> stored = lock ? read() : fail(lock.error());
        const bool isBehind = !stored || unwritten_.contains(key);
        values_.insert(key, change(isBehind ? before : stored->value(key)));
        unwritten_.insert(key);
        if (const auto written = stored.and_then([this](const auto& all) { return write(all); })) {
            unwritten_.clear();
        } else {
            Q_EMIT failed("Your settings could not be saved. " + toQt(explain(written.error())));
        }
    }
    if (value(key) != before) {
        Q_EMIT changed(key);
    }
}

void Preferences::keepIn(const Path& file) {
    file_ = file;
    const Result<QJsonObject> stored = read();
    if (!stored) {
        Q_EMIT failed("Your settings could not be read. " + toQt(explain(stored.error())));
        return;
    }
    values_ = *stored;
    for (const QString& key : stored->keys()) {
        Q_EMIT changed(key);
    }
}

Result<QJsonObject> Preferences::read() {
    std::error_code error;
    if (!std::filesystem::exists(file_, error)) {
        return QJsonObject();
    }
    const Result<std::string> bytes = readFile(file_);
    if (!bytes) {
        return fail(bytes.error());
    }
    QJsonObject stored = QJsonDocument::fromJson(QByteArray::fromStdString(*bytes)).object();
    if (stored.value("format") != formatName || !stored.value("version").isDouble()) {
        const Path aside = file_.native() + ".damaged";
        std::filesystem::rename(file_, aside, error);
        if (error) {
            return fail({fmt::format("{} is damaged.", file_.native()), "Mend it or delete it."});
        }
        Q_EMIT failed("Your settings were damaged, and have been set aside as " + pathToQt(aside));
        return values_;
    }
    if (stored.value("version").toDouble() > formatVersion) {
        return fail({fmt::format("{} is from a newer Gantry.", file_.native()), "Update Gantry."});
    }
    return stored;
}

Result<void> Preferences::write(QJsonObject stored) const {
    for (const QString& key : unwritten_) {
        stored.insert(key, value(key));
    }
    stored["format"] = formatName;
    stored["version"] = formatVersion;
    return writeFileAtomically(file_, QJsonDocument(stored).toJson().toStdString());
}

Preferences& preferencesOf(Editor& editor) {
    auto* found = editor.findChild<Preferences*>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new Preferences(&editor);
}

void useUserPreferences(Editor& editor) {
    Preferences& preferences = preferencesOf(editor);
    // Queued, since there is no status bar yet.
    QObject::connect(&preferences, &Preferences::failed, &editor, &Editor::notice,
                     Qt::QueuedConnection);
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    preferences.keepIn(Path(folder.toStdString()) / "gantry/editor.json");
}

} // namespace gantry
