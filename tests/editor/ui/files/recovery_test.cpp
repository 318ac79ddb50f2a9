#include "editor/recovery/left_work.h"
#include "editor/ui/recovery/journalling.h"
#include "editor/ui/recovery/recovery_commands.h"
#include "tests/editor/ui/files/desk.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// As the program starts it. Its end is a crash, unless its window has been closed.
struct StartedEditor : Desk {
    explicit StartedEditor(const Scratch& home)
        : journal(keepJournal(editor, window, home / "journals")) {}

    Journal& journal;
};

void crashWithEdits(const SmallGame& game) {
    StartedEditor desk(game);
    must(desk.editor.current().open(game.root));
    desk.addEntity("mine");
    desk.run("new");
    desk.editor.edit("Name", [](Transaction& edit) { edit.settings().set("name", "<b>x</b>"); });
}

std::size_t countLeft(const Scratch& home) {
    return findLeftWork(home / "journals").size();
}

QStringList wordsOf(const QDialog& dialog) {
    QStringList words;
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        words << label->text();
    }
    return words;
}

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsOfferedPutOffAndRecoveredFromTheMenu() {
        const SmallGame game;
        crashWithEdits(game);
        StartedEditor desk(game);
        QStringList words;
        desk.onDialog([&](QDialog& dialog) {
            words = wordsOf(dialog);
            dialog.findChild<QPushButton*>("later")->click();
        });
        QVERIFY(offerRecovery(desk.editor, &desk.window));
        for (const char* word : {"Game", "A", "levels/a.level.json", "<b>x</b>", "never saved"}) {
            QVERIFY2(words.contains(word), word);
        }
        QVERIFY(words.join(' ').contains("Last edited") && !desk.editor.current().project());

        desk.answerWithButton("Recover");
        desk.run("recover");
        CurrentLevel& current = desk.editor.current();
        QCOMPARE(current.tabs().size(), 2U);
        QVERIFY(std::ranges::all_of(current.tabs(), &OpenFile::isModified));
        COMPARE_TEXT(desk.title(), "<b>x</b>");
        current.show(*current.tabs().front());
        QVERIFY(desk.has("mine") && desk.window.isWindowModified());
        COMPARE_TEXT(must(readFile(game.level)), levelNamed("A"));
        QCOMPARE(countLeft(game), 0U);
        desk.run("undo");
        QVERIFY(!desk.has("mine") && !desk.window.isWindowModified());
    }

    void aCrashJustAfterRecoveringLosesNothing() {
        const SmallGame game;
        crashWithEdits(game);
        for (int start = 0; start < 2; ++start) {
            QCOMPARE(countLeft(game), 1U);
            StartedEditor desk(game);
            must(desk.editor.current().open(game.level));
            desk.answerWithButton("Recover");
            offerRecovery(desk.editor, &desk.window);
            COMPARE_TEXT(desk.title(), "<b>x</b>");
            QVERIFY(desk.editor.current().tabs().front()->level->document().findEntity("mine"));
        }
    }

    void whatWasPulledMeanwhileIsPointedOutAndCanBeMerged() {
        const SmallGame game;
        crashWithEdits(game);
        game.write(game.level, levelNamed("Pulled"));
        StartedEditor desk(game);
        desk.onDialog([](QDialog& dialog) {
            dialog.findChild<QPushButton*>("recover")->click();
            QVERIFY(wordsOf(dialog).contains("Also changed on disk"));
        });
        offerRecovery(desk.editor, &desk.window);
        QVERIFY(desk.diskNews().contains("has changed on disk"));
        desk.answerWith(QMessageBox::Cancel);
        desk.run("save");
        COMPARE_TEXT(must(readFile(game.level)), levelNamed("Pulled"));
        desk.click(desk.find<QPushButton>("disk Merge both"));
        desk.editor.current().show(*desk.editor.current().tabs().front());
        QVERIFY(desk.title() == "Pulled" && desk.has("mine"));
    }

    void aProjectThatCannotBeOpenedKeepsItsEditsForLater() {
        const SmallGame game;
        crashWithEdits(game);
        game.write("game/gantry.json", "<<<<<<< HEAD");
        StartedEditor desk(game);
        desk.answerWithButton("Recover");
        desk.answerWith(QMessageBox::Ok);
        offerRecovery(desk.editor, &desk.window);
        QVERIFY(desk.lastMessage().contains("gantry.json:1:1"));
        QCOMPARE(countLeft(game), 1U);
    }

    void aDamagedJournalIsExplainedAndCanBeDiscarded() {
        const Scratch home;
        home.write("journals/1/journal", "gantry-journal 1\nrubbish");
        StartedEditor desk(home);
        desk.answerWithButton("Discard…");
        desk.answerWithButton("Discard");
        QVERIFY(offerRecovery(desk.editor, &desk.window));
        desk.answerWith(QMessageBox::Ok);
        desk.run("recover");
        QVERIFY(desk.lastMessage().contains("nothing to recover"));
    }

    void closingAfterDiscardingLeavesNothing() {
        const Scratch home;
        {
            StartedEditor desk(home);
            desk.addEntity("mine");
            QVERIFY(desk.journal.flush() && !is_empty(home / "journals"));
            desk.answerWith(QMessageBox::Discard);
            QVERIFY(desk.window.close());
        }
        QCOMPARE(countLeft(home), 0U);
    }

    void aJournalThatCannotBeWrittenIsToldOnce() {
        const Scratch home;
        home.write("journals", "A file, where the folder should be.");
        StartedEditor desk(home);
        for (const char* id : {"first", "second"}) {
            desk.addEntity(id);
            QVERIFY(!desk.journal.flush());
            QCoreApplication::processEvents();
            const auto messages = desk.window.findChildren<QMessageBox*>();
            QCOMPARE(messages.size(), 1);
            QVERIFY(messages[0]->isVisible() && messages[0]->text().contains("survive a crash"));
        }
    }
};

const Registered<RecoveryTest> registered;

} // namespace
} // namespace gantry::test

#include "recovery_test.moc"
