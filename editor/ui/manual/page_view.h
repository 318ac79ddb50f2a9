#pragma once

#include <QTextBrowser>

namespace gantry {

/// Shows the manual's pages, and follows their links. Any other link goes to the desktop.
class PageView : public QTextBrowser {
public:
    PageView();

    /// Marks each place that has `words`, and goes to the first.
    void mark(const QString& words);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& address, QTextDocument::ResourceType type) override;

private:
    void dress();
    void scrollToHeading(const QString& anchor);
};

} // namespace gantry
