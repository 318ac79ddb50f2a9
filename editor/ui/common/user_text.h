#pragma once

#include "shared/core/files.h"

#include <QDir>
#include <QLabel>
#include <QString>

// Qt reads markup into tooltips, labels and menus. These keep a designer's text as it was typed.

namespace gantry {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString pathToQt(const Path& path) {
    return toQt(path.native());
}

/// With `~` for the user's home folder.
inline QString homeRelative(const Path& path) {
    const QString text = pathToQt(path);
    const QString home = QDir::homePath();
    return text.startsWith(home + '/') ? QString("~" + text.mid(home.size())) : text;
}

inline QString asToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

inline QString asMenuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

/// `role` chooses its look in the style sheet: "hint", "title" or none.
inline QLabel* plainLabel(const QString& text, const char* role = nullptr) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

} // namespace gantry
