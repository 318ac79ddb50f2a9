#pragma once

#include <QString>
#include <QUrl>

#include <vector>

// The manual is the README and the pages that it links to, as Markdown in the data folder.

namespace gantry {

struct ManualPage {
    QUrl address;
    QString title;
    QString text;
};

/// The README first, and then the pages in the order that it names them. Empty if it is missing.
std::vector<ManualPage> readManual();

/// For a topic such as "painting" or "painting#the-tiles-panel".
QUrl addressOfTopic(const QString& topic);

/// What follows `#` in a link to this heading.
QString anchorOf(const QString& heading);

} // namespace gantry
