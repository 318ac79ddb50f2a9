#include "editor/model/entity_edits.h"
#include "editor/model/flag_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/ui/outliner/outliner_model.h"
#include "editor/ui/outliner/outliner_tree.h"
#include "tests/editor/ui/panels/panel_designer.h"

#include <QAbstractItemModelTester>

namespace gantry::test {
namespace {

constexpr const char* four = R"({"id": "a"}, {"id": "b"}, {"id": "c"},
    {"id": "d", "components": {"Transform": {"position": [5, 6, 0]}}})";

QTreeView& treeOf(const Designer& designer) {
    return designer.find<QTreeView>("outliner");
}

/// Such as "a(b c) d".
QString outline(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        rows << index.data().toString() +
                    (model.hasChildren(index) ? "(" + outline(model, index) + ")" : QString());
    }
    return rows.join(' ');
}

QString outline(const OpenLevel& level, const EntityId& parent = {}) {
    QStringList rows;
    for (const EntityId& id : childrenInOrder(level, parent)) {
        const QString below = outline(level, id);
        rows << toQt(level.resolved().find(id)->label()) +
                    (below.isEmpty() ? below : "(" + below + ")");
    }
    return rows.join(' ');
}

QModelIndex rowOf(const QTreeView& tree, const QString& id) {
    return tree.model()
        ->match(tree.model()->index(0, 0), Qt::UserRole, id, 1,
                Qt::MatchExactly | Qt::MatchRecursive)
        .value(0);
}

/// A drag cannot be started without a pointer, so this is the part of one that the view sees.
void drop(QTreeView& tree, const QString& id, QPoint at) {
    const std::unique_ptr<QMimeData> payload(tree.model()->mimeData({rowOf(tree, id)}));
    tree.setDragDropMode(QAbstractItemView::DragDrop);
    QDragEnterEvent enter(at, Qt::MoveAction, payload.get(), Qt::LeftButton, {});
    QDragMoveEvent move(at, Qt::MoveAction, payload.get(), Qt::LeftButton, {});
    QDropEvent release(at, Qt::MoveAction, payload.get(), Qt::LeftButton, {});
    QApplication::sendEvent(tree.viewport(), &enter);
    QApplication::sendEvent(tree.viewport(), &move);
    QApplication::sendEvent(tree.viewport(), &release);
}

void editAtRandom(Transaction& edit, Random& random) {
    const auto& entities = edit.level().resolved().entities();
    const auto any = [&] {
        const auto skipped = static_cast<std::ptrdiff_t>(random.next() % (entities.size() + 1));
        return skipped == std::ssize(entities) ? EntityId()
                                               : std::next(entities.begin(), skipped)->first;
    };
    const Ids ids{any(), any()};
    const EntityId other = any();
    const ResolvedEntity* sibling = edit.level().resolved().find(other);
    const std::vector<std::function<void()>> edits{
        [&] { createEntity(edit, "Box", "box.prefab.json", {}); },
        [&] { createEntity(edit, "Thing", {}, {}); },
        [&] { deleteEntities(edit, std::span(ids).first(1)); },
        [&] { duplicateEntities(edit, std::span(ids).first(entities.size() < 30 ? 1 : 0)); },
        [&] { renameEntity(edit, ids[0], std::to_string(random.next() % 12)); },
        [&] { groupEntities(edit, ids); },
        [&] { reparentEntities(edit, ids, other); },
        [&] { placeEntities(edit, ids, {sibling ? sibling->parent : EntityId(), other}); },
        [&] { stepEntities(edit, ids, static_cast<OutlineStep>(random.next() % 4)); },
        [&] { setFlag(edit, ids, &EntityRecord::hidden, random.next() % 2 == 0); }};
    edits[random.next() % edits.size()]();
}

class OutlinerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRowIsDroppedBetweenOthersOrOntoOne() {
        PanelDesigner designer(four);
        QTreeView& tree = treeOf(designer);
        const auto area = [&](const char* id) { return tree.visualRect(rowOf(tree, id)); };
        drop(tree, "a", area("c").bottomLeft() + QPoint(30, 0));
        QCOMPARE(outline(*tree.model()), "b c a d");
        drop(tree, "b", area("d").center());
        tree.expandAll();
        drop(tree, "c", area("b").topLeft() + QPoint(30, 1));
        QCOMPARE(outline(*tree.model()), "a d(c b)");
        QCOMPARE(designer.position("c"), QPointF(0, 0));
        drop(tree, "a", area("d").bottomLeft() + QPoint(30, 0));
        QCOMPARE(outline(*tree.model()), "d(a c b)");
        QCOMPARE(designer.steps(), 4U);
    }

    void theKeysMoveRowsAndOpenBranchesStayOpen() {
        PanelDesigner designer(four);
        QTreeView& tree = treeOf(designer);
        designer.clickRow(tree, "d");
        designer.press(Qt::Key_Right, Qt::AltModifier);
        designer.clickRow(tree, "c");
        designer.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(outline(*tree.model()), "a c(d) b");
        designer.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(outline(*tree.model()), "a(c(d)) b");
        QVERIFY(tree.isExpanded(rowOf(tree, "c")));
        designer.press(Qt::Key_Left, Qt::AltModifier);
        designer.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(outline(*tree.model()), "a b c(d)");
        QCOMPARE(tree.selectionModel()->selectedRows(), QModelIndexList{rowOf(tree, "c")});
    }

    void aToggleHidesItsRowOrTheSelectionThatItIsIn() {
        PanelDesigner designer(four);
        QTreeView& tree = treeOf(designer);
        const auto toggle = [&](const char* id, int role) {
            const QRect row = tree.visualRect(rowOf(tree, id));
            designer.click(*tree.viewport(), OutlinerTree::toggleArea(row, role).center());
        };
        const auto flagged = [&](EntityFlag flag) {
            QString ids;
            for (const auto& [id, record] : designer.editor.level().document().entities) {
                ids += record.*flag ? toQt(id) : QString();
            }
            return ids;
        };
        designer.select({"a", "b"});
        toggle("c", OutlinerModel::hiddenRole);
        toggle("a", OutlinerModel::lockedRole);
        QCOMPARE(flagged(&EntityRecord::hidden), "c");
        QCOMPARE(flagged(&EntityRecord::locked), "ab");
        QCOMPARE(designer.editor.level().selection(), (Ids{"a", "b"}));
        designer.press(Qt::Key_L, Qt::ControlModifier);
        designer.press(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(flagged(&EntityRecord::locked), "");
        QCOMPARE(flagged(&EntityRecord::hidden), "abc");
        designer.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(flagged(&EntityRecord::hidden), "");
        designer.undo();
        QVERIFY(rowOf(tree, "c").data(OutlinerModel::hiddenRole).toBool());
    }

    void theFilterLooksAtNamesComponentsAndPrefabs() {
        PanelDesigner designer(R"({"id": "a", "name": "Gravity sign"},
            {"id": "b", "name": "Big", "prefab": "box.prefab.json"}, {"id": "c", "name": "Box"})");
        const QTreeView& tree = treeOf(designer);
        const auto matching = [&](const char* text) {
            tree.parentWidget()->findChild<QLineEdit*>()->setText(text);
            return outline(*tree.model());
        };
        QCOMPARE(matching("box"), "Big Box");
        QCOMPARE(matching("from:box"), "Big");
        QCOMPARE(matching("GRAV"), "Big Gravity sign");
        QCOMPARE(matching("sign grav"), "Gravity sign");
        QCOMPARE(matching("has:grav"), "Big");
        designer.editor.edit("Add", [](Transaction& edit) {
            addComponent(edit, Ids{"c"}, *edit.level().registry().find("Gravity"));
        });
        QCOMPARE(outline(*tree.model()), "Big Box");
    }

    void whatWasFoundStaysInViewWhenTheFilterIsCleared() {
        PanelDesigner designer(R"({"id": "room"}, {"id": "key", "parent": "room"})");
        QTreeView& tree = treeOf(designer);
        auto* filter = tree.parentWidget()->findChild<QLineEdit*>();
        filter->setText("key");
        designer.clickRow(tree, "key");
        filter->clear();
        QTRY_VERIFY(tree.visualRect(rowOf(tree, "key")).isValid());
    }

    void instancesAndTheirPartsLookDifferent() {
        const PanelDesigner designer(R"({"id": "a"}, {"id": "b", "prefab": "box.prefab.json"})");
        const auto colour = [&](const char* id) {
            return rowOf(treeOf(designer), id).data(Qt::ForegroundRole);
        };
        QVERIFY(colour("a") != colour("b") && colour("b") != colour("b/lid"));
        const QModelIndex part = rowOf(treeOf(designer), "b/lid");
        QVERIFY(part.data(Qt::FontRole).value<QFont>().italic());
        QVERIFY(!part.flags().testFlag(Qt::ItemIsDragEnabled));
    }

    void theContextMenuHasEveryEntityCommandEvenInPlay() {
        PanelDesigner designer(four);
        QTreeView& tree = treeOf(designer);
        designer.playTicks(1);
        QVERIFY(designer.editor.play().isActive());
        designer.clickRow(tree, "a");
        PanelDesigner::askForMenu(*tree.viewport());
        for (const char* text : {"Copy", "Group", "Lock", "Align tops", "Unpack prefab"}) {
            QVERIFY(!PanelDesigner::entry(text).objectName().isEmpty());
        }
        PanelDesigner::choose("Move down");
        QCOMPARE(outline(*tree.model()), "b a c d");
    }

    void theModelStaysSoundUnderRandomEdits() {
        PanelDesigner designer(four);
        QTreeView& tree = treeOf(designer);
        designer.window.hide();
        const QAbstractItemModelTester sorted(tree.model());
        const QAbstractItemModelTester source(
            qobject_cast<QAbstractProxyModel*>(tree.model())->sourceModel());
        const OpenLevel& level = designer.editor.level();
        Random random(11);
        for (int turn = 0; turn < 250; ++turn) {
            if (random.next() % 4 == 0) {
                level.workspace().goTo(random.next() % 2 == 0 ? designer.steps() * 9 / 10
                                                              : level.workspace().stepCount());
            } else {
                designer.editor.edit("Edit",
                                     [&](Transaction& edit) { editAtRandom(edit, random); });
            }
            QCOMPARE(outline(*tree.model()), outline(level));
        }
    }
};

const Registered<OutlinerTest> registered;

} // namespace
} // namespace gantry::test

#include "outliner_test.moc"
