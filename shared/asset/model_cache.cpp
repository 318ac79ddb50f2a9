#include "shared/asset/model_cache.h"

#include "shared/asset/baked_format.h"
#include "shared/core/hash.h"

#include <QStandardPaths>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace gantry {
namespace {

/// An entry may come from a copy of the file in another project, so `root` is checked again.
bool isCurrent(const BakedModel& model, const Path& file, const Path& root) {
    return std::ranges::all_of(model.sources, [&](const BakedSource& source) {
        const Path path = file.parent_path() / source.path;
        return isInside(path, root) && readFile(path).map(contentHash) == source.hash;
    });
}

} // namespace

Path modelCacheFolder() {
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return Path(cache.toStdString()) / "gantry/models";
}

ModelCache::ModelCache(Path folder, Baker baker)
    : folder_(std::move(folder)), baker_(std::move(baker)) {}

Result<BakedModel> ModelCache::load(const Path& file, const Path& root) const {
    const auto hash = readFile(file).map(contentHash);
    if (!hash) {
        return fail(hash.error());
    }
    const Path entry = folder_ / fmt::format("{}-{}.baked", formatHex(*hash), bakedVersion);
    if (auto cached = readFile(entry).and_then(decodeBakedModel);
        cached && isCurrent(*cached, file, root)) {
        return cached;
    }
    const auto bytes = runBaker(baker_, file, root);
    auto model = bytes.and_then(decodeBakedModel);
    if (!model) {
        model.error().file = file.string();
        return model;
    }
    // If the file was replaced meanwhile, the result may not be what the entry's name says. And a
    // cache that cannot be written only costs time, so that is not a problem to report.
    // One that lacked a file is baked again, since that may turn up in any of several places.
    if (model->missing.empty() && readFile(file).map(contentHash) == *hash &&
        makeFolders(folder_)) {
        std::ignore = writeFileAtomically(entry, *bytes);
    }
    return model;
}

} // namespace gantry
