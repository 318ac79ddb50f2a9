#pragma once

#include "shared/core/files.h"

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
