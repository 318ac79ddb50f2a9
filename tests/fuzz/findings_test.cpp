#include "shared/project/file_walk.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class FindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySeedIsTakenAndHalfOfOneDoesNoHarm() {
        for (const fuzz::Target& target : fuzz::targets()) {
            const fuzz::Texts seeds = target.seeds();
            QVERIFY(!seeds.empty());
            for (const std::string& seed : seeds) {
                QVERIFY2(target.run(seed), seed.c_str());
                const bool isTaken = target.run(seed.substr(0, seed.size() / 2));
                QVERIFY2(!isTaken || target.name == "inputs", seed.c_str());
            }
        }
    }

    /// A finding is `findings/TARGET/taken-WHAT` or `refused-WHAT`, as its reader should answer.
    void whatTheFuzzersFoundStaysMended_data() {
        QTest::addColumn<QString>("file");
        for (const std::string& file : filesBelow(findings_)) {
            QTest::newRow(file.c_str()) << QString::fromStdString(file);
        }
    }

    void whatTheFuzzersFoundStaysMended() {
        QFETCH(QString, file);
        const auto target = std::ranges::find(
            fuzz::targets(), file.section('/', 0, 0).toStdString(), &fuzz::Target::name);
        QVERIFY(target != fuzz::targets().end());
        QCOMPARE(target->run(must(readFile(findings_ / file.toStdString()))),
                 file.contains("/taken-"));
    }

private:
    Path findings_ = Path(GANTRY_SOURCE_DIR) / "tests/fuzz/findings";
};

const Registered<FindingsTest> registered;

} // namespace
} // namespace gantry::test

#include "findings_test.moc"
