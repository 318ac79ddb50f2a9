#include "shared/asset/baked_format.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <cstring>
#include <limits>

namespace gantry::test {
namespace {

/// Eight bytes of signature, four of version and eight of hash.
constexpr std::size_t headerSize = 20;

BakedModel sample() {
    return {
        .nodes = {{.name = "body", .meshes = {0}},
                  {.name = "arm", .parent = 0, .transform = glm::mat4(2), .meshes = {0}}},
        .meshes = {{.vertices = {{.position = {1, 2, 3}, .uv = {0.25F, 1}},
                                 {.normal = {0, 1, 0}},
                                 {.colour = {0.5F, 0, 1, 0.75F}}},
                    .indices = {0, 1, 2}}},
        .materials = {{.name = "glass",
                       .baseColour = {0.1F, 0.2F, 0.3F, 0.4F},
                       .emissive = {0, 1, 0},
                       .alphaMode = AlphaMode::Blend,
                       .doubleSided = true,
                       .baseTexture = 0}},
        .textures = {{.width = 2, .height = 1, .smooth = false, .pixels = "abcdefgh"}},
        .clips = {{"walk", 2, {{1, NodeProperty::Scale, {{0, {1, 1, 1, 0}}, {2, {3, 2, 1, 0}}}}}},
                  {"jump"}},
        .sources = {{"body.bin", 77}},
        .bounds = {{-1, -2, -3}, {4, 5, 6}}};
}

/// Corrects the hash, so that the damage reaches the reader behind it.
std::string resealed(std::string bytes) {
    const std::uint64_t hash = contentHash(std::string_view(bytes).substr(headerSize));
    std::memcpy(&bytes[headerSize - sizeof hash], &hash, sizeof hash);
    return bytes;
}

class BakedFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aModelSurvivesARoundTrip() {
        QVERIFY(must(decodeBakedModel(encodeBakedModel(sample()))) == sample());
    }

    void aMeshCountsOnceForEachNodeThatShowsIt() { QCOMPARE(sample().triangleCount(), 2U); }

    void everyTruncationIsRefused() {
        const std::string bytes = encodeBakedModel(sample());
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            QVERIFY(!decodeBakedModel(bytes.substr(0, length)));
            QVERIFY(length < headerSize || !decodeBakedModel(resealed(bytes.substr(0, length))));
        }
    }

    void extraBytesAreRefused() {
        QVERIFY(!decodeBakedModel(resealed(encodeBakedModel(sample()) + 'x')));
    }

    void everyChangedByteIsRefused() {
        const std::string bytes = encodeBakedModel(sample());
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            std::string changed = bytes;
            ++changed[index];
            QVERIFY(!decodeBakedModel(changed));
        }
    }

    void aCountLargerThanTheFileIsRefused() {
        std::string bytes = encodeBakedModel(sample());
        bytes.replace(headerSize, 4, 4, '\xff');
        QVERIFY(!decodeBakedModel(resealed(bytes)));
    }

    void anotherVersionIsNamedAsTheCause() {
        std::string bytes = encodeBakedModel(sample());
        ++bytes[8];
        QCOMPARE(decodeBakedModel(bytes).error().message,
                 "This model was baked by another version of Gantry.");
    }

    void anInconsistentModelIsRefused() {
        using Limits = std::numeric_limits<float>;
        const std::vector<void (*)(BakedModel&)> faults{
            [](BakedModel& model) { model.nodes[0].parent = 1; },
            [](BakedModel& model) { model.nodes[1].parent = 1; },
            [](BakedModel& model) { model.nodes[0].meshes = {1}; },
            [](BakedModel& model) { model.nodes[0].transform[3].x = Limits::infinity(); },
            [](BakedModel& model) { model.meshes[0].indices[2] = 3; },
            [](BakedModel& model) { model.meshes[0].indices.pop_back(); },
            [](BakedModel& model) { model.meshes[0].material = 1; },
            [](BakedModel& model) { model.meshes[0].vertices[1].uv.x = Limits::quiet_NaN(); },
            [](BakedModel& model) { model.materials[0].emissiveTexture = 1; },
            [](BakedModel& model) { model.textures[0].height = 2; },
            [](BakedModel& model) { model.textures[0] = {}; },
            [](BakedModel& model) { model.clips[0].duration = -1; },
            [](BakedModel& model) { model.clips[0].duration = Limits::infinity(); },
            [](BakedModel& model) { model.clips[0].tracks[0].node = 2; },
            [](BakedModel& model) { model.clips[0].tracks[0].property = NodeProperty{3}; },
            [](BakedModel& model) { model.clips[0].tracks[0].keys.clear(); },
            [](BakedModel& model) { model.clips[0].tracks[0].keys[0].time = 3; },
            [](BakedModel& model) { model.clips[0].tracks[0].keys[1].time = Limits::quiet_NaN(); },
            [](BakedModel& model) {
                model.clips[0].tracks[0].keys[1].value.y = Limits::infinity();
            },
        };
        for (const auto& addFault : faults) {
            BakedModel model = sample();
            addFault(model);
            QVERIFY(!decodeBakedModel(encodeBakedModel(model)));
        }
    }

    void aSmallFileThatShowsTooManyTrianglesIsRefused() {
        BakedModel model = sample();
        model.meshes[0].indices.resize(3000);
        model.nodes[0].meshes.resize(2000);
        QCOMPARE(decodeBakedModel(encodeBakedModel(model)).error().message,
                 "The model has more than the limit of 2 million triangles or vertices.");
    }
};

const Registered<BakedFormatTest> registered;

} // namespace
} // namespace gantry::test

#include "baked_format_test.moc"
