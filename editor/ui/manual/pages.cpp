#include "editor/ui/manual/pages.h"

#include "editor/ui/common/user_text.h"
#include "shared/project/asset_paths.h"

#include <QRegularExpression>

#include <algorithm>

namespace gantry {
namespace {

QUrl addressInManual(const QString& link) {
    return QUrl::fromLocalFile(pathToQt(dataFolder() / "manual/")).resolved(QUrl(link));
}

void addPage(std::vector<ManualPage>& pages, const QUrl& address) {
    if (std::ranges::count(pages, address, &ManualPage::address) > 0) {
        return;
    }
    if (const auto bytes = readFile(address.toLocalFile().toStdString())) {
        const QString text = toQt(*bytes);
        pages.push_back({address, text.section('\n', 0, 0).section(' ', 1), text});
    }
}

} // namespace

std::vector<ManualPage> readManual() {
    std::vector<ManualPage> pages;
    addPage(pages, addressInManual("README.md"));
    const QString contents = pages.empty() ? "" : pages.front().text.section("\n## Manual", 1);
    const QRegularExpression link(R"(\]\((docs/[\w-]+\.md)\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(contents)) {
        addPage(pages, addressInManual(match.captured(1)));
    }
    return pages;
}

QUrl addressOfTopic(const QString& topic) {
    QUrl address = addressInManual("docs/" + topic.section('#', 0, 0) + ".md");
    if (topic.contains('#')) {
        address.setFragment(topic.section('#', 1));
    }
    return address;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace gantry
