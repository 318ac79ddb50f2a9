#include "editor/tools/handles.h"
#include "editor/tools/link_tool.h"
#include "editor/tools/paint_tool.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"
#include "shared/format/document_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace gantry::test {
namespace {

/// Does one of the things that a designer can, chosen by `random`.
class Monkey {
public:
    Monkey(Editor& editor, QWidget& window, int seed)
        : editor_(editor), window_(window), random_(seed) {
        // Those that are left out open dialogs or play the level.
        std::erase_if(rows_, [](const ActionRow& row) {
            return QStringList{"File", "Play", "Help"}.contains(row.menu) ||
                   QStringList{"add-component", "rename", "select-all", "make-prefab"}.contains(
                       row.id);
        });
    }

    void act() {
        const ToolContext context = editor_.toolContext();
        const Cell cell = static_cast<Cell>(random_.between(0, 6));
        switch (random_.between(0, 11)) {
        case 0:
            place(context,
                  Specimen(prefabs_[random_.next() % prefabs_.size()], context.level.prefabs()),
                  pointer());
            break;
        case 1:
            drag((oneIn(2) ? beginLine : beginBrush)(context, pointer(), cell));
            break;
        case 2:
            std::ignore = fillAt(context, pointer(), cell);
            break;
        case 3:
            if (const std::vector<Handle> handles = handlesOf(context); !handles.empty()) {
                drag(beginHandleDrag(context, handles[random_.next() % handles.size()]));
            }
            break;
        case 4:
            std::ignore =
                beginLink(context, pointer()).map([&](auto link) { drag(std::move(link)); });
            break;
        case 5:
        case 6:
            drag(beginSelect(context, pointer()));
            break;
        default:
            if (const ActionRow& row = rows_[random_.next() % rows_.size()];
                !row.obstacle || row.obstacle(editor_).isEmpty()) {
                row.run(editor_, &window_);
            }
        }
        // Copying doubles a level, so it is thinned now and then.
        if (constexpr std::size_t plenty = 60; context.level.document().entities.size() > plenty) {
            std::ranges::find(rows_, "delete", &ActionRow::id)->run(editor_, &window_);
        }
    }

private:
    bool oneIn(int chances) { return random_.between(1, chances) == 1; }

    Pointer pointer() {
        return {{random_.between(400, 800), random_.between(200, 500)},
                oneIn(4),
                oneIn(8),
                oneIn(8),
                oneIn(4)};
    }

    /// One in five is abandoned.
    void drag(std::unique_ptr<Gesture> gesture) {
        for (int moves = random_.between(0, 2); moves > 0; --moves) {
            gesture->update(pointer());
        }
        if (!oneIn(5)) {
            gesture->finish();
        }
    }

    Editor& editor_;
    QWidget& window_;
    Random random_;
    std::vector<ActionRow> rows_ = actionTable();
    std::vector<std::string> prefabs_{"builtin:crate",     "builtin:switch",     "builtin:lift",
                                      "builtin:trigger",   "builtin:mothership", "builtin:camera",
                                      "builtin:teleporter"};
};

class HabitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thousandsOfRandomActionsUndoAndRedoExactly() {
        for (int seed = 0; seed < 3; ++seed) {
            Editor editor;
            QWidget window;
            OpenLevel& level = editor.level();
            const std::string first = writeDocument(level.document());
            Monkey monkey(editor, window, seed);
            for (int action = 0; action < 1000; ++action) {
                monkey.act();
                QVERIFY(level.resolved().entities() ==
                        ResolvedLevel(level.document(), level.prefabs()).entities());
            }
            const std::string last = writeDocument(level.document());
            const std::size_t steps = level.workspace().stepsDone();
            QVERIFY(steps > 150);
            level.workspace().goTo(0);
            COMPARE_TEXT(writeDocument(level.document()), first);
            level.workspace().goTo(steps);
            COMPARE_TEXT(writeDocument(level.document()), last);
        }
    }

