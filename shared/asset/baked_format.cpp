#include "shared/asset/baked_format.h"

#include "shared/core/hash.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <concepts>
#include <optional>

namespace gantry {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are stored little-endian.");

constexpr std::string_view signature = "GANTRYMD";
/// The signature, the version, and a hash of all that follows.
constexpr std::size_t headerSize = signature.size() + sizeof bakedVersion + sizeof(std::uint64_t);

template <class T, class Plain>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Plain>;

// The layout is written once, as each record's fields in order, for both directions.

void fields(auto& visit, MaybeConst<BakedVertex> auto& vertex) {
    visit(vertex.position, vertex.normal, vertex.uv, vertex.colour);
}

void fields(auto& visit, MaybeConst<glm::mat4> auto& matrix) {
    visit(matrix[0], matrix[1], matrix[2], matrix[3]);
}

void fields(auto& visit, MaybeConst<BakedBone> auto& bone) {
    visit(bone.node, bone.offset);
}

void fields(auto& visit, MaybeConst<BakedBinding> auto& binding) {
    visit(binding.bones, binding.weights);
}

void fields(auto& visit, MaybeConst<BakedMesh> auto& mesh) {
    visit(mesh.vertices, mesh.indices, mesh.material, mesh.bones, mesh.bindings);
}

void fields(auto& visit, MaybeConst<BakedMaterial> auto& material) {
    visit(material.name, material.baseColour, material.emissive, material.alphaMode,
          material.alphaCutoff, material.doubleSided, material.baseTexture,
          material.emissiveTexture);
}

void fields(auto& visit, MaybeConst<BakedTexture> auto& texture) {
    visit(texture.width, texture.height, texture.smooth, texture.pixels);
}

void fields(auto& visit, MaybeConst<BakedNode> auto& node) {
    visit(node.name, node.parent, node.transform, node.meshes);
}

void fields(auto& visit, MaybeConst<BakedKey> auto& key) {
    visit(key.time, key.value);
}

void fields(auto& visit, MaybeConst<BakedTrack> auto& track) {
    visit(track.node, track.property, track.keys);
}

void fields(auto& visit, MaybeConst<BakedClip> auto& clip) {
    visit(clip.name, clip.duration, clip.tracks);
}

void fields(auto& visit, MaybeConst<BakedAlias> auto& alias) {
    visit(alias.name, alias.clip);
}

void fields(auto& visit, MaybeConst<BakedSource> auto& source) {
    visit(source.path, source.hash);
}

void fields(auto& visit, MaybeConst<BakedModel> auto& model) {
    visit(model.nodes, model.meshes, model.materials, model.textures, model.clips, model.aliases,
          model.sources, model.missing, model.leftOut, model.placement, model.bounds.min,
          model.bounds.max);
}

class Writer {
public:
    void operator()(const auto&... values) { (write(values), ...); }
    const std::string& bytes() const { return bytes_; }

private:
    template <class T>
    void write(const T& value) {
        if constexpr (std::is_scalar_v<T>) {
            const auto raw = std::bit_cast<std::array<char, sizeof value>>(value);
            bytes_.append(raw.data(), raw.size());
        } else {
            fields(*this, value);
        }
    }
    template <glm::length_t Length, class T>
    void write(const glm::vec<Length, T>& vector) {
        for (glm::length_t axis = 0; axis < Length; ++axis) {
            write(vector[axis]);
        }
    }
    void write(const std::optional<std::uint32_t>& index) {
        (*this)(index.has_value(), index.value_or(0));
    }
    void write(const std::string& text) {
        write(static_cast<std::uint32_t>(text.size()));
        bytes_ += text;
    }
    template <class T>
    void write(const std::vector<T>& items) {
        write(static_cast<std::uint32_t>(items.size()));
        for (const T& item : items) {
            write(item);
        }
    }

