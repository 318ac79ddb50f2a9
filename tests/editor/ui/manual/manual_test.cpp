#include "editor/ui/manual/manual.h"
#include "editor/ui/manual/pages.h"
#include "editor/ui/manual/topics.h"
#include "editor/ui/window/panels.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace gantry::test {
namespace {

/// Whether the file is there, and has the heading that the address names.
bool leadsSomewhere(const QUrl& address) {
    const auto bytes = readFile(address.toLocalFile().toStdString());
    if (!bytes || !address.hasFragment()) {
        return QFileInfo::exists(address.toLocalFile());
    }
    return std::ranges::any_of(
        QString::fromStdString(*bytes).split('\n'), [&](const QString& line) {
            return line.startsWith('#') && anchorOf(line.section(' ', 1)) == address.fragment();
        });
}

struct Reader : Designer {
    QTextBrowser& page() const { return find<QTextBrowser>("page"); }
    QString topLine() const { return page().cursorForPosition({40, 24}).block().text(); }
};

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReadmeListsEveryPage() {
        QStringList listed;
        for (const ManualPage& page : readManual()) {
            listed << page.address.fileName();
        }
        QCOMPARE(listed.takeFirst(), "README.md");
        listed.sort();
        QStringList written = QDir(GANTRY_SOURCE_DIR "/docs").entryList({"*.md"});
        written.sort();
        QCOMPARE(listed, written);
    }

    void everyLinkLeadsSomewhere() {
        const QRegularExpression link("\\]\\(([^): ]+)\\)");
        QStringList broken;
        int count = 0;
        for (const ManualPage& page : readManual()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(page.text)) {
                ++count;
                if (!leadsSomewhere(page.address.resolved(QUrl(match.captured(1))))) {
                    broken << page.address.fileName() + ": " + match.captured(1);
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
        QVERIFY(count > 100);
    }

    void everyPanelHasATopicAndEveryTopicAPlace() {
        for (const Panel& panel : panelTable()) {
            QVERIFY2(std::ranges::count(titledTopics(), panel.title,
                                        [](const TitledTopic& row) { return QString(row.title); }),
                     qPrintable(panel.title));
        }
        for (const TitledTopic& row : titledTopics()) {
            QVERIFY2(leadsSomewhere(addressOfTopic(row.topic)), row.topic);
        }
    }

    void f1InAPanelOpensItsHeading() {
        Reader reader;
        reader.press(Qt::Key_1, Qt::AltModifier);
        reader.press(Qt::Key_F1);
        QCOMPARE(reader.page().source().fileName(), "panels.md");
        QCOMPARE(reader.topLine(), "The outliner");
    }

    void f1InTheSceneFollowsTheTool() {
        Reader reader;
        reader.clickTool("brush");
        reader.press(Qt::Key_F1);
        QCOMPARE(reader.page().source().fileName(), "painting.md");
    }

    void f1WorksInAModalDialog() {
        Reader reader;
        QString shown;
        reader.onDialog([&](QDialog& dialog) {
            activate(dialog);
            QTRY_VERIFY(QApplication::activeWindow() == &dialog && QApplication::focusWidget());
            QTest::keyClick(dialog.windowHandle(), Qt::Key_F1);
            const auto* page = dialog.findChild<QTextBrowser*>("page");
            shown = page ? page->source().fileName() : "";
            dialog.reject();
        });
        reader.run("new-project");
        QCOMPARE(shown, "projects.md");
    }

    void aLinkIsFollowedAndBackReturns() {
        Reader reader;
        showManual(&reader.window, "editor");
        Q_EMIT reader.page().anchorClicked(QUrl("git.md#setting-up"));
        QCOMPARE(reader.topLine(), "Setting up");
        QCOMPARE(reader.find<QListWidget>("contents").currentItem()->text(),
                 "Working in a team with git");
        reader.page().backward();
        QCOMPARE(reader.find<QListWidget>("contents").currentItem()->text(), "The editor");
    }

    void searchingLeavesThePagesThatHaveTheWords() {
        Reader reader;
        showManual(&reader.window, "editor");
        QTest::keyClicks(&reader.find<QLineEdit>("search", reader.page().window()), "take THEIRS");
        QCOMPARE(reader.page().source().fileName(), "git.md");
        QCOMPARE(reader.page().extraSelections().at(0).cursor.selectedText(), "Take theirs");
        QVERIFY(reader.find<QListWidget>("contents").isRowHidden(0));
        const auto& noMatch = *reader.page().window()->findChild<QLabel*>("no match");
        QVERIFY(noMatch.isHidden());
        QTest::keyClicks(&reader.find<QLineEdit>("search", reader.page().window()), "zzq");
        QVERIFY(noMatch.isVisible());
    }
};

const Registered<ManualTest> registered;

} // namespace
} // namespace gantry::test

#include "manual_test.moc"
