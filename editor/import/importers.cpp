#include "editor/import/importers.h"

#include "shared/core/text.h"
#include "shared/format/json_reader.h"

#include <fmt/format.h>

namespace gantry {
namespace {

bool hasEnding(const Importer& importer, const Path& file) {
    const std::string ending = lowerCase(file.extension().string());
    return !ending.empty() &&
           fmt::format("{} ", importer.endings).find(ending + ' ') != std::string::npos;
}

} // namespace

std::span<const Importer> importers() {
    static const std::vector<Importer> table{
        // One row for each importer.
    };
    return table;
}

Result<const Importer*> importerOf(const Path& file) {
    std::error_code error;
    std::optional<Result<std::string>> text;
    if (!is_regular_file(file, error)) {
        text = readFile(file);
    }
    std::vector<std::string_view> names;
    for (const Importer& importer : importers()) {
        names.push_back(importer.name);
        const bool ends = hasEnding(importer, file);
        if (ends && importer.recognises != nullptr && !text) {
            text = readFile(file);
        }
        if (text && !*text) {
            return fail(text->error());
        }
        if (ends && (importer.recognises == nullptr || importer.recognises(**text))) {
            return &importer;
        }
    }
    if (text && lowerCase(file.extension().string()) == ".json") {
        // Broken JSON is the likelier cause, and has the more useful message.
        if (const auto parsed = readJson(SourceText(file.string(), std::move(**text))); !parsed) {
            return fail(parsed.error());
        }
    }
    return fail({.message = "This is not a kind of file that Gantry imports.",
                 .remedy = fmt::format("It takes: {}.", fmt::join(names, ", ")),
                 .file = file.string()});
}

Result<Import> prepareImport(const ImportRequest& request) {
    return importerOf(request.source).and_then([&](const Importer* importer) {
        return importer->prepare(request);
    });
}

} // namespace gantry
