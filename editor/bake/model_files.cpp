#include "editor/bake/model_files.h"

#include "shared/asset/baked_format.h"

#include <QByteArray>

#include <assimp/MemoryIOWrapper.h>
#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// Exporters disagree on whether to escape names, so the name as written is tried first.
Path locate(const Path& folder, std::string_view name) {
    std::error_code error;
    if (const Path literal = folder / name; std::filesystem::exists(literal, error)) {
        return literal.lexically_normal();
    }
    std::string plain =
        QByteArray::fromPercentEncoding(QByteArrayView(name).toByteArray()).toStdString();
    std::ranges::replace(plain, '\\', '/');
    return (folder / plain).lexically_normal();
}

} // namespace

ModelFiles::ModelFiles(Path model, Path root) : model_(std::move(model)), root_(std::move(root)) {}

Result<std::string_view> ModelFiles::read(std::string_view name) {
    const Path file = locate(model_.parent_path(), name);
    if (const auto known = contents_.find(file); known != contents_.end()) {
        return known->second;
    }
    const std::string shown = file.lexically_relative(model_.parent_path()).string();
    if (!isInside(file, root_)) {
        return fail(
            {.message = fmt::format("The model needs \"{}\", which is outside the project.", shown),
             .remedy = "Export the model as one .glb file."});
    }
    auto bytes = readFile(file);
    if (!bytes && file == model_) {
        return fail(bytes.error());
    }
    if (!bytes) {
        return fail({.message = fmt::format(
                         "The model needs \"{}\", which is missing or cannot be read.", shown),
                     .remedy = "Put that file back, or export the model as one .glb file."});
    }
    return contents_.emplace(file, std::move(*bytes)).first->second;
}

std::vector<BakedSource> ModelFiles::sources() const {
    std::vector<BakedSource> sources;
    for (const auto& [file, bytes] : contents_) {
        if (file != model_) {
            sources.push_back({file.lexically_relative(model_.parent_path()), contentHash(bytes)});
        }
    }
    return sources;
}

bool ConfinedFileSystem::Exists(const char* name) const {
    return files_->read(name).has_value();
}

Assimp::IOStream* ConfinedFileSystem::Open(const char* name, const char* /*mode*/) {
    const auto bytes = files_->read(name);
    if (!bytes) {
        refusal_ = bytes.error();
        return nullptr;
    }
    // Assimp owns the stream until it hands it to Close.
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                      bytes->size());
}

void ConfinedFileSystem::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace gantry
