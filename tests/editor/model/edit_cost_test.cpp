#include "editor/model/clip_edits.h"
#include "editor/model/entity_edits.h"
#include "tests/support/edited_level.h"
#include "tests/support/heap_meter.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// So much that each copy of a record shows, and all else is too little to count.
constexpr std::int64_t ballastBytes = 10'000'000;

Document withBallast() {
    Document level = newLevel();
    level.entities["heavy"].unknown.set("ballast", std::string(ballastBytes, 'x'));
    return level;
}

/// The most copies of the record that the edit holds at once, beyond those there were.
int copiesHeldBy(EditedLevel& open, const std::function<void(Transaction&)>& change) {
    const HeapUse use = heapUseOf([&] { open.edit(std::cref(change)); });
    return static_cast<int>((use.peakBytes + ballastBytes / 2) / ballastBytes);
}

class EditCostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPasteKeepsOneCopyForTheLevelAndOneForTheHistory() {
        const Document clip = withBallast();
        EditedLevel open;
        QCOMPARE(copiesHeldBy(open, [&](Transaction& edit) { paste(edit, clip, {}); }), 2);
    }

    void aDeletionCopiesTheRecordOnce() {
        EditedLevel open(withBallast());
        const std::vector<EntityId> ids{"heavy"};
        QCOMPARE(copiesHeldBy(open, [&](Transaction& edit) { deleteEntities(edit, ids); }), 1);
        QVERIFY(open.workspace.undo());
        QVERIFY(open.recordOf("heavy") == withBallast().entities.at("heavy"));
    }
};

const Registered<EditCostTest> registered;

} // namespace
} // namespace gantry::test

#include "edit_cost_test.moc"
