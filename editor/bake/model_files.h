#pragma once

#include "shared/asset/baked_model.h"
#include "shared/core/files.h"

#include <QImage>

#include <assimp/IOSystem.hpp>

#include <map>
#include <optional>
#include <string>

namespace gantry {

/// Every file that is read for one model. It refuses those outside the root and notes the rest, so
/// that the cache can tell when one has changed.
class ModelFiles {
public:
    /// `model` is an absolute path.
    ModelFiles(Path model, Path root);

    const Path& model() const { return model_; }

    /// `name` is absolute or from the model's folder, and may be written as a URI or for Windows.
    /// Where it leads nowhere, as another machine's path does, its last parts are looked for near
    /// the model, in any letter case.
    std::optional<Path> find(std::string_view name) const;
    /// The bytes live as long as this object.
    Result<std::string_view> read(std::string_view name);
    /// Also takes the same picture in another format.
    Result<QImage> readImage(std::string_view name);
    /// The files that were read, other than the model itself.
    std::vector<BakedSource> sources() const;

private:
    std::vector<Path> likelyFolders() const;

    Path model_;
    Path root_;
    std::map<Path, std::string> contents_;
};

/// Assimp's only way to the disk.
class ConfinedFileSystem final : public Assimp::IOSystem {
public:
    explicit ConfinedFileSystem(ModelFiles& files) : files_(&files) {}

    /// Why the first file that could not be opened was not, which Assimp's own message leaves out.
    const std::optional<Problem>& refusal() const { return refusal_; }

    bool Exists(const char* name) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    ModelFiles* files_;
    std::optional<Problem> refusal_;
};

} // namespace gantry
