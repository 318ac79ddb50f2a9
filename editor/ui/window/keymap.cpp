#include "editor/ui/window/keymap.h"

#include "editor/ui/state/preferences.h"

#include <QJsonArray>

namespace gantry {
namespace {

/// Passes over whatever is not a key.
KeyList readKeys(const QJsonArray& stored) {
    KeyList keys;
    for (const auto& text : stored) {
        if (const QKeySequence key(text.toString(), QKeySequence::PortableText);
            !key.isEmpty() && key[0].key() != Qt::Key_unknown && !keys.contains(key)) {
            keys << key;
        }
    }
    return keys;
}

QJsonArray writeKeys(const KeyList& keys) {
    QJsonArray stored;
    for (const QKeySequence& key : keys) {
        stored.append(key.toString());
    }
    return stored;
}

KeyList without(KeyList keys, const KeyList& unwanted) {
    keys.removeIf([&](const QKeySequence& key) { return unwanted.contains(key); });
    return keys;
}

} // namespace

KeyList defaultKeys(const ActionRow& row) {
    return readKeys(QJsonArray::fromStringList(row.keys));
}

KeyList keysOf(Editor& editor, const ActionRow& row) {
    const QJsonObject chosen = preferencesOf(editor).value(shortcutsKey).toObject();
    // Qt runs neither of two commands that share a key, so an edited file's first claim wins.
    KeyList taken;
    for (auto entry = chosen.begin(); entry != chosen.end(); ++entry) {
        const KeyList keys = readKeys(entry->toArray());
        if (entry.key() == row.id && entry->isArray()) {
            return without(keys, taken);
        }
        taken << keys;
    }
    return without(defaultKeys(row), taken);
}

void setKeys(Editor& editor, const ActionRow& row, const KeyList& keys) {
    preferencesOf(editor).update(shortcutsKey, [&](const QJsonValue& stored) {
        QJsonObject chosen = stored.toObject();
        for (const QString& id : chosen.keys()) {
            if (const QJsonValue theirs = chosen.value(id); theirs.isArray()) {
                chosen[id] = writeKeys(without(readKeys(theirs.toArray()), keys));
            }
        }
        if (keys == defaultKeys(row)) {
            chosen.remove(row.id);
        } else {
            chosen[row.id] = writeKeys(keys);
        }
        return chosen;
    });
}

void resetAllKeys(Editor& editor) {
    preferencesOf(editor).set(shortcutsKey, QJsonValue::Undefined);
}

QString keysText(const KeyList& keys) {
    QStringList names;
    for (const QKeySequence& key : keys) {
        names << key.toString(QKeySequence::NativeText);
    }
    return names.join(", ");
}

} // namespace gantry
