#include "editor/model/clip_files.h"

#include "editor/model/file_references.h"
#include "shared/format/document_file.h"
#include "shared/project/model_settings.h"
#include "shared/schema/script.h"

#include <set>

namespace gantry {
namespace {

constexpr std::string_view originKey = "copiedFrom";

/// The names of the components that the document itself gives values to.
std::set<std::string> componentsSetIn(const Document& document) {
    std::set<std::string> names;
    if (document.kind == DocumentKind::Component) {
        names.emplace(document.settings.text("component"));
    }
    const auto addAll = [&names](const Record& components) {
        for (const Member& component : components) {
            names.insert(component.name);
        }
    };
    for (const auto& [id, record] : document.entities) {
        addAll(record.components);
        for (const Member& child : record.overrides) {
            if (const auto* components = child.value.as<Record>()) {
                addAll(*components);
            }
        }
    }
    return names;
}

class Gatherer {
public:
    Gatherer(OpenProject& project, AssetPaths origin)
        : here_(project.paths()), origin_(std::move(origin)), ours_(project.registry()),
          theirs_(isForeign() ? registryAt(origin_) : ours_) {}

    void gather(Document& document) {
        visitFiles(*theirs_, document, visitor());
        if (isForeign()) {
            for (const std::string& component : componentsSetIn(document)) {
                needScriptOf(component);
            }
        }
    }

    ClipFiles take() { return std::move(files_); }

private:
    bool isForeign() const {
        return !origin_.projectRoot().empty() && origin_.projectRoot() != here_.projectRoot();
    }

    FileVisitor visitor() {
        return [this](const ReferencePlace&, AssetKind kind, std::string& reference) {
            // The clipboard is anyone's text, so it gets no file but those that a game can use.
            need(plainReference(reference), kind, isAssetOfKind(reference, kind));
        };
    }

    /// A component that this project has is used, in whichever file it is.
    void needScriptOf(const std::string& component) {
        const ComponentType* type = theirs_->find(component);
        if (!type || !type->script || ours_->find(component)) {
            return;
        }
        const std::string file = Path(type->script->file).lexically_relative(origin_.projectRoot());
        const bool isNew = !seen_.contains(file);
        need(file, AssetKind::Script, true);
        if (isNew && files_.toCopy.contains(file)) {
            for (const auto& [reference, kind] : type->script->assets) {
                need(plainReference(reference), kind, isAssetOfKind(reference, kind));
            }
            for (const std::string& name : type->script->quoted) {
                needScriptOf(name);
            }
        }
    }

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
        // One that cannot be read comes as it is, and is reported as it was at home.
        const SourceText source(reference, bytes);
        if (describesArt(kind)) {
            std::ignore = visitFiles(*theirs_, source, visitor());
        } else if (isDocument(kind)) {
            if (auto read = readDocument(source, kindOfFile(reference))) {
                gather(read->document);
            }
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
    RegistryPtr ours_;
    RegistryPtr theirs_;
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
    Gatherer gatherer(project,
                      AssetPaths(clip.settings.text(originKey), project.paths().builtinRoot()));
    // Only its entities are pasted.
    Document pasted{.entities = std::move(clip.entities)};
    gatherer.gather(pasted);
    return gatherer.take();
}

} // namespace gantry
