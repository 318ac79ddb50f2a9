#include "tests/architecture/layers.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

QStringList faultsIn(const Scratch& tree) {
    return layeringFaults(QString::fromStdString(tree.path().string()));
}

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSourceKeepsToTheTable() {
        const QStringList faults = layeringFaults(GANTRY_SOURCE_DIR);
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }

    void aBadIncludeIsNamed_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* file, const char* header,
                            const char* reason) {
            QTest::newRow(name) << file << header << reason;
        };
        row("upwards", "shared/sim/systems/a.cpp", "\"shared/play/b.h\"", "not below");
        row("in angle brackets", "shared/core/a.h", "<shared/sim/b.h>", "not below");
        row("sideways", "editor/ui/a.cpp", "\"editor/cli/b.h\"", "not below");
        row("editor in the player", "runtime/a.cpp", "\"editor/model/b.h\"", "not below");
        row("player in the editor", "editor/ui/a.cpp", "\"runtime/b.h\"", "not below");
        row("Qt by way of a layer", "editor/tools/a.h", "\"shared/asset/b.h\"", "not below");
        row("relative", "shared/core/a.h", "\"shared/core/../sim/b.h\"", "from the root");
        row("test code", "shared/core/a.h", "\"tests/support/b.h\"", "from the root");
        row("Qt", "editor/model/a.cpp", "<QString>", "may not use");
        row("Qt in lower case", "shared/play/a.cpp", "<qstring.h>", "may not use");
        row("GLM", "shared/sim/a.cpp", "<glm/glm.hpp>", "may not use");
        row("Assimp", "shared/asset/a.cpp", "<assimp/scene.h>", "may not use");
        row("Lua", "shared/play/a.cpp", "<lua.hpp>", "shows Lua");
        row("Lua's wrappers", "shared/play/a.cpp", "\"shared/script/b.h\"", "shows Lua");
        row("JSON", "shared/format/a.h", "<nlohmann/json.hpp>", "in a header");
    }

    void aBadIncludeIsNamed() {
        QFETCH(QString, file);
        QFETCH(QString, header);
        QFETCH(QString, reason);
        const Scratch tree;
        tree.write(file.toStdString(), "#include <queue>\n#include " + header.toStdString());
        const QStringList faults = faultsIn(tree);
        QCOMPARE(faults.size(), 1);
        QVERIFY2(faults[0].startsWith(file + ": " + header.mid(1).chopped(1)) &&
                     faults[0].contains(reason),
                 qPrintable(faults[0]));
    }

    void aNewFolderMustJoinTheTable() {
        const Scratch tree;
        tree.write("plugins/a.cpp", "");
        tree.write("shared/playground/a.h", "");
        QCOMPARE(faultsIn(tree),
                 QStringList({"plugins/a.cpp: its folder is not in the table of layers",
                              "shared/playground/a.h: its folder is not in the table of layers"}));
    }

    void twoTypesMayNotShareAName() {
        const Scratch tree;
        tree.write("shared/core/a.h", "struct Camera {\n    struct Part {};\n};\nclass Lens;\n");
        tree.write("shared/sim/b.h",
                   "class Camera : Lens {\n    struct Part {};\n};\nclass Lens {};\n");
        tree.write("shared/sim/c.h", "namespace gantry::solver {\nstruct Camera {};\n}\n");
        QCOMPARE(faultsIn(tree),
                 QStringList{"shared/core/a.h, shared/sim/b.h: each defines a type Camera"});
    }

    void aTreeWithNoSourceDoesNotPass() {
        const Scratch tree;
        tree.write("build/release/generated.cpp", "");
        QCOMPARE(faultsIn(tree), QStringList{"There is no source to check."});
    }
};

const Registered<LayersTest> registered;

} // namespace
} // namespace gantry::test

#include "layers_test.moc"