    std::string bytes_;
};

/// Once it has run out of bytes it stays failed, and reads nothing more.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    void operator()(auto&... values) { (read(values), ...); }
    bool failed() const { return failed_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view take(std::size_t count) {
        failed_ = failed_ || count > rest_.size();
        const std::string_view taken = rest_.substr(0, failed_ ? 0 : count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    template <class T>
    T next() {
        T value{};
        read(value);
        return value;
    }

    template <class T>
    void read(T& value) {
        if constexpr (std::is_scalar_v<T>) {
            std::array<char, sizeof value> raw{};
            std::ranges::copy(take(raw.size()), raw.begin());
            value = std::bit_cast<T>(raw);
        } else {
            fields(*this, value);
        }
    }
    template <glm::length_t Length, class T>
    void read(glm::vec<Length, T>& vector) {
        for (glm::length_t axis = 0; axis < Length; ++axis) {
            read(vector[axis]);
        }
    }
    void read(bool& flag) { flag = next<std::uint8_t>() != 0; }
    void read(std::optional<std::uint32_t>& index) {
        const bool present = next<bool>();
        const auto value = next<std::uint32_t>();
        index = present ? std::optional(value) : std::nullopt;
    }
    void read(std::string& text) { text = take(next<std::uint32_t>()); }
    /// Grows item by item, so that a false count cannot claim more memory than the bytes justify.
    template <class T>
    void read(std::vector<T>& items) {
        for (auto count = next<std::uint32_t>(); count > 0 && !failed_; --count) {
            read(items.emplace_back());
        }
    }

    std::string_view rest_;
    bool failed_ = false;
};

template <glm::length_t Length>
bool isFinite(const glm::vec<Length, float>& vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

bool isFinite(const glm::mat4& matrix) {
    return isFinite(matrix[0]) && isFinite(matrix[1]) && isFinite(matrix[2]) && isFinite(matrix[3]);
}

bool areFinite(const auto&... vectors) {
    return (isFinite(vectors) && ...);
}

bool areBelow(const std::vector<std::uint32_t>& indices, std::size_t limit) {
    return std::ranges::all_of(indices, [&](std::uint32_t index) { return index < limit; });
}

bool isBelow(std::optional<std::uint32_t> index, std::size_t limit) {
    return !index || *index < limit;
}

bool hasFiniteNumbers(const BakedModel& model) {
    const auto node = [](const BakedNode& each) { return isFinite(each.transform); };
    const auto vertex = [](const BakedVertex& each) {
        return areFinite(each.position, each.normal, each.uv, each.colour);
    };
    const auto bone = [](const BakedBone& each) { return isFinite(each.offset); };
    const auto binding = [](const BakedBinding& each) { return isFinite(each.weights); };
    const auto mesh = [&](const BakedMesh& each) {
        return std::ranges::all_of(each.vertices, vertex) &&
               std::ranges::all_of(each.bones, bone) && std::ranges::all_of(each.bindings, binding);
    };
    const auto material = [](const BakedMaterial& each) {
        return areFinite(each.baseColour, each.emissive) && std::isfinite(each.alphaCutoff);
    };
    const auto track = [](const BakedTrack& each) {
        return std::ranges::all_of(each.keys, [](const BakedKey& key) {
            return std::isfinite(key.time) && isFinite(key.value);
        });
    };
    const auto clip = [&](const BakedClip& each) {
        return std::isfinite(each.duration) && std::ranges::all_of(each.tracks, track);
    };
    return areFinite(model.bounds.min, model.bounds.max, model.placement) &&
           std::ranges::all_of(model.clips, clip) && std::ranges::all_of(model.nodes, node) &&
           std::ranges::all_of(model.meshes, mesh) &&
           std::ranges::all_of(model.materials, material);
}

bool skinFits(const BakedMesh& mesh, std::size_t nodeCount) {
    const auto bone = [&](const BakedBone& each) { return each.node < nodeCount; };
    const auto binding = [&](const BakedBinding& each) {
        return std::max({each.bones.x, each.bones.y, each.bones.z, each.bones.w}) <
               mesh.bones.size();
    };
    return mesh.bindings.size() == (mesh.isSkin() ? mesh.vertices.size() : 0) &&
           std::ranges::all_of(mesh.bones, bone) && std::ranges::all_of(mesh.bindings, binding);
}

bool partsFitTogether(const BakedModel& model) {
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const BakedNode& node = model.nodes[index];
        if (!isBelow(node.parent, index) || !areBelow(node.meshes, model.meshes.size())) {
            return false;
        }
    }
    const auto mesh = [&](const BakedMesh& each) {
        return each.material < model.materials.size() && each.indices.size() % 3 == 0 &&
               areBelow(each.indices, each.vertices.size()) && skinFits(each, model.nodes.size());
    };
    const auto alias = [&](const BakedAlias& each) {
        return isBelow(each.clip, model.clips.size());
    };
    const auto material = [&](const BakedMaterial& each) {
        return each.alphaMode <= AlphaMode::Blend &&
               isBelow(each.baseTexture, model.textures.size()) &&
               isBelow(each.emissiveTexture, model.textures.size());
    };
    const auto texture = [](const BakedTexture& each) {
        const std::size_t count = each.pixels.size() / 4;
        return count > 0 && std::uint64_t{each.width} * each.height == count;
    };
    const auto clip = [&](const BakedClip& each) {
        return std::ranges::all_of(each.tracks, [&](const BakedTrack& track) {
            return track.node < model.nodes.size() && track.property <= NodeProperty::Scale &&
                   !track.keys.empty();
        });
    };
    return std::ranges::all_of(model.meshes, mesh) && std::ranges::all_of(model.clips, clip) &&
           std::ranges::all_of(model.materials, material) &&
           std::ranges::all_of(model.textures, texture) &&
           std::ranges::all_of(model.aliases, alias);
}

bool runsForwards(const BakedClip& clip) {
    return clip.duration >= 0 && std::ranges::all_of(clip.tracks, [](const BakedTrack& track) {
               return std::ranges::is_sorted(track.keys, {}, &BakedKey::time);
           });
}

template <class Items>
std::size_t countShown(const BakedModel& model, Items BakedMesh::* items) {
    std::size_t count = 0;
    for (const BakedNode& node : model.nodes) {
        for (const std::uint32_t mesh : node.meshes) {
            count += (model.meshes[mesh].*items).size();
        }
    }
    return count;
}

tl::unexpected<Problem> refuse(std::string message) {
    return fail({.message = std::move(message),
                 .remedy = "Delete it to use the original model, or install the game again."});
}

} // namespace

std::string encodeBakedModel(const BakedModel& model) {
    Writer body;
    body(model);
    Writer header;
    header(bakedVersion, contentHash(body.bytes()));
    return std::string(signature) + header.bytes() + body.bytes();
}

Result<BakedModel> decodeBakedModel(std::string_view bytes) {
    if (bytes.size() < headerSize || !bytes.starts_with(signature)) {
        return refuse("This file is not a baked model.");
    }
    Reader reader(bytes.substr(signature.size()));
    std::uint32_t version = 0;
    std::uint64_t hash = 0;
    reader(version, hash);
    if (version != bakedVersion) {
        return refuse("This model was baked by another version of Gantry.");
    }
    BakedModel model;
    const bool intact = hash == contentHash(reader.rest());
    if (intact) {
        reader(model);
    }
    if (!intact || reader.failed() || !reader.rest().empty()) {
        return refuse("This baked model is damaged or cut short.");
    }
    return checkModel(model).map([&] { return std::move(model); });
}

Result<void> checkModel(const BakedModel& model) {
    if (!partsFitTogether(model)) {
        return fail({.message = "The model refers to a part that it does not have.",
                     .remedy = "Export it again."});
    }
    if (!hasFiniteNumbers(model)) {
        return fail({.message = "The model holds a number that is infinite or undefined.",
                     .remedy = "Export it again."});
    }
    if (const auto clip = std::ranges::find_if_not(model.clips, runsForwards);
        clip != model.clips.end()) {
        return fail({.message = fmt::format(
                         R"(The keys of the clip "{}" are not in order of time.)", clip->name),
                     .remedy = "Export it again."});
    }
    if (countShown(model, &BakedMesh::bones) > maxModelBones) {
        return fail({.message = fmt::format("The model's skins have more than the limit of {} "
                                            "bones in all.",
                                            maxModelBones),
                     .remedy = "Join its meshes, or simplify its skeleton."});
    }
    if (std::max(model.triangleCount(), countShown(model, &BakedMesh::vertices)) >
        maxModelElements) {
        return fail({.message = fmt::format("The model has more than the limit of {} million "
                                            "triangles or vertices.",
                                            maxModelElements / 1'000'000),
                     .remedy = "Simplify it."});
    }
    return {};
}

std::uint64_t contentHash(std::string_view bytes) {
    Hasher hasher;
    hasher.addText(bytes);
    return hasher.result();
}

} // namespace gantry
