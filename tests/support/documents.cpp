#include "tests/support/documents.h"

#include "shared/format/document_file.h"
#include "shared/format/document_formats.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

namespace gantry::test {

Value json(const std::string& text) {
    return must(readJson(SourceText("value", text))).takeValue();
}

Record record(const std::string& text) {
    return *json(text).as<Record>();
}

Document withEntities(const std::string& entities, DocumentKind kind) {
    const std::string text = fmt::format(R"({{"format": "{}", "version": 1, "entities": [{}]}})",
                                         formatOf(kind).name, entities);
    return must(readDocument(SourceText("entities", text), kind)).document;
}

Document levelFrom(const std::string& text) {
    return must(readDocument(SourceText("level", text), DocumentKind::Level)).document;
}

AssetPaths sourcePaths(const Path& projectRoot) {
    return AssetPaths(projectRoot, Path(GANTRY_SOURCE_DIR) / "assets");
}

std::string messagesOf(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += (lines.empty() ? "" : "\n") + problem.message;
    }
    return lines;
}

} // namespace gantry::test
