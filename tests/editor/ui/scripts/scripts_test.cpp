#include "editor/model/file_edits.h"
#include "editor/model/usages.h"
#include "editor/ui/problems/problem_list.h"
#include "editor/ui/scripts/script_commands.h"
#include "editor/ui/scripts/script_reload.h"
#include "tests/editor/ui/panels/panel_designer.h"

#include <fstream>

namespace gantry::test {
namespace {

/// A component that goes to the right, and does `extra` on line 6.
std::string drift(const std::string& field = "speed", const std::string& extra = "") {
    return "return { name = 'Drift', help = 'Goes <b>right</b>.',\n"
           "  fields = { " +
           field +
           " = { type = 'number', default = 60 },\n"
           "    age = { type = 'int', state = true } },\n"
           "  update = function(self, entity, world)\n"
           "    self.age = self.age + 1 entity:move(self." +
           field +
           " / 60, 0)\n"
           "    " +
           extra + "\n  end }";
}

/// Takes the place of the desktop, so that no text editor is ever started.
class Desktop : public QObject {
    Q_OBJECT

public:
    Desktop() { QDesktopServices::setUrlHandler("file", this, "open"); }
    ~Desktop() override { QDesktopServices::unsetUrlHandler("file"); }

    QStringList opened;

public Q_SLOTS:
    void open(const QUrl& url) { opened << url.fileName(); }
};

/// A playable level whose "leaf" drifts two cells in each tick.
struct Scripter : PanelDesigner {
    explicit Scripter(const std::string& script = drift())
        : PanelDesigner(R"(
            {"id": "hero", "prefab": "builtin:player", "components": {"Gravity": {"acceleration": 0}}},
            {"id": "goal", "prefab": "builtin:goal", "components": {"Transform": {"position": [0, 9, 0]}}},
            {"id": "box", "prefab": "box.prefab.json", "components": {"Transform": {"position": [-5, 0, 0]}}},
            {"id": "leaf", "name": "Leaf", "components": {"Drift": {"speed": 120}}})") {
        editor.play().setSoundOn(false);
        save(script);
    }

    Path root() { return editor.current().project()->root; }
    /// Replaces the file, as text editors do, and waits for the editor to notice.
    void save(const std::string& text) {
        const RegistryPtr before = editor.current().documents().registry();
        write(text);
        waitUntil([&] { return editor.current().documents().registry() != before; });
        QCoreApplication::processEvents();
    }
    void write(const std::string& text) {
        must(makeFolders(root() / "scripts"));
        must(writeFileAtomically(root() / "scripts/drift.lua", text));
    }
    void answerWithName(const QString& name) {
        onDialog([name](QDialog& dialog) {
            auto* box = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(box, name);
            QTest::keyClick(box, Qt::Key_Return);
        });
    }
    /// The row of the Problems panel that holds `text`, or -1.
    int problem(const QString& text) const {
        const auto* list = window.findChild<ProblemList*>();
        const auto found = list->findItems(text, Qt::MatchContains);
        return found.empty() ? -1 : list->row(found.front());
    }
    void clickProblemButton(int row) {
        Q_EMIT editor.panelRequested("Problems");
        auto& list = find<ProblemList>("problems");
        click(*list.viewport(), list.fixButton(row).center());
    }
    Record drifting() const { return *entity("leaf").components.findRecord("Drift"); }

    Desktop desktop;
};

class ScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewScriptJoinsTheSelectionOpensAndIsUndoneAsOneStep() {
        Scripter user;
        user.select({"box"});
        user.answerWithName("hover pad");
        user.clickNamed("add component");
        user.type("new script\r");
        QCOMPARE(user.desktop.opened, QStringList{"hover-pad.lua"});
        QCOMPARE(user.field("HoverPad.period").text(), "120");
        QVERIFY(must(readFile(user.root() / "scripts/gantry.d.lua")).starts_with("---@meta"));
        QVERIFY(user.editor.level().registry().problems().empty());
        user.clickNamed("Edit script");
        QCOMPARE(user.desktop.opened.size(), 2);

        QCOMPARE(user.steps(), 1U);
        user.editor.level().workspace().undo();
        QVERIFY(!exists(user.root() / "scripts/hover-pad.lua"));
        QVERIFY(!user.editor.level().registry().find("HoverPad"));
        user.editor.level().workspace().redo();
        QCOMPARE(user.field("HoverPad.period").text(), "120");
    }

