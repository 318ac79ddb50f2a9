#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/ui/outliner/outliner_model.h"
#include "editor/ui/timeline/foresight.h"
#include "tests/editor/ui/large_level_designer.h"
#include "tests/support/heap_meter.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

// Work is counted in allocations on the window's thread, which follow the records, rows and looks
// that are copied, resolved or measured.

namespace gantry::test {
namespace {

using Costs = std::map<std::string, std::int64_t>;

struct Opened {
    explicit Opened(const Document& level) { designer.open(writeProjectOf(level, folder)); }

    Scratch folder;
    LargeLevelDesigner designer{folder};
};

Costs costsOfGestures(int entities) {
    Opened opened(levelOfRooms(entities));
    LargeLevelDesigner& designer = opened.designer;
    designer.waitForChecks();
    Costs costs;
    const auto count = [&](const char* name, const std::function<void()>& gesture) {
        gesture(); // The first fills caches.
        LargeLevelDesigner::pause();
        costs[name] = heapUseOf([&] {
                          gesture();
                          LargeLevelDesigner::pause();
                      }).allocations;
    };
    count("select", [&] { designer.selectCrate(); });
    count("drag", [&] { designer.dragCrate(); });
    count("undo", [&] { designer.undo(); });
    count("field", [&] { designer.typeInField("Gravity.maxFallSpeed"); });
    count("duplicate", [&] { designer.trigger("duplicate"); });
    count("delete", [&] {
        designer.trigger("duplicate");
        designer.trigger("delete");
        designer.editor.level().select({idOfNumber(11)});
    });
    designer.trigger("select-all");
    count("draw with all selected", [&] { designer.draw(); });
    count("paint with all selected", [&] { designer.paintStroke(); });
    return costs;
}

std::int64_t costOfEverything(const Document& level) {
    Opened opened(level);
    return heapUseOf([&] {
               for (const char* action : {"select-all", "frame", "cut", "undo", "paste", "undo"}) {
                   opened.designer.run(action);
               }
           })
        .allocations;
}

/// Calls `look` for as long as a progress dialog shows.
class ProgressWatcher : public QTimer {
public:
    explicit ProgressWatcher(const std::function<void(QProgressDialog&)>& look) {
        callOnTimeout([look] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                look(*dialog);
            }
        });
        start(0);
    }
};

int depthOf(const QModelIndex& row) {
    return row.isValid() ? 1 + depthOf(row.parent()) : 0;
}

class LargeLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everydayWorkCostsNoMoreInALargerLevel() {
        const Costs few = costsOfGestures(500);
        for (const auto& [name, cost] : costsOfGestures(20'000)) {
            // A timer that fires once more is allowed for, but not one allocation for each entity.
            QVERIFY2(cost < few.at(name) + 10'000,
                     fmt::format("{}: {} against {}", name, cost, few.at(name)).c_str());
        }
    }

    void workOnEverythingGrowsInProportion() {
        QVERIFY(costOfEverything(levelOfRooms(3000)) < 11 * costOfEverything(levelOfRooms(300)));
        QVERIFY(costOfEverything(levelOfOneChain(3000)) <
                11 * costOfEverything(levelOfOneChain(300)));
    }

    void aDeepChainIsListedFlatBelowTheDeepestRow() {
        Opened opened(levelOfOneChain(100));
        Editor& editor = opened.designer.editor;
        const auto& tree = opened.designer.find<QTreeView>("outliner");
        const auto rowOf = [&](int link) {
            editor.level().select({idOfNumber(link)});
            return tree.currentIndex();
        };
        QCOMPARE(depthOf(rowOf(5)), 5);
        QCOMPARE(depthOf(rowOf(99)), Outline::deepest);
        QCOMPARE(tree.model()->rowCount(rowOf(31)), 99 - 31);
        const QAbstractItemModelTester tester(tree.model());
        editor.edit("Move out", [](Transaction& edit) {
            reparentEntities(edit, std::vector{idOfNumber(90)}, {});
        });
        QCOMPARE(depthOf(rowOf(99)), 10);
        QCOMPARE(tree.model()->rowCount(rowOf(31)), 89 - 31);
        editor.edit("Delete",
                    [](Transaction& edit) { deleteEntities(edit, std::vector{idOfNumber(40)}); });
        QCOMPARE(tree.model()->rowCount(rowOf(31)), 39 - 31);
    }

