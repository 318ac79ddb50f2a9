#include "shared/core/files.h"
#include "tests/runtime/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace gantry::test {
namespace {

/// Whether `script` makes exactly the files of `folder`, which is in `assets`.
void verifyReproduces(const QString& script, const QString& folder, const QString& pattern) {
    const Scratch scratch;
    const QDir out(scratch.path());
    outputOf("python3",
             {"-B", GANTRY_SOURCE_DIR "/" + script.toStdString(), "--out", scratch.path()});
    const QDir committed(GANTRY_SOURCE_DIR "/assets/" + folder);
    const QDir generated(out.filePath(folder));
    const QStringList names = committed.entryList({pattern});
    QVERIFY(!names.isEmpty());
    QCOMPARE(generated.entryList({pattern}), names);
    for (const QString& name : names) {
        QVERIFY2(must(readFile(generated.filePath(name).toStdString())) ==
                     must(readFile(committed.filePath(name).toStdString())),
                 qPrintable(QString("%1 is out of date. Run %2.").arg(name, script)));
    }
}

class ProductsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePlayerLoadsNoSdlWidgetsOrAssimp() {
        const Path player = programFolder() / "gantry-player";
        const QStringList libraries = outputOf("ldd", {player}).split('\n');
        // A library that is not found would hide all that it needs in turn.
        QCOMPARE(libraries.filter("not found"), QStringList());
        QCOMPARE(libraries.filter("libQt6Gui.so").size(), 1);
        QCOMPARE(libraries.filter(QRegularExpression(R"(lib(SDL|Qt6\w*Widgets|assimp))")),
                 QStringList());
    }

    /// Sprites are left out: their bytes depend on the version of zlib.
    void theGeneratorReproducesTheCommittedModels() {
        verifyReproduces("assets/source/generate.py", "models", "*.glb");
    }

    /// Music is left out: it is slow, and its bytes depend on the version of the encoder.
    void theSynthesiserReproducesTheCommittedSounds() {
        verifyReproduces("assets/source/sound/make_sounds.py", "sounds", "*.wav");
    }
};

const Registered<ProductsTest> registered;

} // namespace
} // namespace gantry::test

#include "products_test.moc"
