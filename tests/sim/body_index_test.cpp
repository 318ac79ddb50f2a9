#include "shared/core/random.h"
#include "shared/sim/body_index.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

namespace gantry::test {
namespace {

/// Of any size from the least to the whole world, and most often near the origin.
Box anyBox(Random& random) {
    const auto upTo = [&](int bits) {
        return Fixed::fromRaw(
            static_cast<std::int64_t>(random.next() % (std::uint64_t{1} << bits)));
    };
    const int spread = random.between(0, 9) == 0 ? 31 : random.between(10, 20);
    const int size = random.between(0, 19) == 0 ? 31 : random.between(0, spread);
    const Vec2 centre{upTo(spread) - upTo(spread), upTo(spread) - upTo(spread)};
    return Box{centre, centre}.grown({upTo(size), upTo(size)});
}

class BodyIndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsWhatALookAtEveryBoxDoes() {
        Random random(1);
        BodyIndex index;
        std::map<std::uint32_t, Box> boxes;
        for (int round = 0; round < 4000; ++round) {
            const auto number = static_cast<std::uint32_t>(random.between(0, 300));
            if (round == 2000) {
                index.clear();
                boxes.clear();
            } else if (random.between(0, 4) == 0) {
                index.erase(number);
                boxes.erase(number);
            } else {
                const bool creeps = boxes.contains(number) && random.between(0, 1) == 0;
                boxes[number] = creeps ? boxes[number].moved({0.01_fx, -0.01_fx}) : anyBox(random);
                index.set({boxes[number], {number, 1}});
            }
            const Box area = anyBox(random);
            std::multiset<std::uint32_t> expected;
            for (const auto& [other, box] : boxes) {
                if (box.touches(area)) {
                    expected.insert(other);
                }
            }
            std::multiset<std::uint32_t> found;
            index.query(area,
                        [&](const BodyIndex::Body& body) { found.insert(body.entity.index); });
            QCOMPARE(found, expected);
        }
    }
};

const Registered<BodyIndexTest> registered;

} // namespace
} // namespace gantry::test

#include "body_index_test.moc"
