#include "editor/model/clip_files.h"

#include "editor/model/file_references.h"
#include "shared/project/model_settings.h"

#include <set>

namespace gantry {
namespace {

constexpr std::string_view originKey = "copiedFrom";

class Gatherer {
public:
    Gatherer(AssetPaths here, AssetPaths origin)
        : here_(std::move(here)), origin_(std::move(origin)) {}

    FileVisitor visitor() {
        return [this](const ReferencePlace&, AssetKind kind, std::string& reference) {
            // The clipboard is anyone's text, so it gets no file but those that a game can use.
            need(plainReference(reference), kind, isAssetOfKind(reference, kind));
        };
    }

    ClipFiles take() { return std::move(files_); }

private:
    void need(const std::string& reference, AssetKind kind, bool mayCopy) {
        if (reference.starts_with(builtinPrefix) || !seen_.insert(reference).second) {
            return;
        }
        const auto ours = here_.find(reference, kind);
        if (ours && (kind == AssetKind::Level || here_.projectRoot() == origin_.projectRoot())) {
            return;
        }
        const auto theirs = origin_.find(reference, kind).and_then(readFile);
        if (ours) {
            if (theirs && readFile(*ours).value_or(*theirs) != *theirs) {
                files_.different.push_back(reference);
            }
        } else if (theirs && mayCopy && kind != AssetKind::Level && here_.pathOf(reference, kind)) {
            copy(reference, kind, *theirs);
        } else {
            files_.missing.push_back(reference);
        }
    }

    void copy(const std::string& reference, AssetKind kind, const std::string& bytes) {
        files_.toCopy[reference] = bytes;
        if (isDocument(kind) || describesArt(kind)) {
            // One that cannot be read comes as it is, and is reported as it was at home.
            std::ignore = visitFiles(*registryAt(origin_), SourceText(reference, bytes), visitor());
        }
        for (const std::string& part : partsOfModel(origin_.projectRoot(), reference)) {
            need(part, AssetKind::Image,
                 part.ends_with(".bin") || part.ends_with(".mtl") ||
                     isAssetOfKind(part, AssetKind::Image));
        }
        if (const std::string settings = modelSettingsPath(reference);
            kind == AssetKind::Model && origin_.find(settings, AssetKind::Image)) {
            need(settings, AssetKind::Image, true);
        }
    }

    AssetPaths here_;
    AssetPaths origin_;
    std::set<std::string> seen_;
    ClipFiles files_;
};

} // namespace

void noteOrigin(Document& clip, const OpenProject& project) {
    if (project.project()) {
        clip.settings.set(originKey, project.project()->root.string());
    }
}

ClipFiles filesOfClip(Document clip, OpenProject& project) {
    const AssetPaths here = project.paths();
    Gatherer gatherer(here, AssetPaths(clip.settings.text(originKey), here.builtinRoot()));
    // Only its entities are pasted.
    Document pasted{.entities = std::move(clip.entities)};
    visitFiles(*project.registry(), pasted, gatherer.visitor());
    return gatherer.take();
}

} // namespace gantry