    void aSmallLevelOpensWithoutHandlingAnEvent() {
        const Scratch folder;
        Designer designer;
        bool hasHandledEvents = false;
        QTimer::singleShot(0, &designer.window, [&] { hasHandledEvents = true; });
        QVERIFY(
            openPath(designer.editor, &designer.window, writeProjectOf(levelOfRooms(1), folder)));
        QVERIFY(!hasHandledEvents);
    }

    void aLargeLevelIsReadAndListedOnAnotherThreadBehindItsProgress() {
        const Scratch folder;
        Designer designer;
        const Path level = writeProjectOf(levelOfRooms(10'000), folder);
        QString title;
        const ProgressWatcher watcher(
            [&](QProgressDialog& dialog) { title = dialog.windowTitle(); });
        std::int64_t costOfShowing = 0;
        // The project's library is drawn whatever the size of the level.
        for (const Path& file : {folder.write("game/small.level.json", writeDocument({})), level}) {
            costOfShowing =
                heapUseOf([&] { openPath(designer.editor, &designer.window, file); }).keptBytes;
        }
        QCOMPARE(title, "Opening large.level.json");
        QCOMPARE(designer.find<QTreeView>("outliner").model()->rowCount(), 10'000);
        QVERIFY2(costOfShowing < 100 * 10'000, std::to_string(costOfShowing).c_str());
    }

    void cancellingLeavesTheOpenLevel() {
        const Scratch folder;
        Designer designer;
        designer.editor.edit("Add", [](Transaction& edit) { edit.entity("kept"); });
        designer.answerWith(QMessageBox::Discard);
        const ProgressWatcher watcher([](QProgressDialog& dialog) { Q_EMIT dialog.canceled(); });
        QVERIFY(!openPath(designer.editor, &designer.window,
                          writeProjectOf(levelOfRooms(20'000), folder)));
        QVERIFY(designer.editor.level().document().findEntity("kept"));
    }

    void cancellingLeavesTheRunInPlay() {
        const Scratch folder;
        Designer designer;
        const Path large = writeProjectOf(levelOfRooms(20'000), folder);
        const Path small = folder.write("game/small.level.json", writeDocument(levelOfRooms(1)));
        QVERIFY(openPath(designer.editor, &designer.window, small));
        designer.editor.play().step();
        const ProgressWatcher watcher([](QProgressDialog& dialog) { Q_EMIT dialog.canceled(); });
        QVERIFY(!openPath(designer.editor, &designer.window, large));
        QVERIFY(designer.editor.play().isPaused());
        QCOMPARE(designer.editor.play().session()->progress().tick, 1);
    }

    void reachIsWorkedOutAmongTheSurroundings() {
        const auto costOfReach = [](int entities) {
            Opened opened(levelOfRooms(entities));
            Editor& editor = opened.designer.editor;
            editor.changeSettings([](SceneSettings& settings) { settings.showReach = true; });
            editor.pointAt(glm::vec2(5, 2));
            const std::int64_t cost = heapUseOf([&] { foresightOf(editor).reach(); }).allocations;
            return std::pair(cost, foresightOf(editor).reach().value().arcs.at(2).points);
        };
        const auto [whole, wholeArc] = costOfReach(2000);
        const auto [part, partArc] = costOfReach(10'000);
        QVERIFY(part < whole);
        QVERIFY(partArc == wholeArc);
    }

    void problemsBeyondTheListAreStillCounted() {
        Document level = levelOfRooms(1);
        for (int number = 1; number <= 600; ++number) {
            level.entities[idOfNumber(number)].components.recordAt("Unheard");
        }
        level.entities["exit"] = recordAt("Exit", "builtin:goal", 9, 2);
        const Opened opened(level);
        const auto* list = opened.designer.window.findChild<QListWidget*>("problems");
        QTRY_COMPARE_WITH_TIMEOUT(list->count(), 501, 60'000);
        QVERIFY(list->item(500)->text().startsWith("And 100 more"));
    }
};

const Registered<LargeLevelTest> registered;

} // namespace
} // namespace gantry::test

#include "large_level_test.moc"
