#include "editor/ui/files/recent_projects.h"
#include "editor/ui/state/preferences.h"
#include "editor/ui/window/appearance.h"
#include "editor/ui/window/keymap.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAction>

namespace gantry::test {
namespace {

class StoredPreferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thoseOfVersionOneStillApplyAndAreKept() {
        const Themed themed;
        const Scratch scratch;
        Record stored = record(
            must(readFile(Path(GANTRY_SOURCE_DIR) / "tests/compatibility/version-1/editor.json")));
        stored.set("$schema", "editor-preferences.schema.json");
        const Path file = scratch.write("editor.json", toJson(stored));

        Editor editor;
        preferencesOf(editor).keepIn(file);
        QVERIFY(chosenTheme(editor) == Theme::Light);
        QCOMPARE(recentProjects(editor).at(0).path, "/home/ada/game");
        chooseTheme(editor, Theme::Dark);
        stored.set("theme", "dark");
        QCOMPARE(record(must(readFile(file))), stored);

        const MainWindow window(editor);
        QCOMPARE(keysText(window.findChild<QAction*>("play")->shortcuts()), "Ctrl+Return, F5");
    }
};

const Registered<StoredPreferencesTest> registered;

} // namespace
} // namespace gantry::test

#include "stored_preferences_test.moc"