    void thePaletteRunsACommandAndTheHistoryGoesBack() {
        Designer designer;
        designer.paintFloor(2.5, 9.5);
        const std::string bare = designer.bytes();
        const EntityId crate = designer.place("Crate", 3.5, 7.5);
        designer.press(Qt::Key_P, Qt::ControlModifier);
        designer.type("drop to");
        designer.press(Qt::Key_Return);
        QCOMPARE(designer.position(crate), QPointF(3.5, 1.5));

        designer.press(Qt::Key_8, Qt::AltModifier);
        auto& history = designer.find<QListWidget>("history");
        designer.clickRow(history, "Paint");
        COMPARE_TEXT(designer.bytes(), bare);
        designer.clickRow(history, "Place Crate");
        QCOMPARE(designer.position(crate), QPointF(3.5, 7.5));
    }

    void theLinkToolJoinsASwitchToADoorAndSaysWhenItCannot() {
        Designer designer;
        designer.showGroup("Machines");
        const EntityId door = designer.place("Door", 9.5, 4.5);
        designer.showGroup("Logic");
        const EntityId lever = designer.place("Switch", 3.5, 4.5);
        designer.clickTool("link");
        const QSignalSpy notices(&designer.editor, &Editor::notice);
        designer.drag(designer.pixel(9.5, 4.5), designer.pixel(3.5, 4.5));
        QCOMPARE(notices.count(), 1);
        designer.drag(designer.pixel(3.5, 4.5), designer.pixel(9.5, 4.5));
        const Record& components = designer.editor.level().resolved().find(lever)->components;
        QCOMPARE(*components.findRecord("Signal")->find("targets"), Value(ValueList{door}));
    }

    void aSelectionBecomesAPrefabThatIsPlacedAndPastedElsewhere() {
        const Scratch folder;
        Designer designer;
        designer.place("Crate", 3.5, 4.5);
        designer.place("Crate", 5.5, 4.5);
        designer.press(Qt::Key_A, Qt::ControlModifier);
        QAction* make = designer.window.findChild<QAction*>("make-prefab");
        QVERIFY(!make->isEnabled());
        must(designer.editor.current().saveAs(folder.path() / "a.level.json"));
        designer.answerWithPath("Две & <b>");
        make->trigger();
        QVERIFY(exists(folder.path() / "prefabs" / "Две & <b>.prefab.json"));
        QCOMPARE(designer.editor.level().document().entities.size(), 1U);

        const std::string made = designer.bytes();
        designer.answerWithPath("Две & <b>");
        designer.answerWith(QMessageBox::Ok);
        make->trigger();
        QVERIFY(designer.lastMessage().contains("There is a prefab of that name."));
        COMPARE_TEXT(designer.bytes(), made);

        designer.showGroup("This project");
        designer.place("Две & <b>", 12.5, 4.5);
        designer.press(Qt::Key_C, Qt::ControlModifier);
        designer.editor.current().startNew();
        designer.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(designer.editor.level().resolved().entities().size(), 3U);
    }

    void theOutlinerTakesDropsAndFiltersByComponent() {
        Designer designer;
        const EntityId crate = designer.place("Crate", 3.5, 4.5);
        const EntityId player = designer.place("Player", 8.5, 4.75);
        auto& tree = designer.find<QTreeView>("outliner");
        QAbstractItemModel& model = *tree.model();
        const std::unique_ptr<QMimeData> payload(model.mimeData({model.index(0, 0)}));
        QVERIFY(!model.canDropMimeData(payload.get(), Qt::MoveAction, -1, -1, model.index(0, 0)));
        QVERIFY(model.dropMimeData(payload.get(), Qt::MoveAction, -1, -1, model.index(1, 0)));
        COMPARE_TEXT(designer.editor.level().resolved().find(crate)->parent, player);
        QCOMPARE(designer.position(crate), QPointF(3.5, 4.5));
        tree.parentWidget()->findChild<QLineEdit*>()->setText("walker");
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.rowCount(model.index(0, 0)), 0);
    }
};

const Registered<HabitsTest> registered;

} // namespace
} // namespace gantry::test

#include "habits_test.moc"
