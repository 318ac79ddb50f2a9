#include "editor/ui/common/user_text.h"
#include "shared/asset/image_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

#include <fmt/format.h>

namespace gantry::test {
namespace {

using Names = std::vector<std::string>;

/// An editor with a game of the levels A and B open. C is in the project but not in the game.
struct Shipyard : Designer {
    Shipyard() {
        scratch.write("game/gantry.json", R"({"format": "gantry-project", "version": 1,
            "name": "Game", "levels": ["A.level.json", "B.level.json"]})");
        for (const char* name : {"A", "B", "C"}) {
            scratch.write(
                fmt::format("game/{}.level.json", name),
                fmt::format(R"({{"format": "gantry-level", "version": 1, "name": "{}"}})", name));
        }
        must(editor.current().open(scratch / "game"));
    }

    ProjectFile gameIn(const Path& folder) const {
        return must(openProject(scratch / folder)).file;
    }

    const Scratch scratch;
};

QTreeWidget& levelsIn(QDialog& dialog) {
    return *dialog.findChild<QTreeWidget*>("shipLevels");
}

void typeInto(QDialog& dialog, const char* field, const QString& text) {
    dialog.findChild<QLineEdit*>(field)->setText(text);
}

/// Presses Ship, and gives the reason that the dialog then shows for staying open.
QString pressShip(QDialog& dialog) {
    QTest::keyClick(dialog.findChild<QLineEdit*>("Name"), Qt::Key_Return);
    return dialog.isVisible() ? dialog.findChild<QLabel*>("refusal")->text() : QString();
}

class ShipDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsChosenIsShippedKeptAndOfferedAgain() {
        Shipyard yard;
        yard.onDialog([&](QDialog& dialog) {
            typeInto(dialog, "Name", "<b>Tom</b> & Co");
            typeInto(dialog, "Version", "1.2");
            typeInto(dialog, "Folder path", "out");
            QTreeWidget& levels = levelsIn(dialog);
            levels.topLevelItem(0)->setCheckState(0, Qt::Unchecked);
            levels.topLevelItem(2)->setCheckState(0, Qt::Checked);
            levels.setCurrentItem(levels.topLevelItem(2));
            dialog.findChild<QToolButton*>("earlier")->click();
            QCOMPARE(levels.currentItem()->text(0), "C");
            dialog.findChild<QCheckBox*>("zip")->click();
            QCOMPARE(pressShip(dialog), "");
        });
        yard.answerWith(QMessageBox::Close);
        yard.clickTool("ship");
        QVERIFY2(yard.lastMessage().contains("“out.zip”"), qPrintable(yard.lastMessage()));
        QVERIFY(exists(yard.scratch / "out.zip"));
        QVERIFY(exists(yard.scratch / "out/b-Tom-b-Co"));
        QVERIFY(!exists(yard.scratch / "out/data/game/A.level.json"));
        for (const char* folder : {"game", "out/data/game"}) {
            const ProjectFile game = yard.gameIn(folder);
            COMPARE_TEXT(game.name, "<b>Tom</b> & Co");
            COMPARE_TEXT(game.gameVersion, "1.2");
            QCOMPARE(game.levels, (Names{"C.level.json", "B.level.json"}));
        }

        QString folder;
        bool isZipped = false;
        yard.onDialog([&](QDialog& dialog) {
            folder = dialog.findChild<QLineEdit*>("Folder path")->text();
            isZipped = dialog.findChild<QCheckBox*>("zip")->isChecked();
            dialog.reject();
        });
        yard.clickTool("ship");
        QCOMPARE(folder, pathToQt(yard.scratch / "out"));
        QVERIFY(isZipped);

        yard.run("undo");
        COMPARE_TEXT(yard.editor.current().project()->file.name, "Game");
    }

