#include "shared/core/distance.h"
#include "shared/core/random.h"
#include "shared/sim/point_tree.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// On a lattice so small that many tie, with steps from the least to ones that saturate.
Vec2 anyPlace(Random& random, int stepBits) {
    const auto any = [&] {
        return Fixed::fromRaw(random.between(-8, 8) * (std::int64_t{1} << stepBits));
    };
    return {any(), any()};
}

class PointTreeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsWhatALookAtEveryPointDoes() {
        Random random(1);
        for (const int stepBits : {0, 3, 16, 28}) {
            PointTree tree;
            std::vector<Vec2> places;
            for (std::uint32_t added = 0; added < 200; ++added) {
                const Vec2 from = anyPlace(random, stepBits);
                const Fixed range =
                    added % 2 == 0 ? Fixed::largest() : anyPlace(random, stepBits).x;
                const auto counts = [&](Entity entity, Vec2) {
                    return (entity.index + added) % 3 != 0;
                };
                std::optional<Vec2> expected;
                for (std::uint32_t index = 0; index < added; ++index) {
                    const Fixed distance = length(places[index] - from);
                    if (distance <= range && counts({index, 1}, {}) &&
                        (!expected || distance < length(*expected - from))) {
                        expected = places[index];
                    }
                }
                QVERIFY(tree.nearest(from, range, counts).place == expected);
                tree.add({added, 1}, places.emplace_back(anyPlace(random, stepBits)));
            }
        }
    }

    void aCrowdAtOnePlaceIsNotGoneThrough() {
        PointTree tree;
        for (std::uint32_t index = 0; index < 1024; ++index) {
            tree.add({index, 1}, {3_fx, 4_fx});
        }
        const PointTree::Nearest found = tree.nearest({}, 5_fx, [](Entity, Vec2) { return true; });
        QVERIFY(found.place && found.distance == 5_fx);
        QCOMPARE(found.compared, 1 + 2 * 10U);
    }
};

const Registered<PointTreeTest> registered;

} // namespace
} // namespace gantry::test

#include "point_tree_test.moc"
