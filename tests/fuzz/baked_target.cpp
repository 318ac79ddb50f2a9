#include "shared/asset/adjusted_model.h"
#include "shared/asset/baked_format.h"
#include "shared/asset/rig.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"

#include <bit>

namespace gantry::fuzz {
namespace {

/// The fuzzer could never guess the hash at the end of the header, so its input is what follows.
std::string withHeader(std::string_view body) {
    constexpr std::size_t hashPlace = 12;
    const auto hash = std::bit_cast<std::array<char, sizeof(std::uint64_t)>>(contentHash(body));
    return encodeBakedModel({}).substr(0, hashPlace).append(hash.data(), hash.size()).append(body);
}

void poseInEveryWay(const BakedModel& model) {
    const Rig rig(model);
    Animation animation{.idleTime = 0.4F, .aim = 30.0F};
    for (const BakedClip& clip : model.clips) {
        for (const Timing timing :
             {Timing::Loop, Timing::Hold, Timing::Cycles, Timing::Fitted, Timing::Gesture}) {
            animation.layers.push_back({clip.name, "run", timing, 0.3F, 0.5F});
        }
    }
    std::ignore = rig.isMovedBy(animation);
    const std::vector<glm::mat4> joints = rig.pose(animation);
    require(joints.size() == rig.jointCount(), "a pose has every joint");
    for (const BakedMesh& mesh : model.meshes) {
        for (const BakedBone& bone : mesh.bones) {
            std::ignore = rig.transformOf(bone, joints);
        }
    }
}

BakedModel triangle() {
    return {.nodes = {{.name = "body", .meshes = {0}}},
            .meshes = {{.vertices = {{}, {{1, 0, 0}}, {{0, 1, 0}}}, .indices = {0, 1, 2}}},
            .materials = {{.name = "paint"}},
            .bounds = {{0, 0, 0}, {1, 1, 0}}};
}

BakedModel puppet() {
    BakedModel model = triangle();
    model.nodes.push_back({.name = "aim", .parent = 0, .meshes = {1}});
    model.meshes.push_back(model.meshes.front());
    model.meshes.back().bones = {{0}, {1}};
    model.meshes.back().bindings.assign(3, {{0, 1, 0, 0}, {0.5F, 0.5F, 0, 0}});
    model.textures = {{.width = 1, .height = 2, .pixels = "rgbargba"}};
    model.materials.front().baseTexture = 0;
    const std::vector<BakedKey> keys{{0, {0, 0, 0, 1}}, {1, {0, 1, 0, 1}}};
    model.clips = {{"idle", 1, {{0, NodeProperty::Scale, keys}}},
                   {"Fox_Running",
                    1,
                    {{0, NodeProperty::Translation, keys}, {1, NodeProperty::Rotation, keys}}}};
    model.aliases = {{"jump", 1}, {"dash", {}}};
    model.sources = {{"skin.png", 7}};
    model.missing = {"A texture."};
    model.leftOut = {"cameras"};
    return model;
}

} // namespace

bool runBaked(std::string_view bytes) {
    std::ignore = decodeBakedModel(bytes);
    const auto model = decodeBakedModel(withHeader(bytes));
    if (model) {
        require(test::must(decodeBakedModel(encodeBakedModel(*model))) == *model,
                "a baked model reads back the same");
        std::ignore = model->measure();
        poseInEveryWay(*model);
        poseInEveryWay(adjusted(*model, {.scale = 2, .pivot = Pivot::Bottom, .inPlace = true}));
    }
    return model.has_value();
}

Texts bakedSeeds() {
    const std::size_t header = withHeader({}).size();
    return {encodeBakedModel(triangle()).substr(header), encodeBakedModel(puppet()).substr(header)};
}

} // namespace gantry::fuzz
