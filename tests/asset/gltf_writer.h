#pragma once

#include <QByteArray>
#include <QImage>
#include <QJsonObject>

#include <string>

namespace gantry::test {

/// A tiny glTF document whose meshes are all one square, from -0.5 to 0.5 and facing +z.
///
/// Accessor 0 holds its positions, 1 its texture coordinates, 2 colours that are all (1, 0.5, 0),
/// and 3 its indices; 4 and 5 are the time and the offset of one key frame. It starts with one node
/// that shows one mesh with material 0.
class Gltf {
public:
    Gltf();

    /// Replaces a top-level property with `json`, in which single quotes stand for double ones.
    Gltf& set(const char* key, std::string json);
    /// Adds a clip of one channel. `path` is "translation", "rotation" or "scale". A document with
    /// clips can be written only as text() with its buffer inside.
    Gltf& animate(const char* name, int node, const char* path, std::initializer_list<float> times,
                  std::initializer_list<float> values);

    /// Makes the square a skin. Its bottom follows node 2, `hip`, at the origin. Its top follows
    /// node 3, `head`, half a cell above that, with the share `top`, and the hip with the rest. It
    /// too can then be written only as text().
    Gltf& skin(float top = 1);

    /// A .gltf file. Its buffer is inside it, unless `bufferUri` names another file.
    std::string text(const std::string& bufferUri = {}) const;
    /// A .glb file. An `image` goes into its buffer, as view 4.
    std::string binary(const std::string& image = {}) const;
    /// The buffer, for a square that is `side` across.
    static std::string buffer(float side = 1);

private:
    /// Gives the index of an accessor for `numbers`, which make `count` items.
    int addAccessor(std::initializer_list<float> numbers, std::size_t count);
    int addAccessor(const std::string& bytes, int componentType, std::size_t count,
                    const QString& type);

    QJsonObject document_;
    std::string keys_; ///< They follow the square in the buffer.
};

std::string pngOf(const QImage& image);
/// One pixel for each colour, row by row from the top.
QImage imageOf(int width, std::initializer_list<QRgb> pixels);

} // namespace gantry::test
