#pragma once

#include "shared/core/files.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QObject>
#include <QSet>

#include <functional>

namespace gantry {

class Editor;

/// The user's own settings for the editor, by key. They stay in memory until keepIn() is called.
class Preferences : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Undefined if it is not set. A person may have edited the file, so expect any type.
    QJsonValue value(const QString& key) const { return values_.value(key); }
    /// An undefined value removes the key.
    void set(const QString& key, const QJsonValue& value);
    /// For a list or a map: `change` is given the value as the file has it just now, so what
    /// another editor has added to it is not lost.
    void update(const QString& key, const std::function<QJsonValue(const QJsonValue&)>& change);

    /// Reads `file`, and from now on writes every change to it. A damaged file is set aside with
    /// `.damaged` after its name, and one from a newer Gantry is left alone.
    void keepIn(const Path& file);

Q_SIGNALS:
    void changed(const QString& key);
    /// The file could not be read or written. The settings still hold until the editor closes.
    void failed(const QString& message);

private:
    Result<QJsonObject> read();
    Result<void> write(QJsonObject stored) const;

    QJsonObject values_;
    Path file_;
    QSet<QString> unwritten_; ///< The keys whose values the file does not have yet.
};

/// Each Editor has its own, which start empty.
Preferences& preferencesOf(Editor& editor);

/// Keeps the editor's preferences in `gantry/editor.json` under XDG_CONFIG_HOME. Only main() calls
/// it, before the MainWindow is made.
void useUserPreferences(Editor& editor);

} // namespace gantry
