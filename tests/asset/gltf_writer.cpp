#include "tests/asset/gltf_writer.h"

#include "tests/support/quotes.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <stdexcept>

namespace gantry::test {
namespace {

template <class T>
std::string bytesOf(std::initializer_list<T> values) {
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

std::string chunk(std::string_view type, std::string content, char padding) {
    content.resize((content.size() + 3) / 4 * 4, padding);
    return bytesOf({static_cast<std::uint32_t>(content.size())}) + std::string(type) + content;
}

/// Gives the item's index in the list.
int append(QJsonObject& document, const char* list, const QJsonObject& item) {
    QJsonArray items = document[list].toArray();
    items.append(item);
    document[list] = items;
    return static_cast<int>(items.size()) - 1;
}

} // namespace

Gltf::Gltf() {
    set("asset", "{'version': '2.0'}");
    set("scene", "0");
    set("scenes", "[{'nodes': [0]}]");
    set("nodes", "[{'mesh': 0}]");
    set("meshes", R"([{'primitives': [
        {'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'indices': 3, 'material': 0}]}])");
    set("materials", "[{}]");
    set("accessors", R"([
        {'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
        {'bufferView': 1, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},
        {'bufferView': 2, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
        {'bufferView': 3, 'componentType': 5123, 'count': 6, 'type': 'SCALAR'},
        {'bufferView': 1, 'componentType': 5126, 'count': 1, 'type': 'SCALAR'},
        {'bufferView': 0, 'componentType': 5126, 'count': 1, 'type': 'VEC3'}])");
    set("bufferViews", R"([
        {'buffer': 0, 'byteOffset': 0, 'byteLength': 48},
        {'buffer': 0, 'byteOffset': 48, 'byteLength': 32},
        {'buffer': 0, 'byteOffset': 80, 'byteLength': 48},
        {'buffer': 0, 'byteOffset': 128, 'byteLength': 12}])");
}

Gltf& Gltf::set(const char* key, std::string json) {
    json = doubleQuoted(std::move(json));
    const QJsonArray parsed = QJsonDocument::fromJson(("[" + json + "]").c_str()).array();
    if (parsed.isEmpty()) {
        throw std::invalid_argument("Not JSON: " + json);
    }
    document_[key] = parsed[0];
    return *this;
}

Gltf& Gltf::animate(const char* name, int node, const char* path,
                    std::initializer_list<float> times, std::initializer_list<float> values) {
    const QJsonObject sampler{{"input", addAccessor(times, times.size())},
                              {"output", addAccessor(values, times.size())}};
    const QJsonObject channel{{"sampler", 0},
                              {"target", QJsonObject{{"node", node}, {"path", path}}}};
    append(document_, "animations",
           {{"name", name}, {"samplers", QJsonArray{sampler}}, {"channels", QJsonArray{channel}}});
    return *this;
}

Gltf& Gltf::skin(float top) {
    const std::string bothBones = bytesOf<std::uint8_t>({0, 1, 0, 0});
    const int joints = addAccessor(bothBones + bothBones + bothBones + bothBones, 5121, 4, "VEC4");
    const int weights =
        addAccessor({1, 0, 0, 0, 1, 0, 0, 0, 1 - top, top, 0, 0, 1 - top, top, 0, 0}, 4);
    const auto lowered = [](float by) {
        return bytesOf<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -by, 0, 1});
    };
    const int offsets = addAccessor(lowered(0) + lowered(0.5F), 5126, 2, "MAT4");
    set("skins",
        QString("[{'joints': [2, 3], 'inverseBindMatrices': %1}]").arg(offsets).toStdString());
    set("meshes", QString(R"([{'primitives': [{'indices': 3, 'material': 0,
        'attributes': {'POSITION': 0, 'JOINTS_0': %1, 'WEIGHTS_0': %2}}]}])")
                      .arg(joints)
                      .arg(weights)
                      .toStdString());
    return set("nodes", R"([{'children': [1, 2]}, {'mesh': 0, 'skin': 0},
        {'name': 'hip', 'children': [3]}, {'name': 'head', 'translation': [0, 0.5, 0]}])");
}

int Gltf::addAccessor(std::initializer_list<float> numbers, std::size_t count) {
    const std::size_t width = numbers.size() / count;
    return addAccessor(bytesOf(numbers), 5126, count,
                       width == 1 ? QString("SCALAR") : QString("VEC%1").arg(width));
}

int Gltf::addAccessor(const std::string& bytes, int componentType, std::size_t count,
                      const QString& type) {
    const int view = append(document_, "bufferViews",
                            {{"buffer", 0},
                             {"byteOffset", static_cast<int>(buffer().size() + keys_.size())},
                             {"byteLength", static_cast<int>(bytes.size())}});
    keys_ += bytes;
    return append(document_, "accessors",
                  {{"bufferView", view},
                   {"componentType", componentType},
                   {"count", static_cast<int>(count)},
                   {"type", type}});
}

std::string Gltf::text(const std::string& bufferUri) const {
    const QByteArray bytes = QByteArray::fromStdString(buffer() + keys_);
    const QString uri = bufferUri.empty()
                            ? QString("data:application/octet-stream;base64," + bytes.toBase64())
                            : QString::fromStdString(bufferUri);
    QJsonObject document = document_;
    document["buffers"] = QJsonArray{QJsonObject{{"byteLength", bytes.size()}, {"uri", uri}}};
    return QJsonDocument(document).toJson().toStdString();
}

std::string Gltf::binary(const std::string& image) const {
    const auto length = [](const std::string& bytes) { return static_cast<int>(bytes.size()); };
    QJsonObject document = document_;
    QJsonArray views = document["bufferViews"].toArray();
    views.append(QJsonObject{
        {"buffer", 0}, {"byteOffset", length(buffer())}, {"byteLength", length(image)}});
    document["bufferViews"] = views;
    document["buffers"] = QJsonArray{QJsonObject{{"byteLength", length(buffer() + image)}}};
    const std::string chunks = chunk("JSON", QJsonDocument(document).toJson().toStdString(), ' ') +
                               chunk({"BIN\0", 4}, buffer() + image, '\0');
    return "glTF" + bytesOf({2, 12 + length(chunks)}) + chunks;
}

std::string Gltf::buffer(float side) {
    const float half = side / 2;
    return bytesOf<float>({-half, -half, 0, half, -half, 0, half, half, 0, -half, half, 0}) +
           bytesOf<float>({0, 1, 1, 1, 1, 0, 0, 0}) +
           bytesOf<float>({1, 0.5F, 0, 1, 0.5F, 0, 1, 0.5F, 0, 1, 0.5F, 0}) +
           bytesOf<std::uint16_t>({0, 1, 2, 0, 2, 3});
}

std::string pngOf(const QImage& image) {
    QBuffer file;
    image.save(&file, "PNG");
    return file.data().toStdString();
}

QImage imageOf(int width, std::initializer_list<QRgb> pixels) {
    return QImage(reinterpret_cast<const uchar*>(pixels.begin()), width,
                  static_cast<int>(pixels.size()) / width, QImage::Format_ARGB32)
        .copy();
}

} // namespace gantry::test