    void whatCannotBeShippedKeepsTheDialogOpenAndCancellingChangesNothing() {
        Shipyard yard;
        yard.scratch.write("mine/notes.txt", "mine");
        const std::string before = must(readFile(yard.scratch / "game/gantry.json"));
        QStringList reasons;
        yard.onDialog([&](QDialog& dialog) {
            typeInto(dialog, "Folder path", "mine");
            reasons << pressShip(dialog);
            levelsIn(dialog).topLevelItem(0)->setCheckState(0, Qt::Unchecked);
            levelsIn(dialog).topLevelItem(1)->setCheckState(0, Qt::Unchecked);
            reasons << pressShip(dialog);
            typeInto(dialog, "Name", " ");
            reasons << pressShip(dialog);
            dialog.reject();
        });
        yard.clickTool("ship");
        QVERIFY2(reasons.value(0).contains("not a game shipped"), qPrintable(reasons.value(0)));
        QCOMPARE(reasons.value(1), "The game needs a level. Tick at least one.");
        QCOMPARE(reasons.value(2), "The game needs a name.");
        COMPARE_TEXT(must(readFile(yard.scratch / "game/gantry.json")), before);
        QVERIFY(!yard.editor.current().isModified());
    }

    void theNotesFollowTheTicks() {
        Shipyard yard;
        yard.scratch.write("game/B.level.json", R"({"format": "gantry-level", "version": 1,
            "entities": [{"id": "exit", "components": {"Goal": {"next": "C.level.json"}}}]})");
        yard.scratch.write("game/C.level.json", R"({"format": "gantry-level", "version": 1,
            "entities": [{"id": "lost", "prefab": "lost.prefab.json"}]})");
        QStringList seen;
        yard.onDialog([&](QDialog& dialog) {
            const auto* notes = dialog.findChild<QPlainTextEdit*>("Check");
            const auto awaitNews = [&] {
                const QString before = notes->toPlainText();
                std::ignore =
                    QTest::qWaitFor([&] { return notes->toPlainText() != before; }, 60'000);
            };
            if (notes->toPlainText().isEmpty()) {
                awaitNews();
            }
            seen << notes->toPlainText();
            levelsIn(dialog).topLevelItem(1)->setCheckState(0, Qt::Unchecked);
            awaitNews();
            seen << notes->toPlainText();
            dialog.reject();
        });
        yard.clickTool("ship");
        QVERIFY2(seen.value(0).startsWith("A Goal leads to these, so they go in too: C.\n"
                                          "The game has 1 error to mend first:"),
                 qPrintable(seen.value(0)));
        QVERIFY2(seen.value(1).startsWith("The game has 2 warnings:"), qPrintable(seen.value(1)));
    }

    void aPictureFromElsewhereBecomesTheIcon() {
        Shipyard yard;
        QImage picture(300, 300, QImage::Format_RGB32);
        picture.fill(Qt::green);
        must(writePng(yard.scratch / "face.png", picture));
        yard.scratch.write("game/images/icon.png", "taken");
        bool isCopiedEarly = true;
        yard.onDialog([&](QDialog& dialog) {
            QTimer::singleShot(0, &dialog, [&] {
                auto* files = dialog.findChild<QFileDialog*>();
                auto* box = files->findChild<QLineEdit*>("fileNameEdit");
                box->setText(pathToQt(yard.scratch / "face.png"));
                QTest::keyClick(box, Qt::Key_Return);
            });
            dialog.findChild<QPushButton*>("chooseIcon")->click();
            isCopiedEarly = exists(yard.scratch / "game/images/icon-2.png");
            QCOMPARE(pressShip(dialog), "");
        });
        yard.answerWith(QMessageBox::Close);
        yard.clickTool("ship");
        QVERIFY(!isCopiedEarly);
        COMPARE_TEXT(yard.gameIn("game").icon, "images/icon-2.png");
        COMPARE_TEXT(must(readFile(yard.scratch / "game/images/icon.png")), "taken");
        const QImage shipped(pathToQt(yard.scratch / "game (shipped)/data/assets/icons/game.png"));
        QCOMPARE(shipped.pixel(255, 255), qRgb(0, 255, 0));
    }
};

const Registered<ShipDialogTest> registered;

} // namespace
} // namespace gantry::test

#include "ship_dialog_test.moc"
