#include "editor/merge/file_merge.h"

#include "editor/merge/merge.h"
#include "editor/merge/wording.h"
#include "editor/model/project_files.h"
#include "shared/document/conflicts_key.h"
#include "shared/format/document_file.h"
#include "shared/format/document_formats.h"
#include "shared/format/readable_text.h"
#include "shared/project/confinement.h"

#include <fmt/format.h>

#include <fstream>

namespace gantry {
namespace {

/// One that is none of the kinds is taken for a level, whose reader then says what it is.
Result<DocumentKind> kindOfText(const SourceText& source) {
    return readJson(source, [](std::string_view, JsonNode&) { return true; })
        .map([](const JsonNode& root) {
            const JsonNode* format = root.find("format");
            for (const DocumentKind kind :
                 {DocumentKind::Prefab, DocumentKind::Component, DocumentKind::Project}) {
                if (format && format->value == std::string(formatOf(kind).name)) {
                    return kind;
                }
            }
            return DocumentKind::Level;
        });
}

/// A project's keys have shapes of their own, and an order.
Result<std::string> asProjectText(const SourceText& source) {
    Problems ignored; // A check gives them.
    return readProjectFile(source, ignored).map(writeProjectFile);
}

Result<Document> readVersion(const SourceText& source, DocumentKind kind, Problems& warnings) {
    if (const auto text = kind == DocumentKind::Project ? asProjectText(source) : ""; !text) {
        return fail(text.error());
    }
    if (const auto comment = source.firstComment()) {
        warnings.push_back(
            source.at(*comment, {.message = "The file has comments, which merging drops.",
                                 .remedy = "Put notes in a key of your own, which is kept.",
                                 .severity = Severity::Warning}));
    }
    return readDocument(source, kind).map([](ReadDocument read) {
        return std::move(read.document);
    });
}

Result<Versions<Document>> readVersions(const Versions<Path>& files, const Path& shownAs,
                                        Problems& warnings) {
    const auto sourceOf = [&](const Path& file, const char* version) {
        const std::string name = shownAs == files.ours
                                     ? file.string()
                                     : fmt::format("{} ({})", shownAs.string(), version);
        return readFile(file).map(
            [&](std::string bytes) { return SourceText(name, std::move(bytes)); });
    };
    const auto mine = sourceOf(files.ours, "ours");
    const Result<DocumentKind> kind = mine.and_then(kindOfText);
    if (!kind) {
        return fail(kind.error());
    }
    const auto read = [&](const SourceText& text) { return readVersion(text, *kind, warnings); };
    Versions<Result<Document>> documents{
        sourceOf(files.base, "base").and_then([&](const SourceText& text) {
            Problems ignored; // Its comments matter only if a side still has them.
            const bool isEmpty = text.text().find_first_not_of(" \t\r\n") == std::string_view::npos;
            return isEmpty ? Document{.kind = *kind} : readVersion(text, *kind, ignored);
        }),
        mine.and_then(read), sourceOf(files.theirs, "theirs").and_then(read)};
    for (const auto* document : {&documents.ours, &documents.theirs, &documents.base}) {
        if (!*document) {
            return fail(document->error());
        }
    }
    return Versions<Document>{std::move(*documents.base), std::move(*documents.ours),
                              std::move(*documents.theirs)};
}

Result<std::string> textOfMerged(const Document& merged, const Path& shownAs) {
    return merged.kind == DocumentKind::Project
               ? asProjectText(SourceText(shownAs.string(), writeDocument(merged)))
               : writeReadableDocument(merged);
}

bool mentionsConflicts(const Path& file) {
    std::string start(std::size_t{1} << 16U, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start.find(conflictsKey) != std::string::npos;
}

} // namespace

Result<FileMerge> mergeFiles(const Versions<Path>& files, const Path& shownAs) {
    FileMerge report;
    // In the middle of a merge the project's own file may be in any state, so it is not read.
    const Path place = absolutePath(shownAs);
    Prefabs prefabs = prefabsAt(AssetPaths(projectRootAbove(place).value_or(place.parent_path())));
    return readVersions(files, shownAs, report.warnings)
        .and_then([&](Versions<Document> documents) {
            return mergeDocuments(std::move(documents.base), std::move(documents.ours),
                                  std::move(documents.theirs), prefabs);
        })
        .and_then([&](const Document& merged) {
            report.conflicts = conflictProblems(merged, *prefabs.registry());
            return textOfMerged(merged, shownAs);
        })
        .and_then([&](std::string text) {
            return writeFileAtomically(files.ours, text).map([&] {
                locateProblems(SourceText(shownAs.string(), std::move(text)), report.conflicts);
                return std::move(report);
            });
        });
}

std::vector<Path> filesWithConflicts(const Project& project) {
    std::vector<Path> files{project.root / projectFileName};
    for (const auto& [reference, kind] : filesOf(project)) {
        if (kind == AssetKind::Level || kind == AssetKind::Prefab || kind == AssetKind::Component) {
            files.push_back(project.root / reference);
        }
    }
    std::erase_if(files, std::not_fn(mentionsConflicts));
    return files;
}

Problems conflictsOutsideLevels(const Project& project) {
    Problems problems;
    for (const Path& file : filesWithConflicts(project)) {
        const DocumentKind kind =
            file.filename() == projectFileName ? DocumentKind::Project : kindOfFile(file);
        const auto source = SourceText::read(file);
        if (kind == DocumentKind::Level || !source) {
            continue;
        }
        // One that cannot be read is reported by whatever uses it.
        if (const auto read = readDocument(*source, kind)) {
            Problems found = conflictProblems(read->document, *registryAt(project.paths()));
            locateProblems(*source, found);
            std::ranges::move(found, std::back_inserter(problems));
        }
    }
    return problems;
}

} // namespace gantry
