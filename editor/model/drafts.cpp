#include "editor/model/drafts.h"

namespace gantry {

Prefabs::Loader loaderOfDrafts(AssetPaths paths, std::map<Path, MirrorPtr> drafts) {
    return [paths = std::move(paths),
            drafts = std::move(drafts)](const std::string& reference) -> Result<Document> {
        const auto wanted = paths.pathOf(reference, AssetKind::Prefab);
        for (const auto& [file, mirror] : drafts) {
            std::error_code error;
            if (wanted && (file == *wanted || std::filesystem::equivalent(file, *wanted, error))) {
                return mirror->copy();
            }
        }
        return loadPrefab(paths, reference);
    };
}

} // namespace gantry