    void aNameThatIsTakenOrNoNameIsRefusedInTheDialog() {
        Scripter user;
        QStringList refusals;
        user.onDialog([&](QDialog& dialog) {
            auto* box = dialog.findChild<QLineEdit*>();
            for (const char* name : {"gravity", "drift", "../x", ""}) {
                box->setText(name);
                QTest::keyClick(box, Qt::Key_Return);
                refusals << dialog.findChild<QLabel*>("refusal")->text().section(' ', 0, 1);
            }
            dialog.reject();
        });
        user.press(Qt::Key_N, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(refusals, QStringList({"There is", "There is", "A name", "A name"}));
        QCOMPARE(user.steps(), 0U);
        QVERIFY(user.desktop.opened.empty());
    }

    void itIsAddedEditedAppliedToAPrefabAndShownLive() {
        Scripter user;
        user.select({"box"});
        user.clickNamed("add component");
        user.type("drif");
        QCOMPARE(QApplication::activePopupWidget()->findChild<QLabel*>()->text(),
                 "Goes <b>right</b>.");
        user.type("\r");
        user.enter("Drift.speed", "30");
        user.chooseOnCard("Drift", "Apply to prefab");
        QVERIFY(!user.editor.level().document().findEntity("box")->components.contains("Drift"));
        user.enter("Drift.speed", "15");
        user.undo();
        QCOMPARE(user.field("Drift.speed").text(), "30");
        user.playTicks(4);
        QCOMPARE(user.position("box").x(), -3.0);
        QCOMPARE(user.find<QLabel>("live Drift.age").text(), "4");
    }

    void savingInPlaceChangesTheRunningGameAndKeepsItsState() {
        Scripter user;
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
        user.editor.play().start();
        QTRY_VERIFY(user.position("leaf").x() > 10);
        std::ofstream(user.root() / "scripts/drift.lua")
            << drift("speed", "print(self.age == world:tick() + 1)");
        auto& console = user.find<QPlainTextEdit>("console");
        QTRY_VERIFY(console.toPlainText().endsWith("true"));
        QVERIFY(user.editor.play().isRunning());
    }

    void aReloadWaitsForTheDragToEnd() {
        Scripter user;
        {
            Transaction gesture(user.editor.level(), "Drag");
            user.write(drift("pace"));
            reloadScripts(user.editor);
            QVERIFY(findField(user.editor.level().registry().find("Drift")->fields, "speed"));
        }
        QTRY_VERIFY(findField(user.editor.level().registry().find("Drift")->fields, "pace"));
    }

    void theValueOfARenamedFieldIsKeptFlaggedAndMoved() {
        Scripter user;
        user.select({"leaf"});
        user.save(drift("pace"));
        QVERIFY(user.find<QLabel>("stray speed").text().contains("120"));
        QTRY_VERIFY(user.problem("has no field \"speed\"") >= 0);
        user.find<QPushButton>("Move to").menu()->actions().at(0)->trigger();
        QCOMPARE(user.field("Drift.pace").text(), "120");
        QVERIFY(!user.drifting().contains("speed"));
        user.editor.level().workspace().undo();
        user.clickNamed("Drop it");
        QVERIFY(user.drifting().empty());

        user.editor.level().workspace().undo();
        user.save(drift("speeds"));
        QTRY_VERIFY(user.problem("speeds") >= 0);
        user.clickProblemButton(user.problem("speeds"));
        QCOMPARE(user.field("Drift.speeds").text(), "120");
    }

    void anErrorPausesAtItsTickAndLeadsToTheEntityAndTheScript() {
        Scripter user(drift("speed", "if self.age == 7 then error('<b>oh</b>') end"));
        user.editor.play().start();
        QTRY_VERIFY(user.editor.play().isPaused());
        QCOMPARE(user.editor.play().session()->progress().tick, 7);
        auto& list = user.find<ProblemList>("problems");
        const int row = user.problem("<b>oh</b>");
        QVERIFY(row >= 0 && list.item(row)->text().startsWith("drift.lua:6  ·  Leaf"));
        user.clickRow(list, list.item(row)->text());
        QCOMPARE(user.editor.level().selection(), Ids{"leaf"});
        user.clickProblemButton(row);
        QCOMPARE(user.desktop.opened, QStringList{"drift.lua"});

        // The paused run is played again, so a mend that is none shows at once.
        user.save(drift("speed", "if self.age == 3 then error('again') end"));
        QTRY_VERIFY(user.problem("again") >= 0);
        QCOMPARE(user.problem("<b>oh</b>"), -1);
        user.save(drift());
        QTRY_COMPARE(user.position("leaf").x(), 14.0);
        QCOMPARE(user.problem("drift.lua"), -1);
    }

    void aReloadTakesOldErrorsOffTheConsoleAndLeavesWhatWasPrinted() {
        Scripter user(drift("speed", "print('before') error('oh')"));
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
        auto& console = user.find<QPlainTextEdit>("console");
        user.editor.play().step();
        Q_EMIT user.editor.panelRequested("Console");
        QTRY_VERIFY(console.toPlainText().contains("oh"));
        user.save(drift());
        QCOMPARE(console.toPlainText(), "tick 1  drift.lua:6  Leaf  before");
    }

    void aMissingSoundIsAWarningThatLetsPlayGoOn() {
        Scripter user;
        user.editor.play().start();
        user.save(drift("speed", "world:playSound('boing.wav')"));
        QTRY_VERIFY(user.problem("boing.wav") >= 0);
        QVERIFY(user.editor.play().isRunning());
    }

    void onlyOlderDefinitionsAreReplacedAndNoLineOfTheUsersIsLost() {
        Scripter user;
        const Path file = user.root() / "scripts/gantry.d.lua";
        const auto afterOpening = [&](const std::string& text) {
            must(writeFileAtomically(file, text));
            Q_EMIT user.editor.current().projectReplaced();
            return must(readFile(file));
        };
        openScript(user.editor, &user.window, user.root() / "scripts/drift.lua");
        const std::string latest = must(readFile(file));
        QVERIFY(latest.find("function World:win") != std::string::npos);

        QCOMPARE(afterOpening("---@meta\n"), latest);
        QVERIFY(!exists(user.root() / "scripts/gantry.d.lua.old"));
        QCOMPARE(afterOpening("---@meta\n-- mine\n"), latest);
        QCOMPARE(must(readFile(user.root() / "scripts/gantry.d.lua.old")), "---@meta\n-- mine\n");
        QCOMPARE(afterOpening("---@meta\n-- Revision 999."), "---@meta\n-- Revision 999.");

        remove(file);
        must(writeFileAtomically(user.root() / "notes.txt", ""));
        create_symlink(user.root() / "notes.txt", file);
        QCOMPARE(afterOpening("---@meta\n"), "---@meta\n");
    }

    void aScriptThatDoesNotLoadPausesPlayAndLosesNothing() {
        Scripter user;
        user.select({"leaf"});
        user.editor.play().start();
        user.save(drift("speed", "if if"));
        QVERIFY(user.editor.play().isPaused());
        QTRY_VERIFY(user.problem("drift.lua:6") >= 0);
        QVERIFY(!user.find<QPushButton>("fix all").isEnabled());
        user.clickNamed("Edit script");
        QCOMPARE(user.desktop.opened, QStringList{"drift.lua"});
        user.save(drift());
        const int tick = user.editor.play().session()->progress().tick;
        QTRY_COMPARE(user.position("leaf").x(), 2.0 * tick);
    }

    void theConsoleIsPlainBoundedAndQuietWhileScrubbing() {
        Scripter user(drift("speed", "print('<i>')"));
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
        auto& console = user.find<QPlainTextEdit>("console");
        user.editor.play().step();
        QTRY_COMPARE(console.toPlainText(), "tick 1  drift.lua:6  Leaf  <i>");
        user.editor.play().seek(50);
        user.editor.play().step();
        QTRY_COMPARE(console.blockCount(), 2);
        QVERIFY(console.toPlainText().endsWith("tick 51  drift.lua:6  Leaf  <i>"));
        user.editor.play().seek(0);
        for (int tick = 0; tick < 1100; ++tick) {
            user.editor.play().step();
        }
        QTRY_VERIFY(console.toPlainText().contains("tick 1100"));
        QCOMPARE(console.blockCount(), 1000);
        user.click(user.find<QWidget>("clear console"));
        QCOMPARE(console.toPlainText(), "");
    }

    void theProjectPanelListsItAndWillNotDeleteItWhileItIsUsed() {
        Scripter user;
        user.press(Qt::Key_2, Qt::AltModifier);
        auto& tree = user.find<QTreeView>("project");
        user.clickRow(tree, "drift.lua");
        user.press(Qt::Key_Return);
        QCOMPARE(user.desktop.opened, QStringList{"drift.lua"});
        OpenProject& project = user.editor.current().documents();
        const Asset script{"scripts/drift.lua", AssetKind::Script};
        QCOMPARE(findUsages(project, script).found.at(0).place.entity, "leaf");
        QCOMPARE(checkDeletion(project, script).error().message, "\"a.level.json\" uses it.");
    }

    void aFilesNameIsOneArgumentWhateverItHolds() {
        const Path file = "/a b/$(x); {line}.lua";
        QCOMPARE(textEditorCall("\"my code\" -g {file}:{line}", file, 7),
                 QStringList({"my code", "-g", "/a b/$(x); {line}.lua:7"}));
        QCOMPARE(textEditorCall("kate", file, 7), QStringList({"kate", "/a b/$(x); {line}.lua"}));
        QVERIFY(textEditorCall(" ", file, 7).empty());
    }
};

const Registered<ScriptsTest> registered;

} // namespace
} // namespace gantry::test

#include "scripts_test.moc"
