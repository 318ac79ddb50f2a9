#include "editor/model/usages.h"

#include "editor/model/script_components.h"
#include "shared/format/document_file.h"

#include <algorithm>

namespace gantry {
namespace {

FileVisitor collecting(const Asset& file, std::vector<ReferencePlace>& places) {
    return [&file, &places](const ReferencePlace& place, AssetKind kind, std::string& reference) {
        if (leadsTo(reference, kind, file)) {
            places.push_back(place);
        }
    };
}

Result<std::vector<ReferencePlace>> usagesIn(const SourceText& source, const Registry& registry,
                                             const Asset& file) {
    std::vector<ReferencePlace> places;
    if (!mayName(source, file.reference)) {
        return places;
    }
    return visitFiles(registry, source, collecting(file, places)).map([&](const std::string&) {
        return std::move(places);
    });
}

Usages searchDisk(OpenProject& documents, const Asset& file, bool skipsOpenFiles) {
    Usages usages;
    const auto& project = documents.project();
    if (!project) {
        return usages;
    }
    for (const std::string& user : filesWithReferences(*project)) {
        const Path path = project->root / user;
        if (skipsOpenFiles && documents.find(path)) {
            continue;
        }
        const auto places = SourceText::read(path).and_then([&](const SourceText& source) {
            return usagesIn(source, *documents.registry(), file);
        });
        if (!places) {
            usages.unreadable.push_back(places.error());
            continue;
        }
        for (const ReferencePlace& place : *places) {
            usages.found.push_back({.file = user, .place = place});
        }
    }
    if (file.kind == AssetKind::Image) {
        for (const auto& [model, kind] : filesOf(*project)) {
            if (std::ranges::count(partsOfModel(project->root, model), file.reference) > 0) {
                usages.found.push_back({.file = model, .place = {.part = "Texture"}});
            }
        }
    }
    return usages;
}

std::vector<ReferencePlace> placesOf(const std::string& component, const Document& document) {
    std::vector<ReferencePlace> places;
    if (document.kind == DocumentKind::Component &&
        document.settings.text("component") == component) {
        places.push_back({.part = component});
    }
    for (const auto& [id, record] : document.entities) {
        const std::string& label = record.name.empty() ? id : record.name;
        if (record.components.findRecord(component)) {
            places.push_back({.entity = id, .label = label, .part = component});
        }
        for (const Member& child : record.overrides) {
            if (const auto* set = child.value.as<Record>(); set && set->findRecord(component)) {
                places.push_back(
                    {.entity = id + "/" + child.name, .label = label, .part = component});
            }
        }
    }
    return places;
}

/// Where the script's component is given to an entity or shared. Unless `asSaved`, each open file
/// counts as it is in the editor.
Usages findScriptUsages(OpenProject& project, const std::string& reference, bool asSaved) {
    Usages usages;
    const Path root = project.paths().projectRoot();
    const std::string component = componentOfScript(*project.registry(), root / reference);
    const auto search = [&](const Document& document, const std::string& file, OpenFile* open) {
        for (const ReferencePlace& place : placesOf(component, document)) {
            usages.found.push_back({file, open, place});
        }
    };
    for (OpenFile& open : project.files()) {
        if (!asSaved && (!open.path.empty() || open.isModified())) {
            search(open.level->document(), project.referenceOf(open), &open);
        }
    }
    for (const auto& [file, kind] : filesOf(*project.project())) {
        if (!isDocument(kind) || (!asSaved && project.find(root / file))) {
            continue;
        }
        const auto read = SourceText::read(root / file).and_then([](const SourceText& source) {
            return readDocument(source, kindOfFile(source.name()));
        });
        if (read) {
            search(read->document, file, nullptr);
        } else {
            usages.unreadable.push_back(read.error());
        }
    }
    return usages;
}

} // namespace

std::vector<ReferencePlace> usagesIn(const OpenLevel& level, const Asset& file) {
    std::vector<ReferencePlace> places;
    Document document = level.document();
    visitFiles(level.registry(), document, collecting(file, places));
    for (ReferencePlace& place : places) {
        if (const ResolvedEntity* entity = level.resolved().find(place.entity)) {
            place.label = entity->label();
        }
    }
    return places;
}

Usages findUsages(OpenProject& project, const Asset& file) {
    if (project.project() && isAssetOfKind(file.reference, AssetKind::Script)) {
        return findScriptUsages(project, file.reference, false);
    }
    Usages usages = searchDisk(project, file, true);
    for (OpenFile& open : project.files()) {
        // With no path and no changes, it is blank or its file has been deleted.
        if (open.path.empty() && !open.isModified()) {
            continue;
        }
        for (const ReferencePlace& place : usagesIn(*open.level, file)) {
            usages.found.push_back({project.referenceOf(open), &open, place});
        }
    }
    std::ranges::stable_sort(usages.found, {}, &Usage::file);
    return usages;
}

Usages findUsagesOnDisk(OpenProject& project, const Asset& file) {
    if (project.project() && isAssetOfKind(file.reference, AssetKind::Script)) {
        return findScriptUsages(project, file.reference, true);
    }
    return searchDisk(project, file, false);
}

} // namespace gantry
