#pragma once

#include "shared/scene/view.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gantry {

/// An axis-aligned box in space, in cells.
struct Bounds {
    glm::vec3 min{0};
    glm::vec3 max{0};

    glm::vec3 size() const { return max - min; }
    glm::vec3 centre() const { return (min + max) / 2.0F; }
    /// As seen from the front.
    Area area() const { return {glm::vec2(min), glm::vec2(max)}; }
    Bounds united(const Bounds& other) const {
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }
    /// The box around this one once it is multiplied by `basis` and then moved by `offset`.
    Bounds transformed(const glm::mat3& basis, glm::vec3 offset) const;

    bool operator==(const Bounds&) const = default;
};

/// Colours in a model are linear, with straight alpha, as in glTF.
struct BakedVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0, 0, 1};
    glm::vec2 uv{0}; ///< From the texture's top left.
    glm::vec4 colour{1};

    bool operator==(const BakedVertex&) const = default;
};

struct BakedBone {
    std::uint32_t node = 0;
    glm::mat4 offset{1}; ///< From the mesh's space to the node's, as they were bound.

    bool operator==(const BakedBone&) const = default;
};

/// The bones of its mesh that one vertex follows.
struct BakedBinding {
    glm::u16vec4 bones{0};
    glm::vec4 weights{1, 0, 0, 0}; ///< They add up to 1.

    bool operator==(const BakedBinding&) const = default;
};

struct BakedMesh {
    std::vector<BakedVertex> vertices;
    std::vector<std::uint32_t> indices; ///< Three for each triangle, anticlockwise from outside.
    std::uint32_t material = 0;
    /// A mesh that has any is a skin: it follows them, and not the node that shows it.
    std::vector<BakedBone> bones;
    std::vector<BakedBinding> bindings; ///< One for each vertex of a skin.

    bool isSkin() const { return !bones.empty(); }
    /// From a vertex's space to the model's. `nodes` has that transform for each node, and `node`
    /// is the one that shows the mesh.
    glm::mat4 transformOf(std::size_t vertex, std::size_t node,
                          std::span<const glm::mat4> nodes) const;

    bool operator==(const BakedMesh&) const = default;
};

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

struct BakedMaterial {
    std::string name;
    glm::vec4 baseColour{1};
    glm::vec3 emissive{0};
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F; ///< A mask hides what has less alpha than this.
    bool doubleSided = false;
    std::optional<std::uint32_t> baseTexture;
    std::optional<std::uint32_t> emissiveTexture;

    bool operator==(const BakedMaterial&) const = default;
};

struct BakedTexture {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    bool smooth = true; ///< Blends between pixels when magnified.
    std::string pixels; ///< sRGB red, green, blue and straight alpha, from the top row down.

    bool operator==(const BakedTexture&) const = default;
};

struct BakedNode {
    std::string name;
    std::optional<std::uint32_t> parent; ///< Always an earlier node.
    glm::mat4 transform{1};              ///< Relative to the parent.
    std::vector<std::uint32_t> meshes;

    bool operator==(const BakedNode&) const = default;
};

enum class NodeProperty : std::uint8_t { Translation, Rotation, Scale };

struct BakedKey {
    float time = 0;     ///< Seconds.
    glm::vec4 value{0}; ///< A vector in x, y and z, or a quaternion with w last.

    bool operator==(const BakedKey&) const = default;
};

/// How one property of one node changes in a clip.
struct BakedTrack {
    std::uint32_t node = 0;
    NodeProperty property = NodeProperty::Translation;
    std::vector<BakedKey> keys; ///< At least one, in order of time.

    bool operator==(const BakedTrack&) const = default;
};

struct BakedClip {
    std::string name;
    float duration = 0; ///< Seconds.
    std::vector<BakedTrack> tracks;

    bool operator==(const BakedClip&) const = default;
};

/// Says what plays when the clip `name` is asked for. It goes before a clip's own name.
struct BakedAlias {
    std::string name;
    std::optional<std::uint32_t> clip;

    bool operator==(const BakedAlias&) const = default;
};

/// Another file that went into a model, such as a buffer or a texture.
struct BakedSource {
    std::string path; ///< From the model's folder.
    std::uint64_t hash = 0;

    bool operator==(const BakedSource&) const = default;
};

/// A model as plain values. In one that was decoded, every index is in range and every number is
/// finite.
struct BakedModel {
    std::vector<BakedNode> nodes;
    std::vector<BakedMesh> meshes;
    std::vector<BakedMaterial> materials;
    std::vector<BakedTexture> textures;
    std::vector<BakedClip> clips;
    std::vector<BakedAlias> aliases;
    std::vector<BakedSource> sources;
    std::vector<std::string> missing; ///< A sentence for each file that it had to do without.
    std::vector<std::string> leftOut; ///< What the file holds and Gantry does not draw.
    glm::mat4 placement{1};           ///< Above every node. It corrects units, axes and pivot.
    Bounds bounds;                    ///< Around every vertex, with the nodes at rest.

    /// A mesh counts once for each node that shows it.
    std::size_t triangleCount() const;
    /// For each node, from its own space to the model's.
    std::vector<glm::mat4> restTransforms() const;
    /// What `bounds` should be. Nothing if no node shows a vertex.
    std::optional<Bounds> measure() const;

    bool operator==(const BakedModel&) const = default;
};

} // namespace gantry
