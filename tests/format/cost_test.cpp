#include "shared/format/document_stream.h"
#include "shared/project/project.h"
#include "shared/sim/compile.h"
#include "tests/support/documents.h"
#include "tests/support/heap_meter.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// Entities as a map's objects become: each has a name, a position, a size and a property.
Document objects(int count) {
    EntityRecord object{.name = "Object",
                        .components = record(R"({"Hitbox": {"size": [0.625, 3.375]},
        "Properties": {"values": [{"name": "health", "value": "65"}]},
        "Transform": {"position": [969.75, 808.25, 0]}})")};
    Document level;
    for (int number = 0; number < count; ++number) {
        level.entities[fmt::format("object-{}", number)] = object;
    }
    return level;
}

#define VERIFY_AT_MOST(actual, most) QVERIFY2((actual) <= (most), std::to_string(actual).c_str())

/// Work and memory are counted, since time depends on the machine.
class CostTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path file_ = scratch_ / "a.level.json";

    HeapUse loading(const Document& level) const {
        must(saveDocument(file_, level));
        ReadDocument read;
        return heapUseOf([&] { read = must(loadDocument(file_, DocumentKind::Level)); });
    }

private Q_SLOTS:
    void loadingHoldsLittleButTheDocument() {
        constexpr int count = 10'000;
        const HeapUse use = loading(objects(count));
        VERIFY_AT_MOST(use.allocations, 20 * count);
        VERIFY_AT_MOST(use.keptBytes, 1200 * count);
        VERIFY_AT_MOST(use.peakBytes - use.keptBytes, std::ssize(must(readFile(file_))) / 5);
    }

    void savingAllocatesNothingForAnEntityAndHoldsOnlyAPiece() {
        const Document level = objects(20'000);
        const HeapUse use = heapUseOf([&] { must(saveDocument(scratch_ / "new.json", level)); });
        VERIFY_AT_MOST(use.allocations, 500);
        VERIFY_AT_MOST(use.peakBytes, std::ssize(must(readFile(scratch_ / "new.json"))) / 5);
    }

    void tilesCostFourBytesEachAndNoAllocationOfTheirOwn() {
        constexpr int side = 256;
        Document level{.layers = {{.id = "art", .kind = std::string(artKind)}}};
        for (int cell = 0; cell < side * side; ++cell) {
            level.art["art"].set({cell % side, cell / side},
                                 TileStack{{.tileset = 1, .index = 77}});
        }
        const HeapUse use = loading(level);
        VERIFY_AT_MOST(use.allocations, side * side / 10);
        VERIFY_AT_MOST(use.keptBytes, side * side * 42 / 10);
    }

    void resolvingAndCompilingGrowInProportion() {
        Prefabs prefabs = prefabsAt(sourcePaths());
        const auto costOf = [&](int count) {
            const Document level = objects(count);
            return heapUseOf([&] { compile(level, ResolvedLevel(level, prefabs), prefabs); });
        };
        const HeapUse small = costOf(1000);
        const HeapUse large = costOf(10'000);
        VERIFY_AT_MOST(large.allocations, 11 * small.allocations);
        VERIFY_AT_MOST(large.peakBytes, 12 * small.peakBytes);
    }
};

const Registered<CostTest> registered;

} // namespace
} // namespace gantry::test

#include "cost_test.moc"
