#include "shared/format/document_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <AL/alc.h>

namespace gantry::test {
namespace {

class PlayStartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSoundCardIsOpenedAfterThePressAndBeforeTheFirstTick() {
        const Scratch folder;
        Designer designer;
        TestLevel level({".P.", "###"});
        must(designer.editor.current().open(
            folder.write("a.level.json", writeDocument(level.document()))));
        PlayControl& play = designer.editor.play();
        int silentTicks = 0;
        connect(&play, &PlayControl::advanced, this,
                [&] { silentTicks += alcGetCurrentContext() == nullptr ? 1 : 0; });

        play.start();
        QVERIFY(play.isRunning());
        QVERIFY(alcGetCurrentContext() == nullptr);
        QTRY_VERIFY(play.session()->progress().tick > 0);
        QCOMPARE(silentTicks, 0);
        play.stop();
        QVERIFY(alcGetCurrentContext() == nullptr);
    }
};

const Registered<PlayStartTest> registered;

} // namespace
} // namespace gantry::test

#include "play_start_test.moc"
